package worker

import (
	"context"
	"encoding/gob"
	"fmt"
	"log"
	"os"
	"runtime/debug"
	"sync"
	"time"
)

// ServeIfAsked turns the process into a worker, never to return, if a parent
// started it as one.
func ServeIfAsked() {
	pipes := os.Getenv(pipesVar)
	if pipes == "" {
		return
	}
	os.Unsetenv(pipesVar) // a solver may start a runner of its own
	var in, out uintptr
	if _, err := fmt.Sscan(pipes, &in, &out); err != nil {
		log.Fatalf("%s is set by the runner for its workers; unset it", pipesVar)
	}

	// Standard error is left to the runtime, so that the parent can tell a
	// crash report from what the solver prints.
	os.Stderr = os.Stdout
	log.SetOutput(os.Stdout)
	debug.SetTraceback("single")

	adoptDescendants()
	s := server{
		requests: gob.NewDecoder(inherit(in)),
		replies:  gob.NewEncoder(inherit(out)),
	}
	s.serve()
}

type server struct {
	requests *gob.Decoder
	replies  *gob.Encoder
	sending  sync.Mutex
}

func (s *server) serve() {
	var job Job
	s.receive(&job)
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()

	// Keep listening while a solver runs: the pipe's closing is the order to stop.
	requests := make(chan request)
	go func() {
		for {
			var r request
			s.receive(&r)
			requests <- r
		}
	}()

	session, failure := newSession(ctx, job)
	s.send(hello{Version: version, Origin: session.origin, Failure: failure})

	guard := newGuard(job.Limits, session.origin, func(failure *Failure, elapsed time.Duration) {
		s.sending.Lock() // for good: the solver's own reply must not follow this one
		cancel()
		_ = s.replies.Encode(reply{Failure: failure, Outcome: Outcome{Time: elapsed}})
		exit()
	})
	for r := range requests {
		guard.arm(1)
		answer := session.handle(r)
		guard.disarm()
		s.send(answer)
	}
}

func (s *server) receive(message any) {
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
