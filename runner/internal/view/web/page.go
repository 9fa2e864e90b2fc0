// Package web shows results and timings as HTML: one file to publish, or a
// local server that can also solve.
//
// Everything from users goes through html/template, and an answer's pictures
// are shown as images, in which no script runs.
package web

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"slices"
	"sync"

	"example.com/puzzlerunner/runner/internal/base/units"
	"example.com/puzzlerunner/runner/internal/engine/build"
	"example.com/puzzlerunner/runner/internal/guest/wire"
	"example.com/puzzlerunner/runner/internal/model/catalog"
	"example.com/puzzlerunner/runner/internal/model/letters"
	"example.com/puzzlerunner/runner/internal/model/verdict"
	"example.com/puzzlerunner/runner/internal/view/leaderboard"
	"example.com/puzzlerunner/runner/internal/view/report"
	"example.com/puzzlerunner/runner/internal/view/term"
)

var (
	//go:embed assets/*.html
	pages embed.FS
	//go:embed assets/style.css
	sharedStyle string
	//go:embed assets/part.css
	partStyle string
	//go:embed assets/solve.js
	script string
)

// style is the one style sheet of every page.
func style() string { return sharedStyle + partStyle }

// templates are parsed on first use, which keeps the other commands' start-up cheap.
var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"style":  func() template.CSS { return template.CSS(style()) },
		"script": func() template.JS { return template.JS(script) },
		"policy": contentPolicy,
		"symbol": symbol,
	}).ParseFS(pages, "assets/*.html"))
})

// contentPolicy lets a page use its own style and script, and nothing else.
func contentPolicy() string {
	hash := func(s string) string {
		sum := sha256.Sum256([]byte(s))
		return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	}
	return fmt.Sprintf("default-src 'none'; style-src %s; script-src %s; img-src data:; connect-src 'self'; form-action 'self'; base-uri 'none'", hash(style()), hash(script))
}

// symbol gives each status a shape, so that none relies on its colour.
func symbol(status verdict.Status) string {
	switch {
	case status == verdict.Pass:
		return "✓"
	case status == checking:
		return "…"
	case fails(status):
		return "✗"
	case status == verdict.Unchecked:
		return "?"
	}
	return "–"
}

func render(page string, data any) ([]byte, error) {
	var html bytes.Buffer
	err := templates().ExecuteTemplate(&html, page, data)
	return html.Bytes(), err
}

// overview is the front page, and the whole of a report.
type overview struct {
	Live     bool
	Summary  string
	Broken   []build.Broken // whose reports only a live page shows
	Parts    []partSummary
	Machines []machineView
}

type partSummary struct {
	Name, Title string
	Status      verdict.Status
	Cases       string
	Answers     []caseAnswer
}

type caseAnswer struct {
	Case, Answer, Letters string
}

func newOverview(parts []*catalog.Part, broken []build.Broken, results []verdict.Result, boards []leaderboard.Board, answers bool) overview {
	page := overview{Broken: broken, Machines: viewMachines(boards, "")}
	passing := 0
	for _, part := range parts {
		own := slices.DeleteFunc(slices.Clone(results), func(r verdict.Result) bool { return r.Part != part })
		summary := summarize(part, own, answers)
		if page.Parts = append(page.Parts, summary); summary.Status == verdict.Pass {
			passing++
		}
	}
	page.Summary = fmt.Sprintf("%d of %s passing", passing, units.Count(len(parts), "part"))
	return page
}

// summarize gives a part the worst status of its cases, where a skipped one counts for nothing.
func summarize(part *catalog.Part, results []verdict.Result, answers bool) partSummary {
	worstFirst := []verdict.Status{verdict.Crash, verdict.Timeout, verdict.Error, verdict.Wrong, checking, verdict.Unchecked, verdict.Pass, verdict.Skipped}
	summary := partSummary{Name: part.Name, Title: part.Puzzle.Title, Status: verdict.Skipped}
	for _, r := range results {
		if slices.Index(worstFirst, r.Status) < slices.Index(worstFirst, summary.Status) {
			summary.Status = r.Status
		}
		if answers && r.Answered() {
			summary.Answers = append(summary.Answers, caseAnswer{r.Case.Name, shorten(r.Answer), letters.Read(r.Answer)})
		}
	}
	summary.Cases = units.Count(len(results), "case")
	if slices.ContainsFunc(results, func(r verdict.Result) bool { return r.Status != summary.Status }) {
		summary.Cases = report.Tally(results)
	}
	if faultOf(part) != nil { // even with no case to show it on
		summary.Status, summary.Cases = verdict.Error, "does not build"
	}
	return summary
}

// faultOf returns why a part's main solver cannot run at all, or nil.
func faultOf(part *catalog.Part) error {
	if main := part.Solver(wire.Main); main != nil {
		return main.Fault()
	}
	return nil
}

// maxText keeps a text from swamping a page.
const maxText = 256 << 10

// Keep returns as much of a result as a report shows.
func Keep(r verdict.Result, answers bool) verdict.Result {
	if !answers {
		return r.Abridged(0)
	}
	return r.Abridged(maxText + 1)
}

func shorten(text string) string {
	if len(text) > maxText {
		text = text[:maxText] + "\n… the rest is left out; the command line shows it all"
	}
	return term.Safe(text)
}

// Generator is in every page, and tells an earlier report from a file of the user's own.
const Generator = `<meta name="generator" content="puzzlerunner">`

// Report returns a page that stands alone. It holds no input, and no answer unless asked to.
func Report(parts []*catalog.Part, broken []build.Broken, results []verdict.Result, boards []leaderboard.Board, answers bool) ([]byte, error) {
	return render("overview.html", newOverview(parts, broken, results, boards, answers))
}
