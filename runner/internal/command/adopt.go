package command

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strconv"
	"sync"
	"time"

	"github.com/dustin/go-humanize/english"

	"example.com/puzzlerunner/runner/internal/adopt"
	"example.com/puzzlerunner/runner/internal/adopt/survey"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/core/workspace"
	"example.com/puzzlerunner/runner/internal/site"
)

type adoptCmd struct {
	Selectors []string `arg:"" optional:"" name:"selector" help:"A year or a day: 2022, 2022/5 or ec/2024. It gives the site and the year where no path does."`
	Yes       bool     `short:"y" help:"Do not ask, and leave out what is doubtful."`
	Accept    bool     `help:"Record today's answers as goldens."`
	JSON      bool     `help:"Print a line of JSON for each part."`
	Command   string   `placeholder:"LINE" help:"How a day starts, in any language: 'ruby day{day02}.rb'."`
	Build     string   `placeholder:"LINE" help:"What to run before --command: 'javac -d {out} Day{day}.java'."`
	accountFlag
	confineFlag
	limitFlags
}

func (*adoptCmd) Help() string {
	return `Finds the programs in the current folder, tries them confined in a scratch copy, ` +
		`and writes down in runner.toml how each day is run. ` +
		`The inputs become private cases. No file of yours is changed.

Examples:

	runner adopt
	runner adopt 2022 --yes --accept
	runner adopt 2022/16 --timeout 5m
	runner adopt 2022 --command 'ruby day{day02}.rb'`
}

func (c *adoptCmd) Run(a *app) error {
	if err := c.settle(a); err != nil {
		return err
	}
	s, adoption, err := c.plan(a)
	if s != nil {
		defer s.Close()
	}
	if err != nil {
		return err
	}
	if err := c.try(a, s, adoption); err != nil {
		return err
	}
	answers, err := adoption.Store(a.ctx)
	if err != nil {
		return err
	}
	entries, err := adoption.StoreEntries()
	if err == nil {
		err = adoption.Enter(entries)
	}
	if err != nil {
		return err
	}
	outcome := adopt.Summary{Adoption: adoption, Entries: entries, Accepted: c.Accept, Audience: a.audience(c.JSON)}
	var changes []verdict.Change
	if c.Accept {
		changes, outcome.Unchecked, err = adoption.Accept(a.ctx, answers, func(guesses []adopt.Answer) bool {
			return !c.Yes && a.job.Audience().MayRead(true) && confirmGuesses(a, guesses)
		})
	}
	err = cmp.Or(err, a.show(c.JSON, outcome.Sections()...))
	if !c.JSON {
		err = cmp.Or(a.terminal().Changes(changes...), err)
	}
	return cmp.Or(err, failIf(!outcome.HasAny()))
}

// withoutPrograms leaves out the entries of runner.toml, which adopting may replace.
type withoutPrograms struct{ limitFlags }

func (f withoutPrograms) applyTo(settings *config.Settings) {
	f.limitFlags.applyTo(settings)
	settings.Programs = nil
}

func (c *adoptCmd) plan(a *app) (*suite.Suite, *adopt.Adoption, error) {
	told, err := survey.ParseStart(c.Command, c.Build)
	if err != nil {
		return nil, nil, err
	}
	ws, err := workspace.Repository(a.dir)
	if err != nil {
		return nil, nil, err
	}
	settings, err := config.Load(ws.Root)
	if err != nil {
		return nil, nil, err
	}
	entries := settings.Programs
	s, err := a.loadIn(a.ctx, ws, withoutPrograms{c.limitFlags}, suite.Request{Need: suite.Names, Foreign: true})
	if err != nil {
		return s, nil, err
	}
	name := cmp.Or(c.Account, site.DefaultName)
	adoption, err := adopt.Plan(s, entries, name, c.Selectors, told)
	if err != nil {
		return s, nil, err
	}
	ledgers := map[string]*site.Ledger{} // by site
	for _, d := range adoption.Days {
		if ledgers[d.Site] != nil {
			continue
		}
		home, err := c.site(a, s).Home(d.Date().Calendar())
		if err != nil {
			return s, nil, err
		}
		if ledgers[d.Site], err = home.Ledger(name); err != nil {
			return s, nil, err
		}
	}
	adoption.Accepted = func(part *catalog.Part) string {
		return ledgers[part.Puzzle.Site].Accepted(part.Puzzle.Date(), part.Number).Answer
	}
	return s, adoption, nil
}

// try says what would be run, and runs it if the user agrees.
func (c *adoptCmd) try(a *app, s *suite.Suite, adoption *adopt.Adoption) error {
	if yearless := adoption.Yearless(); yearless != nil {
		a.err.Warn("nothing says which year %s is for, so it is left out; name the year, as in `runner adopt %s`",
			yearless.Main(), yearless.Date.SomeEvent())
	}
	if len(adoption.Untried()) == 0 {
		return nil
	}
	if err := report.WriteText(a.err, adoption.Preview(s.Workspace.Root, !c.Unconfined)...); err != nil {
		return err
	}
	if !c.Yes && !a.confirm("Build and run these?") {
		return errors.New("nothing was run; answer y, or add --yes")
	}
	c.offerFetch(a, c.site(a, s), adoption)
	var showing sync.Mutex
	a.err.Progress(0, "trying "+adoption.Untried()[0].Name())
	err := adoption.Try(a.ctx, func(done float64, d *adopt.Day) {
		showing.Lock()
		defer showing.Unlock()
		a.err.Progress(done, "tried "+d.Name())
	})
	a.err.Status("")
	canAsk := !c.Yes && term.IsTerminal(os.Stdin) && a.job.Audience().MayRead(true)
	for _, d := range adoption.Days {
		for _, part := range d.Parts {
			if err == nil && part.Status == adopt.Doubtful && canAsk {
				askWhich(a, part)
			}
		}
	}
	return cmp.Or(err, a.ctx.Err())
}

func askWhich(a *app, part *adopt.Part) {
	a.err.Say(term.Caution, "%s: %s", part.Name, part.Reason)
	for i, choice := range part.Choices {
		a.err.Say(term.Plain, "  %d  %s", i+1, term.Truncate(choice.Described(), term.Width-8))
	}
	if n, err := strconv.Atoi(a.ask(fmt.Sprintf("Which is the answer to part %d? [Enter leaves it out]",
		part.Number))); err == nil && n > 0 && n <= len(part.Choices) {
		part.Choose(part.Choices[n-1])
	}
}

// offerFetch asks the site for the answers that are not known yet, if there is a login and the user agrees.
func (c *adoptCmd) offerFetch(a *app, env site.Env, adoption *adopt.Adoption) {
	var days []*adopt.Day
	for _, d := range adoption.Untried() {
		if len(adoption.Unsettled(d)) > 0 && env.HasLogin(d.Date()) {
			days = append(days, d)
		}
	}
	question := fmt.Sprintf("Fetch the accepted answers for %s? That takes two requests a day, %v apart.",
		english.Plural(len(days), "day", ""), time.Duration(env.Settings.Throttle))
	if days == nil || !c.Yes && !a.confirm(question) {
		return
	}
	fetched, earlier := map[event.Day]map[int]string{}, adoption.Accepted
	adoption.Accepted = func(part *catalog.Part) string {
		return cmp.Or(fetched[part.Puzzle.Date()][part.Number], earlier(part))
	}
	defer a.err.Status("")
	for i, d := range days {
		a.err.Progress(float64(i)/float64(len(days)), "fetching "+d.Name())
		answers, err := env.AcceptedFor(a.ctx, d.Date(), adoption.Unsettled(d))
		if err != nil {
			a.err.Warn("going on without the accepted answers from %s on: %v", d.Name(), err)
			return
		}
		fetched[d.Date()] = answers
	}
}

// confirmGuesses asks one question about all the answers that are known only by position.
func confirmGuesses(a *app, guesses []adopt.Answer) bool {
	table := term.Table{Columns: []term.Column{{Title: "part"}, {Title: "case"}, {Title: "answer"}}}
	for _, guess := range guesses {
		table.Add(term.Cells(guess.Part, guess.Case, report.Brief(guess.Text))...)
	}
	a.err.Table(table)
	return a.confirm("Only their place in the output says that these are the answers. Record them all as goldens?")
}
