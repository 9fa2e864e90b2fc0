package web

import (
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"html/template"
	"net/http"
	"slices"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/base/units"
	"example.com/puzzlerunner/runner/internal/engine/suite"
	"example.com/puzzlerunner/runner/internal/guest/wire"
	"example.com/puzzlerunner/runner/internal/model/catalog"
	"example.com/puzzlerunner/runner/internal/model/letters"
	"example.com/puzzlerunner/runner/internal/model/verdict"
	"example.com/puzzlerunner/runner/internal/view/report"
	"example.com/puzzlerunner/runner/internal/view/term"
)

// partPage is a part's own page: the form, what came of it, and its times.
type partPage struct {
	Name, Title string
	Form        *form
	Problem     string // with the request, as against the solve
	Result      *resultView
	Races       []raceView
}

type resultView struct {
	Status      verdict.Status
	Answered    bool
	Answer      string
	Letters     string // that the answer draws
	Brief       bool   // the answer is short enough to show large
	Time, Laps  string
	Want        string
	Message     string
	Line        int
	Excerpt     []excerptLine
	Warnings    []string
	Pictures    []picture
	Omitted     int // pictures
	Explanation string
	Output      string
}

type excerptLine struct {
	Number            int
	Guilty            bool
	Before, At, After string
}

type picture struct {
	Caption string
	Source  template.URL
}

func (s *Server) showPart(w http.ResponseWriter, r *http.Request, c *code) {
	name := r.PathValue("part")
	if !slices.ContainsFunc(c.Suite.Catalog.Parts, func(p *catalog.Part) bool { return p.Name == name }) {
		refuse(w, http.StatusNotFound, "There is no part of that name.")
		return
	}
	plan, planErr := publicPlan(c.Suite, suite.Query{Selectors: []string{name}, Solvers: suite.AllSolvers})
	times, err := s.Times(c.Suite)
	if err = errors.Join(planErr, err); err != nil {
		refuse(w, http.StatusInternalServerError, err.Error())
		return
	}
	page := partPage{Name: name, Title: plan[0].Part.Puzzle.Title, Races: times.of(name, plan[0].Part.CommonName())}

	status := http.StatusOK
	if r.Method == http.MethodPost {
		status, err = s.solve(w, r, c.Suite, plan[0], &page)
	} else if page.Form, err = newForm(plan[0], pickCase(r, plan[0])); err != nil {
		status = http.StatusNotFound
	}
	if err == nil && page.Result == nil {
		err = faultOf(plan[0].Part)
	}
	if err != nil {
		page.Problem = term.Safe(err.Error())
	}
	respond(w, status, "part.html", page)
}

// pickCase returns the case that an address names or, if it does not say, an example.
func pickCase(r *http.Request, group catalog.Group) string {
	if example := exampleOf(group); example != nil && !r.URL.Query().Has("case") {
		return example.Name
	}
	return r.URL.Query().Get("case")
}

// solve fills in a page from a posted form. The worker is stopped if the browser gives up the request.
func (s *Server) solve(w http.ResponseWriter, r *http.Request, solvers *suite.Suite, group catalog.Group, page *partPage) (status int, err error) {
	const sendTime = 30 * time.Second
	r.Body = http.MaxBytesReader(w, r.Body, maxBody)
	connection := http.NewResponseController(w)
	_ = connection.SetReadDeadline(time.Now().Add(sendTime)) // every real connection has deadlines
	bodyErr := r.ParseForm()
	_ = connection.SetReadDeadline(time.Time{})

	page.Form, err = newForm(group, r.PostForm.Get("case"))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](bodyErr); tooLarge {
		return http.StatusRequestEntityTooLarge, fmt.Errorf("the form is larger than the limit of %d MiB; use `runner %s --input FILE`", maxBody>>20, page.Name)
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
		return http.StatusServiceUnavailable, fmt.Errorf("it runs at most %s at once; try again in a moment", units.Count(s.Jobs, "solve"))
	}
	page.Result = viewResult(solvers.RunTask(r.Context(), task, suite.RunOptions{Extras: wire.Extras{Explanation: true, Pictures: true}}))
	return http.StatusOK, nil
}

func viewResult(r verdict.Result) *resultView {
	const briefLength, pictureBytes = 40, 8 << 20
	view := &resultView{
		Status: r.Status, Answered: r.Answered(), Answer: shorten(r.Answer), Brief: len(r.Answer) <= briefLength && !strings.Contains(r.Answer, "\n"),
		Letters: letters.Read(r.Answer), Laps: report.Laps(r.Laps), Warnings: r.Warnings, Explanation: shorten(r.Explanation), Output: shorten(r.Output),
	}
	if r.Time > 0 {
		view.Time = units.Duration(r.Time)
	}
	if r.Status == verdict.Wrong {
		view.Want = shorten(*r.Want)
	}
	if !r.Answered() {
		view.Message = shorten(r.Failure.Message)
		if input, err := r.Case.Load(); err == nil && r.Failure.Place.Line > 0 {
			view.Line, view.Excerpt = r.Failure.Place.Line, excerpt(text.Clean(input.Stored), r.Failure.Place)
		}
	}
	room := pictureBytes
	for _, p := range r.Pictures {
		if room -= len(p.SVG); room < 0 {
			view.Omitted++
			continue
		}
		// Whatever the SVG holds, base64 leaves nothing to escape, and as an image it is inert.
		view.Pictures = append(view.Pictures, picture{p.Caption, template.URL("data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString([]byte(p.SVG)))})
	}
	return view
}

// excerpt returns the lines around a place in an input, with the character there set apart.
func excerpt(input string, place wire.Place) []excerptLine {
	const context, reach = 2, 60 // lines, and characters
	var lines []excerptLine
	number := 0
	for line := range strings.SplitSeq(input, "\n") {
		if number++; number < place.Line-context {
			continue
		} else if number > place.Line+context {
			break
		}
		runes := []rune(line)
		piece := func(from, to int) string {
			return term.Safe(string(runes[min(max(from, 0), len(runes)):min(max(to, 0), len(runes))]))
		}
		shown := excerptLine{Number: number, Guilty: number == place.Line, Before: piece(0, 2*reach)}
		if at := place.Column - 1; shown.Guilty && at >= 0 {
			shown.Before, shown.At, shown.After = piece(at-reach, at), piece(at, at+1), piece(at+1, at+reach)
		}
		lines = append(lines, shown)
	}
	return lines
}
