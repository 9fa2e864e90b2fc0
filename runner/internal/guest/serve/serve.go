// Package serve is a worker's own side: it takes a job from the command,
// solves within the limits, and leaves no process behind. It is linked with
// the solvers at every save, so it imports as little as it can.
package serve

import (
	"context"
	"fmt"
	"log"
	"os"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"example.com/puzzlerunner/runner/internal/guest/registry"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Abilities are what only some workers need, and so only those link. Any may be nil.
type Abilities struct {
	Profile func(solve func(wire.Repeat), r wire.Repeat) (wire.Profiles, error)
	Count   func(solve func()) (wire.Work, error)
	Command func(wire.Job) Command
}

// A Solver does a job's work: as registered Go code, or as a command.
type Solver interface {
	Solve(input int, extras wire.Extras) wire.Outcome
	// Sibling returns what the last solve of the first input found for another part, if the solver is joint.
	Sibling(part int, extras wire.Extras) wire.Outcome
	Time(wire.Repeat) wire.Batch
}

// A Command is a solver that works in processes of its own, so the worker's memory is not its memory.
type Command interface {
	Solver
	PeakMemory() int64 // so far, now included; it may be called during a solve
}

// runtimeStderr keeps the real standard error from being closed as garbage.
var runtimeStderr *os.File //nolint:unused // holding it is its whole use

// IfAsked turns the process into a worker, never to return, if it was started as one.
func IfAsked(abilities Abilities) {
	pipes := os.Getenv(wire.PipesVar)
	if pipes == "" {
		return
	}
	os.Unsetenv(wire.PipesVar) // a solver may start a runner of its own
	var in, out, line uintptr
	if _, err := fmt.Sscan(pipes, &in, &out, &line); err != nil {
		log.Fatalf("%s is set by the runner for its workers; unset it", wire.PipesVar)
	}

	// Standard error is left to the runtime, so that the command can tell a
	// crash report from what the solver prints.
	runtimeStderr, os.Stderr = os.Stderr, os.Stdout
	log.SetOutput(os.Stdout)
	debug.SetTraceback("single")

	adoptDescendants()
	requests, lifeline := inherit(in), inherit(line)
	s := server{Abilities: abilities, pipe: requests, conn: wire.NewConn(requests, inherit(out))}
	// On a goroutine of its own, a solver's panic passes no caller of this function, such as a test.
	go func() {
		defer panicOnGoexit()
		for {
			s.serve()
		}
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
	Abilities
	pipe    *os.File // that conn reads
	conn    wire.Conn
	sending sync.Mutex
	solver  Solver
	session *session     // the solver, if it is Go code
	memory  func() int64 // that the solver holds, or has held
}

// serve does a job. It returns once it has given its manifest, and is then still fresh for another.
func (s *server) serve() {
	var job wire.Job
	s.receive(&job)
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	hello := s.prepare(ctx, job)
	s.send(&hello)

	guard := newGuard(job.Limits, hello.Origin, s.memory, func(failure *wire.Failure, elapsed time.Duration) {
		s.sending.Lock() // for good: the solver's own reply must not follow this one
		cancel()
		_ = s.conn.Send(&wire.Reply{Failure: failure, Outcome: wire.Outcome{Time: elapsed}})
		exit()
	})
	// The guard's first reading and the runtime's first spare threads allocate,
	// which must not count against the solver.
	settle := sync.OnceFunc(func() {
		guard.peakMemory()
		runtime.GC()
	})
	for {
		var r wire.Request
		s.receive(&r)
		if r.Action == wire.Time && job.Command == nil {
			settle()
		}
		guard.arm(job.Limits.TimeFor(r))
		reply := s.handle(r)
		if job.Command != nil {
			guard.check() // its peak is known only once it has ended
			reply.Outcome.CommandPeak = guard.peakMemory()
		}
		guard.disarm()
		if r.Action == wire.Time {
			reply.Batch.PeakMemory = guard.peakMemory()
		}
		s.send(&reply)
		if r.Action == wire.Declare {
			return
		}
	}
}

func (s *server) prepare(ctx context.Context, job wire.Job) wire.Hello {
	hello := wire.Hello{Version: wire.Version}
	s.memory = runtimeMemory()
	switch {
	case job.Command != nil && s.Command == nil:
		hello.Failure = unable()
	case job.Command != nil:
		program := s.Command(job)
		s.solver = program
		if !job.Command.Tool {
			s.memory = program.PeakMemory
		}
	case job.Part != "":
		s.session, hello.Failure = newSession(ctx, job)
		s.solver, hello.Origin = s.session, s.session.origin
	}
	return hello
}

func (s *server) handle(r wire.Request) wire.Reply {
	switch {
	case r.Action == wire.Solve:
		return wire.Reply{Outcome: s.solver.Solve(r.Inputs[0], r.Extras)}
	case r.Action == wire.Sibling:
		return wire.Reply{Outcome: s.solver.Sibling(r.Part, r.Extras)}
	case r.Action == wire.Time:
		return wire.Reply{Batch: s.solver.Time(r.Repeat)}
	case r.Action == wire.Profile && s.Profile != nil:
		profiles, err := s.Profile(func(r wire.Repeat) { s.solver.Time(r) }, r.Repeat)
		return wire.Reply{Profiles: profiles, Failure: wire.FailureOf(err)}
	case r.Action == wire.Count && s.Count != nil:
		work, err := s.session.count(r.Inputs[0], s.Count)
		return wire.Reply{Work: work, Failure: wire.FailureOf(err)}
	case r.Action == wire.Declare:
		return wire.Reply{Declared: registry.Default.Manifest()}
	case r.Action == wire.Generate:
		input, err := generate(r.Draw)
		return wire.Reply{Generated: input, Failure: wire.FailureOf(err)}
	}
	return wire.Reply{Failure: unable()}
}

func unable() *wire.Failure {
	return wire.Failf(wire.Errored, "that build's framework cannot do this; `runner upgrade` renews it")
}

func (s *server) receive(message any) {
	awaitInput(s.pipe) // the connection holds nothing back, since the command waits for each reply
	if s.conn.Receive(message) != nil {
		exit()
	}
}

func (s *server) send(message any) {
	s.sending.Lock()
	defer s.sending.Unlock()
	if s.conn.Send(message) != nil {
		exit()
	}
}
