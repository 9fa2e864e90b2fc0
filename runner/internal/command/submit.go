package command

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/site"
)

type submitCmd struct {
	Part         string  `arg:"" optional:"" predictor:"selector" help:"A part, or a day for its open part. The current day if none."`
	Number       int     `name:"part" placeholder:"N" help:"The part of the day, instead of its open one."`
	Answer       *string `placeholder:"TEXT" help:"Send this answer, and run nothing."`
	Yes          bool    `short:"y" help:"Do not ask first."`
	Again        bool    `help:"Send an answer again whose verdict never came."`
	SkipExamples bool    `help:"Send it even if an example fails."`
	accountFlag
	limitFlags

	keyboard *term.Keyboard // set when a key of watch submits
}

func (*submitCmd) Help() string {
	return `Builds the part from its current source, runs its examples, solves your input and sends the answer. One that is known to be wrong is not sent, nor one whose verdict never came.

Examples:

	runner submit
	runner submit 2023/5
	runner submit 2023-day5-part2 --yes
	runner submit 2022/10 --answer ABCDEFGH`
}

func (c *submitCmd) Run(a *app) error {
	s, err := a.loadNames()
	if err != nil {
		return err
	}
	defer s.Close()
	d, part, err := s.Catalog.ResolveDay(c.Part, c.Number)
	if err = cmp.Or(err, d.CheckOpen()); err != nil {
		return err
	}
	user, err := c.open(a, s, d.Day)
	if err != nil {
		return err
	}
	offer := site.Submission{Guess: site.Guess{Day: d.Day, Part: part}, Named: part != 0, Again: c.Again}
	if c.Answer != nil {
		if err := offer.SetTyped(*c.Answer); err != nil {
			return err
		}
	}
	settled, err := user.Settle(a.ctx, d.Day)
	if err != nil {
		return err
	}
	for _, guess := range settled {
		if err := keepAccepted(a, s, d, user, guess); err != nil {
			return err
		}
	}
	if slices.ContainsFunc(settled, offer.Repeats) {
		return nil
	}

	if !offer.Named {
		if offer.Part, err = user.OpenPart(a.ctx, d.Day); err != nil {
			return err
		}
	}
	if c.Answer == nil {
		if !d.SharesInput(1, offer.Part) { // a star won elsewhere may have opened it
			storeOpened(a, s, d, user)
		}
		answer, err := c.solve(a, d.Part(offer.Part), d.Case(user.Name, offer.Part))
		if err != nil {
			return err
		}
		if err := offer.SetSolved(answer); err != nil {
			return err
		}
	}
	return c.send(a, s, d, user, offer)
}

func (c *submitCmd) send(a *app, s *suite.Suite, d catalog.Day, user *site.Account, offer site.Submission) error {
	ledger, err := user.Ledger()
	if err != nil {
		return err
	}
	if ledger.Accepted(offer.Day, offer.Part).Answer == offer.Answer {
		return keepAccepted(a, s, d, user, offer.Guess)
	}
	if err := ledger.Objection(offer); err != nil {
		return err
	}
	if err := c.confirm(a, offer.Guess, user); err != nil {
		return err
	}
	reply, err := user.Submit(a.ctx, offer)
	if reply.Verdict == "" {
		return err
	}
	shown := showReply(a, s, d, user, offer.Guess, reply)
	if reply.Verdict == site.Right && offer.Part < d.Parts() && c.keyboard == nil { // watch shows the next part itself
		showNext(a, fmt.Sprintf("runner read %s --part %d", d.Day, offer.Part+1))
	}
	if errors.Is(shown, errReported) { // which would hide any error joined to it
		return cmp.Or(err, shown)
	}
	return errors.Join(err, shown)
}

// solve returns the part's answer for an account's input.
func (c *submitCmd) solve(a *app, part, name string) (string, error) {
	s, err := a.loadFor(a.ctx, c.limitFlags, suite.Need{Selectors: []string{part}, Lasting: c.keyboard != nil})
	if s != nil {
		defer s.Close()
	}
	if err != nil {
		return "", err
	}
	plan, err := s.Plan(suite.Query{Selectors: []string{part}})
	if err != nil {
		return "", err
	}
	tasks := plan.Tasks()
	own := slices.IndexFunc(tasks, func(t catalog.Task) bool { return t.Case.Name == name && t.Case.Path != "" })
	if own < 0 {
		return "", fmt.Errorf("%s has no case %q, which is your input; `runner fetch %s` stores it once the part is open", part, name, c.Part)
	}
	if examples, _ := a.examples(tasks); !c.SkipExamples && len(a.runAloud(a.ctx, s, examples)) > 0 {
		return "", errors.New("not sent: an example fails; --skip-examples sends it anyway")
	}

	// A golden that the site has not confirmed is only an earlier guess.
	tasks[own].Case.Golden = catalog.NoGolden
	result := s.RunTask(a.ctx, tasks[own], suite.RunOptions{Live: a.err})
	a.streaming().Line(result)
	if !result.Answered() {
		return "", errors.New("not sent: there is no answer")
	}
	return result.Answer, nil
}

func (c *submitCmd) confirm(a *app, g site.Guess, user *site.Account) error {
	if c.Yes {
		return nil
	}
	question := fmt.Sprintf("Send %s for %s part %d, as %s?", term.Safe(g.Answer), g.Day, g.Part, user.Name)
	if c.keyboard != nil {
		if !c.keyboard.Confirm(a.ctx, a.out, question) {
			return errors.New("not sent")
		}
		return nil
	}
	if !a.confirm(question) {
		return errors.New("not sent; answer y, or add --yes")
	}
	return nil
}

func showReply(a *app, s *suite.Suite, d catalog.Day, user *site.Account, g site.Guess, reply site.Reply) error {
	switch reply.Verdict {
	case site.Right:
		return keepGolden(a, s, d, user, g, fmt.Sprintf("%s is right: a star for %s part %d.", g.Answer, d.Day, g.Part))
	case site.Finished:
		a.out.Say(term.Good, "The site says that you have finished every puzzle of %s.", d.Event())
		return nil
	case site.Wrong, site.TooHigh, site.TooLow:
		a.out.Say(term.Bad, "%s is %s for part %d.", g.Answer, reply.Verdict, g.Part)
		if g.Hints = reply.Hints; g.HintText() != "" {
			a.out.Say(term.Plain, "%s", g.HintText())
		}
		if reply.SomeoneElses {
			a.out.Say(term.Plain, "It is right for another account's input; check that the case %q is this account's.", d.Case(user.Name, g.Part))
		}
	case site.TooSoon:
		a.out.Say(term.Caution, "Not judged: the last answer was too recent.")
	case site.WrongLevel:
		a.out.Note(term.Caution, "", fmt.Sprintf("Not judged: part %d is solved already, or still locked. `runner fetch %s` brings in what the site has accepted.", g.Part, d.Day))
	case site.Unknown:
		a.out.Say(term.Caution, "The reply is of an unknown kind, so nothing is assumed. It says:")
		a.out.Note(term.Plain, "  ", fmt.Sprintf("%.2000s", reply.Text))
		a.out.Note(term.Plain, "", "The answer is kept as "+site.UnknownVerdict+".")
	}
	if reply.Wait > 0 {
		a.out.Say(term.Plain, "The site takes no answer for %v.", reply.Wait)
	}
	return errReported
}

func keepAccepted(a *app, s *suite.Suite, d catalog.Day, user *site.Account, g site.Guess) error {
	return keepGolden(a, s, d, user, g, fmt.Sprintf("The site has accepted %s already, for part %d.", g.Answer, g.Part))
}

// keepGolden records an answer that the site has confirmed, over any other, and only then tells the news.
func keepGolden(a *app, s *suite.Suite, d catalog.Day, user *site.Account, g site.Guess, news string) error {
	part, name := d.Part(g.Part), d.Case(user.Name, g.Part)
	current, _ := s.Workspace.Golden(part, name) // Record deals with one that cannot be read
	change, err := s.Workspace.Record(part, name, cmp.Or(g.Solved, g.Golden(current)), true)
	a.out.Say(term.Good, "%s", news)
	if err == nil {
		a.terminal().Change(change)
	}
	if how, has := d.FinalStar(); has {
		a.out.Note(term.Plain, "", how)
	}
	if d.InputOf(g.Part) < d.Inputs() {
		storeOpened(a, s, d, user)
	}
	return err
}

// storeOpened stores the input of a part that a right answer has opened. The answer stands even if that fails.
func storeOpened(a *app, s *suite.Suite, d catalog.Day, user *site.Account) {
	inputs, err := user.StoreInputs(a.ctx, s.Workspace, site.Download{Day: d.Day, Puzzle: d.Name})
	showInputs(a, s, d, slices.DeleteFunc(inputs, func(input site.Stored) bool { return input.Path == "" }))
	if err != nil {
		a.err.Warn("the next part's input is not stored: %v\n`runner fetch %s` tries again", err, d.Day)
	}
}
