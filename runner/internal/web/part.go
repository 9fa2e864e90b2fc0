package web

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"time"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// partPage is a part's own page: the form, what came of it, and its times.
type partPage struct {
	partView
	Format    []block // of its input
	Checking  bool
	Chips     map[string]verdict.Status // of the public cases, by name
	Elsewhere bool                      // the failure is of a public case that is not the one in the form
	Edition   string
	Form      *form
	Problem   string // with the request, as against the solve
	Result    *resultView
}

func (s *Server) showPart(w http.ResponseWriter, r *http.Request, c *code) {
	name := r.PathValue("part")
	if !slices.ContainsFunc(c.Suite.Catalog.Parts, func(p *catalog.Part) bool { return p.Name == name }) {
		refuse(w, http.StatusNotFound, "There is no part of that name.")
		return
	}
	plan, planErr := c.Suite.Plan(suite.Query{Selectors: []string{name}, Solvers: suite.AllSolvers})
	times, err := c.savedTimes(s.Times)
	if err = errors.Join(planErr, err); err != nil {
		refuse(w, http.StatusInternalServerError, err.Error())
		return
	}
	group, wait := plan[0], patience
	group.Cases = subset.Where(group.Cases, func(c *catalog.Case) bool { return !c.Private && c.Name != "" })
	if r.Method == http.MethodPost {
		wait = 0
	}
	results, _ := c.checker.results(wait, name) // the plan above has reported any fault
	page := partPage{partView: viewPart(group.Part, results, live), Format: formatBlocks(group.Part.Puzzle)}

	status := http.StatusOK
	if r.Method == http.MethodPost {
		status, err = s.solve(w, r, c.Suite, group, &page)
	} else if page.Form, err = newForm(group, r.URL.Query().Get("case")); err != nil {
		status = http.StatusNotFound
	}
	if err == nil && page.Result == nil {
		err = faultOf(group.Part)
	}
	if err != nil {
		page.Problem = term.Safe(err.Error())
	}
	page.Edition, page.Races = edition(c, page.Form), times.of(group.Part)
	page.addChecks(results)
	respond(w, status, "part.html", page)
}

// addChecks shows how each public case stands. Of several failures, that of the case in the form is shown.
func (page *partPage) addChecks(results []Result) {
	page.Checking, page.Chips = anyChecking(results), map[string]verdict.Status{}
	page.Elsewhere = page.Failure != nil && !page.Failure.Private
	for _, r := range subset.Where(results, func(r Result) bool { return !r.Case.Private }) {
		page.Chips[r.Case.Name] = r.Status
		if r.Case.Name == page.Form.Case && fails(r.Status) {
			page.Failure, page.Elsewhere = r.failure, false
		}
	}
	if faultOf(page.Part) != nil { // which the page shows whole
		page.Failure = nil
	}
}

// solve fills in a page from a posted form. The worker is stopped if the browser gives up the request.
func (s *Server) solve(
	w http.ResponseWriter, r *http.Request, solvers *suite.Suite, group catalog.Group, page *partPage,
) (status int, err error) {
	const sendTime = 30 * time.Second
	r.Body = http.MaxBytesReader(w, r.Body, maxBody)
	connection := http.NewResponseController(w)
	_ = connection.SetReadDeadline(time.Now().Add(sendTime)) // every real connection has deadlines
	bodyErr := r.ParseForm()
	_ = connection.SetReadDeadline(time.Time{})

	page.Form, err = newForm(group, r.PostForm.Get("case"))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](bodyErr); tooLarge {
		const tooMuch = "the form is larger than the limit of %d MiB; use `runner %s --input FILE`"
		return http.StatusRequestEntityTooLarge, fmt.Errorf(tooMuch, maxBody>>20, page.Name)
	}
	task, formErr := page.Form.submit(r.PostForm)
	if err = cmp.Or(bodyErr, err, formErr); err != nil {
		return http.StatusBadRequest, err
	}

	select {
	case s.slots <- struct{}{}:
		defer func() { <-s.slots }()
	case <-time.After(time.Second): // long enough for a cancelled solve to give up its place
		w.Header().Set("Retry-After", "5")
		const busy = "it runs at most %s at once; try again in a moment"
		return http.StatusServiceUnavailable, fmt.Errorf(busy, human.Count(s.Jobs, "solve"))
	}
	columns, _ := strconv.Atoi(r.PostForm.Get("columns")) // without the script there are none, and 0 is the usual width
	extras := wire.Extras{Explanation: true, Pictures: true, Headline: true, Columns: columns}
	result := solvers.RunTask(r.Context(), task, suite.RunOptions{Extras: extras})
	page.Result = viewResult(live.Redact(result), page.Form)
	return http.StatusOK, nil
}

// edition returns a digest of all that a result depends on beside the form: the
// code, and the stored case. A result that the browser kept is out of date if it differs.
func edition(c *code, f *form) string {
	sum := sha256.New()
	for _, stamp := range c.Stamps {
		fmt.Fprint(sum, stamp.Digest)
	}
	if f.picked != nil {
		fmt.Fprint(sum, fingerprintOf(catalog.Task{Part: f.group.Part, Case: f.picked}))
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:8])
}
