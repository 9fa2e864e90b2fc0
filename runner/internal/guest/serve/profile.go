package serve

import "example.com/puzzlerunner/runner/internal/guest/wire"

// A Profiler profiles a function.
type Profiler func(func()) (wire.Profiles, error)

// profileSolve is like [session.Solve], and gives the outcome its profiles.
func (s *session) profileSolve(profiler Profiler, input int, extras wire.Extras) wire.Reply {
	setUp(s.puzzle)
	var outcome wire.Outcome
	profiles, err := profiler(func() { outcome = s.Solve(input, extras) })
	outcome.Profiles, outcome.Profiles.Calls = profiles, 1
	return wire.Reply{Outcome: outcome, Failure: wire.FailureOf(err)}
}

// profileRepeats profiles passes over some inputs, with nothing else between the solves.
func (s *session) profileRepeats(profiler Profiler, r wire.Repeat) wire.Reply {
	setUp(s.puzzle)
	solves, errs := s.solves(r.Render), make([]error, len(r.Inputs))
	profiles, err := profiler(func() { s.rotate(solves, r.Inputs, r.Passes, errs) })
	profiles.Calls = r.Passes * len(r.Inputs)
	reply := wire.Reply{Profiles: profiles, Failure: wire.FailureOf(err)}
	for i, input := range r.Inputs {
		reply.Batch.Outcomes = append(reply.Batch.Outcomes, s.outcome(input, 0, errs[i], wire.Extras{}))
	}
	return reply
}
