// Package adopt takes a repository of old solutions as it stands. It starts the candidates that a survey
// found, observes what each prints, has package evidence say which answer is which, and writes that down.
package adopt

import (
	"context"
	"os"
	"runtime"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/puzzlerunner/runner/internal/adopt/evidence"
	"example.com/puzzlerunner/runner/internal/adopt/printout"
	"example.com/puzzlerunner/runner/internal/adopt/survey"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/program"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// An Adoption is the taking of one repository.
type Adoption struct {
	Days []*Day // those that were selected, in order
	// Account names the private cases that inputs become.
	Account string
	// Accepted, if set, gives the answer that the site has accepted for a part, or "".
	Accepted func(part *catalog.Part) string
	// Lent, if set, gives someone else's input to try a part on that has none of its own, or an empty one.
	Lent func(part *catalog.Part) wire.Input

	suite       *suite.Suite
	survey      *survey.Survey
	entries     []config.Entry // that were there before
	dispatchers dispatchers
}

// A Day is one puzzle of the repository.
type Day struct {
	*survey.Day
	Parts []*Part
}

// A Part is what has become of one.
type Part struct {
	*catalog.Part
	Status Status
	Reason string           // why it was not taken. It quotes nothing that the program printed.
	Fault  wire.FailureKind // of the build or run that it failed by, if it did
	Said   string           // the line of its output that bears on that, which may quote the input

	Answer   printout.Answer
	Evidence evidence.Kind     // how the answer is known to be this part's
	Dispute  string            // what other evidence has instead, which may be a private answer
	Choices  []printout.Answer // for a doubtful part
	Time     time.Duration
	Input    survey.Data // that it was tried on, which is an example if the repository lacks the input

	entry       config.Entry // how it runs, or the best guess; without its picks
	examples    []answered
	advice      string // the `runner adopt --command` line to try, if its code could not be started
	entryIsFine bool   // what it lacks is an input, a tool, a library, time, memory or code that compiles
}

type answered struct{ input, answer string }

// Status says how far a part has come.
type Status string

// The statuses.
const (
	Untried  Status = ""
	Taken    Status = "adopted"
	Kept     Status = "kept" // it was adopted before, or has a solver in Go
	Skipped  Status = "skipped"
	Doubtful Status = "doubtful"
	Failed   Status = "failed"
)

// Plan surveys a suite's workspace, and runs nothing. Entries are the workspace's
// [[program]] entries, which may be incomplete, and so must not have been loaded into the suite.
// Start, if set, is the user's word for how a day starts.
func Plan(
	s *suite.Suite, entries []config.Entry, account string, selectors []string, start *survey.Start,
) (*Adoption, error) {
	return plan(s, entries, account, event.AllNamed(selectors), selectors, start)
}

// PlanAll is like [Plan] for every day. Those whose paths have no site or year take that of one of the given events.
func PlanAll(s *suite.Suite, entries []config.Entry, events []event.Day) (*Adoption, error) {
	return plan(s, entries, "", events, nil, nil)
}

func plan(
	s *suite.Suite, entries []config.Entry, account string, events []event.Day, selectors []string, start *survey.Start,
) (*Adoption, error) {
	tree, err := s.Tree()
	if err != nil {
		return nil, err
	}
	if events == nil { // an earlier adoption has been told the year
		events = eventsOf(entries)
	}
	a := &Adoption{Account: account, suite: s, survey: survey.Take(tree, events, start), entries: entries}
	a.dispatchers.worked, a.dispatchers.failures = map[string][]invocation{}, map[string]int{}
	a.survey.Days = slices.DeleteFunc(a.survey.Days, func(d *survey.Day) bool { return !d.HasCode() && !a.canRun(d) })
	if !slices.ContainsFunc(a.survey.Days, a.canRun) {
		return a, a.survey.Lack
	}
	return a, a.selectDays(selectors)
}

// canRun reports whether a day has a program, or an entry that says how to run it.
func (a *Adoption) canRun(d *survey.Day) bool {
	hasEntry := func(part *catalog.Part) bool { return a.resolves(a.entries, part) }
	return d.Programs != nil || slices.ContainsFunc(partsOf(d.Date()), hasEntry)
}

// partsOf returns all those of a day or an event. One without a year has none.
func partsOf(date event.Day) []*catalog.Part {
	names, _ := catalog.PartsNamed(date.String(), nil)
	return new(catalog.Catalog).Of(names...).Parts
}

func eventsOf(entries []config.Entry) []event.Day {
	var selectors []string
	for _, e := range entries {
		selectors = append(selectors, e.Selector)
	}
	return event.AllNamed(selectors)
}

func (a *Adoption) selectDays(selectors []string) error {
	var names []string
	for _, found := range a.survey.Days {
		if found.Year > 0 {
			parts, _ := catalog.PartsNamed(found.Date().String(), nil) // the survey takes only days that exist
			names = append(names, parts...)
		}
	}
	if names == nil {
		return usage.Errorf("nothing here says which year %s is for; name it, as in `runner adopt %s`",
			a.Yearless().Main(), a.Yearless().Date.SomeEvent())
	}
	selected, err := new(catalog.Catalog).Of(names...).Select(selectors...)
	for _, found := range a.survey.Days {
		d := &Day{Day: found}
		for _, part := range selected {
			if part.Puzzle.Date() == found.Date() {
				d.Parts = append(d.Parts, &Part{Part: part, Status: a.statusBefore(found, part)})
			}
		}
		if d.Parts != nil {
			a.Days = append(a.Days, d)
		}
	}
	return err
}

// Yearless returns a program of the first day that was left out because nothing tells its year, or nil.
func (a *Adoption) Yearless() *survey.Program {
	for _, found := range a.survey.Days {
		if found.Year == 0 {
			return &found.Programs[0]
		}
	}
	return nil
}

func (a *Adoption) statusBefore(found *survey.Day, part *catalog.Part) Status {
	covering, _ := program.Covering(a.entries, part)
	stored, _ := a.suite.Workspace.Cases(part.Puzzle.Name) // storing one reports any fault
	_, hasInput := found.For(part.Number).Input()
	isSame := func(p *catalog.Part) bool { return p.Number == part.Number }
	switch {
	case a.suite.Go.Exists() && slices.ContainsFunc(a.suite.Catalog.Match(found.Date().String()), isSame):
		return Kept
	case config.IsOn(covering.Skip):
		return Skipped
	case a.resolves(a.entries, part) && len(stored) > 0 && (!hasInput || a.hasPrivateCase(part)):
		return Kept
	}
	return Untried
}

// resolves reports whether some entries give a part a program.
func (a *Adoption) resolves(entries []config.Entry, part *catalog.Part) bool {
	covering, ok := program.Covering(entries, part)
	program, _ := program.Resolve(covering, part, os.DirFS(a.suite.Workspace.Root)) // an incomplete one gives none
	return ok && program != nil
}

// Untried returns the days that there is something to try in.
func (a *Adoption) Untried() []*Day {
	return subset.Where(a.Days, func(d *Day) bool { return d.with(Untried) != nil })
}

func (d *Day) with(statuses ...Status) []*Part {
	return subset.Where(d.Parts, func(p *Part) bool { return slices.Contains(statuses, p.Status) })
}

func (a *Adoption) with(statuses ...Status) (parts []*Part) {
	for _, d := range a.Days {
		parts = append(parts, d.with(statuses...)...)
	}
	return parts
}

// Name returns the day as a selector.
func (d *Day) Name() string { return d.Date().String() }

// runTime returns how long the runs took that gave the day's answers.
func (d *Day) runTime() (total time.Duration) {
	for _, part := range d.with(Taken) {
		if part.Time != total { // or else one run gave both
			total += part.Time
		}
	}
	return total
}

// Try builds and runs the programs of every untried day. It calls progress as each day ends, from any goroutine.
func (a *Adoption) Try(ctx context.Context, progress func(done float64, d *Day)) error {
	// More days at once could slow one past its time limit.
	const mostAtOnce = 4
	days := a.Untried()
	var done atomic.Int32
	var group errgroup.Group
	group.SetLimit(min(runtime.NumCPU(), mostAtOnce))
	for _, d := range days {
		group.Go(func() error {
			a.tryDay(ctx, d)
			progress(float64(done.Add(1))/float64(len(days)), d)
			return nil
		})
	}
	_ = group.Wait() // no day fails
	a.advise()
	return ctx.Err()
}

// Choose settles a doubtful part by one of its choices, on the user's word.
func (p *Part) Choose(choice printout.Answer) {
	p.Status, p.Answer, p.Evidence, p.Reason, p.Choices = Taken, choice, evidence.Entry, "", nil
}

// HasInputInSource reports whether the part's program can answer only the input that it has in its source.
func (p *Part) HasInputInSource() bool { return p.entry.InputInSource != "" }
