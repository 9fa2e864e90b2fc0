package worker

import (
	"context"
	"encoding/gob"
	"fmt"
	"log"
	"os"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"example.com/puzzlerunner/runner/internal/guest/registry"
)

// runtimeStderr keeps the real standard error from being closed as garbage.
var runtimeStderr *os.File //nolint:unused // holding it is its whole use

// ServeIfAsked turns the process into a worker, never to return, if a parent
// started it as one.
func ServeIfAsked() {
	pipes := os.Getenv(pipesVar)
	if pipes == "" {
		return
	}
	os.Unsetenv(pipesVar) // a solver may start a runner of its own
	var in, out, line uintptr
	if _, err := fmt.Sscan(pipes, &in, &out, &line); err != nil {
		log.Fatalf("%s is set by the runner for its workers; unset it", pipesVar)
	}

	// Standard error is left to the runtime, so that the parent can tell a
	// crash report from what the solver prints.
	runtimeStderr, os.Stderr = os.Stderr, os.Stdout
	log.SetOutput(os.Stdout)
	debug.SetTraceback("single")

	adoptDescendants()
	requests, lifeline := inherit(in), inherit(line)
	s := server{pipe: requests, requests: gob.NewDecoder(requests), replies: gob.NewEncoder(inherit(out))}
	// On a goroutine of its own, a solver's panic passes no caller of this function, such as a test.
	go func() {
		defer panicOnGoexit()
		s.serve()
	}()
	_, _ = lifeline.Read(make([]byte, 1)) // until it closes
	exit()
}

// panicOnGoexit, when deferred, makes a crash of what would be a silent wait for ever.
func panicOnGoexit() {
	if pc, _, _, ok := runtime.Caller(1); ok && runtime.FuncForPC(pc).Name() == "runtime.Goexit" {
		panic("the solver called runtime.Goexit; return an answer or an error instead")
	}
}

type server struct {
	pipe     *os.File // that requests reads
	requests *gob.Decoder
	replies  *gob.Encoder
	sending  sync.Mutex
}

func (s *server) serve() {
	var job Job
	s.receive(&job)
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()

	doer, from, failure := prepare(ctx, job)
	s.send(hello{Version: version, Origin: from, Failure: failure})

	guard := newGuard(job.Limits, from, func(failure *Failure, elapsed time.Duration) {
		s.sending.Lock() // for good: the solver's own reply must not follow this one
		cancel()
		_ = s.replies.Encode(reply{Failure: failure, Outcome: Outcome{Time: elapsed}})
		exit()
	})
	// The guard's first reading and the runtime's first spare threads allocate, which must not count against the solver.
	settle := sync.OnceFunc(func() {
		guard.peakMemory()
		runtime.GC()
	})
	for {
		var r request
		s.receive(&r)
		measured := r.Action == actionBatch && job.Command == nil
		if measured {
			settle()
		}
		guard.arm(job.Limits.timeFor(r))
		answer := handle(doer, r)
		guard.disarm()
		if measured {
			answer.Batch.PeakMemory = guard.peakMemory()
		}
		s.send(answer)
	}
}

// A doer does a job's work: with a registered solver, or with a command.
type doer interface {
	solve(input int, extras Extras) Outcome
	batch(Repeat) Batch
}

func prepare(ctx context.Context, job Job) (doer, origin, *Failure) {
	switch {
	case job.Command != nil:
		return external{*job.Command, job.Inputs}, origin{}, nil
	case job.Part == "": // it is only to declare
		return nil, origin{}, FailureOf(registry.Default.Check())
	}
	s, failure := newSession(ctx, job)
	return s, s.origin, failure
}

func handle(d doer, r request) reply {
	switch r.Action {
	case actionSolve:
		return reply{Outcome: d.solve(r.Inputs[0], r.Extras)}
	case actionBatch:
		return reply{Batch: d.batch(r.Repeat)}
	case actionProfile:
		profiles, err := profile(d, r.Repeat)
		return reply{Profiles: profiles, Failure: FailureOf(err)}
	case actionDeclare:
		return reply{Declared: registry.Default}
	}
	return reply{Failure: &Failure{Kind: Errored, Message: "that build is too old for this request"}}
}

func (s *server) receive(message any) {
	awaitInput(s.pipe) // the decoder holds nothing back, since the parent waits for each reply
	if s.requests.Decode(message) != nil {
		exit()
	}
}

func (s *server) send(message any) {
	s.sending.Lock()
	defer s.sending.Unlock()
	if s.replies.Encode(message) != nil {
		exit()
	}
}
