package command

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/core/bench"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// percent is a share, written like 10%.
type percent float64

// UnmarshalText implements [encoding.TextUnmarshaler].
func (p *percent) UnmarshalText(b []byte) error {
	number, marked := strings.CutSuffix(string(b), "%")
	value, err := strconv.ParseFloat(number, 64)
	if err != nil || !marked || !(value >= 0) || math.IsInf(value, 0) {
		return fmt.Errorf("%q is not a percentage; write it like 10%%", b)
	}
	*p = percent(value / 100)
	return nil
}

// against is `runner bench --against`.
func (c *benchCmd) against(a *app, s *suite.Suite) error {
	plan, err := s.Plan(c.query())
	if err != nil {
		return err
	}
	a.err.Status("building " + c.Against)
	old, err := s.AtRevision(a.ctx, c.Against, c.Selectors)
	a.err.Status("")
	if err != nil {
		return err
	}
	defer old.Close()
	for _, broken := range old.Go.Broken {
		a.err.Say(term.Bad, "%s does not build at %s:", broken.ImportPath, c.Against)
		a.err.Block(term.Plain, "  ", broken.Report)
	}
	a.annotateBroken(s)

	b, digests := c.newRace(a, s), s.SourceDigests()
	changes, stopped := b.Against(a.ctx, plan, old)
	a.err.Status("")
	for _, change := range changes {
		a.annotateTiming(s, change.After)
		b.Run.Timings = append(b.Run.Timings, change.After)
	}
	section := report.Changes(c.Against, changes, a.audience(c.JSON))
	slower := c.tooSlow(a, s, changes)
	summary := report.Changes(c.Against, changes, verdict.Public)
	summary.Notes = slices.Concat(slower, summary.Notes)
	a.summarize(summary)
	unshown, unsaved := a.show(c.JSON, section), finishBench(a, b, digests)
	for _, note := range slower {
		a.err.Say(note.Tone, "%s", note.Text)
	}
	return cmp.Or(unshown, unsaved, failIf(len(slower) > 0), c.checkTotal(a, b.Board(plan)), stopped,
		failIf(bench.BrokenIn(old, plan)), unprovenRace(b, c.query(), plan))
}

// tooSlow annotates the changes that are past --fail-slower, and returns a note for each.
func (c *benchCmd) tooSlow(a *app, s *suite.Suite, changes []timing.Change) (notes []report.Note) {
	for _, change := range changes {
		if share, _ := change.Slowdown(); c.FailSlower != nil && share > float64(*c.FailSlower) {
			message := fmt.Sprintf("%s is %.1f%% slower than at %s, which is past --fail-slower",
				change.After.Part, 100*share, c.Against)
			a.annotateSolver(s, change.After, "slower", message)
			notes = append(notes, report.Note{Tone: term.Bad, Text: message})
		}
	}
	return notes
}
