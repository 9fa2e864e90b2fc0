package web

import (
	"context"
	"errors"
	"net"
	"net/http"
	"sync"
	"time"

	"example.com/puzzlerunner/runner/internal/core/suite"
)

// Server serves a suite's pages. It reads the workspace afresh for each request, and never writes to it.
type Server struct {
	First suite.Loaded // whose limits apply to every solve
	// Reload is called when the stamps of what was last loaded no longer hold.
	Reload func(context.Context) suite.Loaded
	// Times lays out the saved runs, for a state of the code.
	Times func(*suite.Suite) (*Times, error)
	Hosts []string // the names that it answers to, beside localhost and its own address
	Jobs  int      // the most solves at once
	// Secret, unless it is empty, is needed for every request. A browser gets it by opening [Server.Link].
	Secret string

	slots chan struct{}
}

// Serve answers requests until ctx ends, and returns once every worker has gone.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	var background sync.WaitGroup
	defer background.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	s.slots = make(chan struct{}, s.Jobs)
	code := latest{ctx: ctx, load: s.Reload}
	code.replace(s.First)

	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", code.handle(s.showOverview))
	mux.HandleFunc("GET /parts/{part}", code.handle(s.showPart))
	mux.HandleFunc("POST /parts/{part}", code.handle(s.showPart))
	mux.HandleFunc("GET /", func(w http.ResponseWriter, _ *http.Request) {
		refuse(w, http.StatusNotFound, "There is no such page.")
	})
	server := &http.Server{
		Handler:           s.guard(http.NewCrossOriginProtection().Handler(mux)),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second,
		IdleTimeout:       time.Minute,
	}
	background.Go(func() {
		<-ctx.Done()
		closing, stop := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Second)
		defer stop()
		_ = server.Shutdown(closing) // the process is ending either way
		code.close()
	})
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func (s *Server) showOverview(w http.ResponseWriter, _ *http.Request, c *code) {
	results, planErr := c.checker.results(patience)
	times, err := c.savedTimes(s.Times)
	if err = errors.Join(planErr, err); err != nil {
		refuse(w, http.StatusInternalServerError, err.Error())
		return
	}
	findings := Findings{c.Suite.Catalog.Parts, c.Suite.Go.Broken, results, times}
	respond(w, http.StatusOK, "overview.html", newOverview(findings, live, noHistory))
}

func refuse(w http.ResponseWriter, status int, message string) {
	respond(w, status, "refusal.html", shorten(message))
}

func respond(w http.ResponseWriter, status int, page string, data any) {
	html, err := render(page, data)
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = w.Write(html) // the browser may have gone
}
