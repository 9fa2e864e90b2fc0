package command

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/bench"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/league"
)

type leagueCmd struct {
	selectorArgs
	Yes   bool `short:"y" help:"Run the members' code without asking."`
	Force bool `help:"Race every day again, changed or not."`
	timeFlag
	PerCase bool `help:"Also show each input's time."`
	JSON    bool `help:"Print a JSON object for each part and member."`
	confineFlag
	limitFlags
}

func (*leagueCmd) Help() string {
	return `Races the members that runner.toml lists, each from their own repository, on everyone's inputs. ` +
		`Their code runs confined: it cannot read your files, change them or reach the network.

Examples:

	runner league                      every day that has changed
	runner league 2022/5 --force       one day again
	runner league --yes --time 100ms   quickly, and without asking
	runner leaderboard --view members  the standings, later`
}

func (c *leagueCmd) Run(a *app) error {
	if err := c.settle(a); err != nil {
		return err
	}
	s, err := a.loadFor(a.ctx, c.limitFlags, suite.Request{Need: suite.NoParts})
	if err != nil {
		return err
	}
	l, err := league.Open(a.ctx, s, func(message, detail string) {
		a.err.Status("")
		if a.err.Warn("%s", message); detail != "" && a.err.Interactive && a.job.Audience().MayRead(true) {
			a.err.Block(term.Plain, "  ", detail)
		}
	})
	if err != nil {
		return err
	}
	defer l.Close()
	l.Force = c.Force
	if err := c.enrol(a, l); err != nil {
		return err
	}

	b := c.newBench(a, s)
	shown, failed := c.race(a, l, b)
	path, err := l.Save(b.Run)
	if path != "" && err == nil {
		a.err.Say(term.Faint, "saved %s", path)
	}
	if failed = cmp.Or(err, failed); failed != nil {
		return failed
	}
	table := league.NewTable(b.Run.League.Members, shown)
	a.summarize(slices.Concat(table.Sections(verdict.Anonymous), table.LanguageSections())...)
	if c.JSON {
		return nil
	}
	fmt.Fprintln(a.out)
	return a.show(false, slices.Concat(table.Sections(c.audience(a)), table.LanguageSections())...)
}

// audience returns who reads the output. It may be a log, and a failure may quote any member's input.
func (c *leagueCmd) audience(a *app) verdict.Audience {
	if a.out.Interactive && !c.JSON && a.job.Audience().MayRead(true) {
		return verdict.Owner
	}
	return verdict.Anonymous
}

// enrol shows what would be run, and loads it if the user agrees.
func (c *leagueCmd) enrol(a *app, l *league.League) error {
	defer a.err.Status("")
	a.err.Status("updating")
	if err := l.Update(a.ctx); err != nil {
		return err
	}
	a.err.Status("")
	l.ShowRoster(a.err)
	if !c.Yes && !a.confirm("Build and run these?") {
		return errors.New("nothing was run; answer y, or add --yes")
	}
	return l.Enrol(a.ctx, c.Selectors, a.err.Status)
}

// race shows each day as it ends, and returns the timings of the selected parts.
func (c *leagueCmd) race(a *app, l *league.League, b bench.Bench) (shown []*timing.Timing, err error) {
	unchanged := 0
	for i, d := range l.Days {
		selected, isUnchanged, stopped := l.Race(a.ctx, b.Step(i, len(l.Days), d.Name), d)
		a.err.Status("")
		if stopped != nil {
			return nil, stopped // the days that were finished are still saved
		}
		for _, t := range selected {
			if a.job.Running && t.Status.Fails() {
				a.job.Annotate(l.Locate(d, t), t.Part+", "+t.Owner+": "+string(t.Status), t.Reason)
			}
		}
		for n, section := range league.NewTable(b.Run.League.Members, selected).DaySections(c.audience(a), c.PerCase) {
			err = cmp.Or(err, a.showNth(i+n, c.JSON, section))
		}
		if shown = append(shown, selected...); isUnchanged {
			unchanged++
		}
	}
	if unchanged > 0 {
		a.err.Say(term.Faint, "%s unchanged, and not raced again; --force does", human.Count(unchanged, "day"))
	}
	return shown, err
}
