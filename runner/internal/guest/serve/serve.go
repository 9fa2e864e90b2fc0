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
	Profile Profiler
	Count   func(solve func()) (wire.Work, error)
	Run     func(wire.Command) wire.Ran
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
	session *session // nil if the job has no solver
}

// serve does a job. It returns once it has given its manifest, and is then still fresh for another.
func (s *server) serve() {
	var job wire.Job
	s.receive(&job)
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	hello := s.prepare(ctx, job)
	s.send(&hello)

	guard := newGuard(job.Limits, hello.Origin, func(failure *wire.Failure, elapsed time.Duration) {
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
		if r.Action == wire.Time || r.Extras.Usage {
			settle()
		}
		if r.Action != wire.Run { // a command is held to its limits by what runs it
			guard.arm(job.Limits.TimeFor(r))
		}
		reply := s.handle(r)
		guard.disarm()
		if r.Action == wire.Time {
			reply.Batch.PeakMemory = guard.peakMemory()
		} else if r.Extras.Usage {
			reply.Outcome.Usage.PeakMemory = guard.peakMemory()
		}
		s.send(&reply)
		if r.Action == wire.Declare {
			return
		}
	}
}

func (s *server) prepare(ctx context.Context, job wire.Job) wire.Hello {
	hello := wire.Hello{Version: wire.Version}
	if job.Part != "" {
		s.session, hello.Failure = newSession(ctx, job)
		hello.Origin = s.session.origin
	}
	return hello
}

func (s *server) handle(r wire.Request) wire.Reply {
	switch {
	case r.Action == wire.Solve && r.Extras.Profiles && s.Profile != nil:
		return s.session.profileSolve(s.Profile, r.Inputs[0], r.Extras)
	case r.Action == wire.Solve:
		return wire.Reply{Outcome: s.session.Solve(r.Inputs[0], r.Extras)}
	case r.Action == wire.Sibling:
		return wire.Reply{Outcome: s.session.Sibling(r.Extras)}
	case r.Action == wire.Time:
		return wire.Reply{Batch: s.session.Time(r.Repeat)}
	case r.Action == wire.Profile && s.Profile != nil:
		return s.session.profileRepeats(s.Profile, r.Repeat)
	case r.Action == wire.Count && s.Count != nil:
		work, err := s.session.count(r.Inputs[0], s.Count)
		return wire.Reply{Work: work, Failure: wire.FailureOf(err)}
	case r.Action == wire.Run && s.Run != nil:
		return wire.Reply{Ran: new(s.Run(*r.Command))}
	case r.Action == wire.Idle:
		return wire.Reply{}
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
