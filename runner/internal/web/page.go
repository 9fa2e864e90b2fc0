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
	"sync"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

//go:embed assets
var assets embed.FS

var (
	// style is the one style sheet of every page.
	style = joined("style.css", "chart.css", "overview.css", "part.css")
	// script is the one script of a part's page. The last of its files starts the rest.
	script = joined("follow.js", "keep.js", "place.js", "point.js", "solve.js")
	// overviewScript is the one script of the live front page. A report has none.
	overviewScript = joined("follow.js", "overview.js")
)

// joined returns a function that gives the text of some assets, one after the other.
func joined(names ...string) func() string {
	return sync.OnceValue(func() (all string) {
		for _, name := range names {
			text, err := assets.ReadFile("assets/" + name)
			if err != nil {
				panic(err) // it is built in
			}
			all += string(text)
		}
		return all
	})
}

var toneClasses = map[term.Tone]string{term.Faint: "faint", term.Bad: "bad"}

// templates are parsed on first use, which keeps the other commands' start-up cheap.
var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"style":          func() template.CSS { return template.CSS(style()) },
		"script":         func() template.JS { return template.JS(script()) },
		"overviewScript": func() template.JS { return template.JS(overviewScript()) },
		"policy":         contentPolicy,
		"symbol":         symbol,
		"plot":           newPlot,
		"typed":          typed,
		"toneClass":      func(tone term.Tone) string { return toneClasses[tone] },
	}).ParseFS(assets, "assets/*.html"))
})

// contentPolicy lets a page use its own style and script, and nothing else.
func contentPolicy() string {
	hash := func(s string) string {
		sum := sha256.Sum256([]byte(s))
		return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	}
	const policy = "default-src 'none'; style-src %s; script-src %s %s; img-src data:; " +
		"connect-src 'self'; form-action 'self'; base-uri 'none'"
	return fmt.Sprintf(policy, hash(style()), hash(script()), hash(overviewScript()))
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

// faultOf returns why a part's main solver cannot run at all, or nil.
func faultOf(part *catalog.Part) error {
	if main := part.Solver(wire.Main); main != nil {
		return main.Fault()
	}
	return nil
}

// maxText keeps a text from swamping a page.
const maxText = 256 << 10

func shorten(text string) string {
	if len(text) > maxText {
		text = text[:maxText] + "\n… the rest is left out; the command line shows it all"
	}
	return term.Safe(text)
}
