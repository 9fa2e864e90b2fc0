package site

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
	"time"

	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// Solvers is what submitting needs of a [suite.Suite].
type Solvers interface {
	Plan(suite.Query) (catalog.Plan, error)
	RunInTurn(context.Context, []catalog.Task, suite.RunOptions) iter.Seq[verdict.Result]
	Close()
}

// SubmitOptions say what to submit, and how.
type SubmitOptions struct {
	Selector     string  // a part, or a day for its open part
	Part         int     // of the day, instead of its open one
	Answer       *string // nil has the part solved
	Again        bool    // send an answer again whose verdict never came
	SkipExamples bool    // send it even if an example fails
	NoNextStep   bool    // the caller shows a part that opens, so nothing says how to read it

	// Build returns a part's solvers, built from its source as it is now.
	Build func(part string) (Solvers, error)
	// Confirm, if set, asks before an answer leaves. Its error stops that.
	Confirm func(question string) error
	// Solved, if set, returns a part's answer on a case, if the caller has one
	// from the files as they are now, with the examples passing.
	Solved func(part, name string) (answer string, ok bool)
	// Stoppable, if set, does long work in a way that the user can stop, and then fails.
	// Solving is such work, and with it a cool-down is waited out and refuses no answer.
	Stoppable func(ctx context.Context, work func(context.Context) error) error
}

// A submitter is a submit command under way.
type submitter struct {
	Env
	options SubmitOptions
	day     catalog.Day
	user    *Account
}

// Submit sends an answer, unless it is known to be wrong, and makes it the golden if it is right.
func (e Env) Submit(ctx context.Context, o SubmitOptions) error {
	d, part, err := e.Catalog.ResolveDay(o.Selector, o.Part)
	if err = cmp.Or(err, d.CheckOpen()); err != nil {
		return err
	}
	user, err := e.Open(ctx, d.Day)
	if err != nil {
		return err
	}
	offer := Submission{Guess: Guess{Day: d.Day, Part: part}, Named: part != 0, Again: o.Again}
	if o.Answer != nil {
		if err := offer.SetTyped(*o.Answer); err != nil {
			return err
		}
	}
	return submitter{e, o, d, user}.submit(ctx, offer)
}

// submit settles the day's earlier guesses, gives an offer the part and the answer that it lacks, and sends it.
func (s submitter) submit(ctx context.Context, offer Submission) error {
	settled, err := s.user.Settle(ctx, offer.Day)
	if err != nil {
		return err
	}
	for _, guess := range settled {
		if err := s.keepAccepted(ctx, guess); err != nil {
			return err
		}
	}
	if slices.ContainsFunc(settled, offer.Repeats) {
		return nil
	}

	if offer.Named {
		err = s.user.CheckUnlocked(ctx, offer.Day, offer.Part)
	} else {
		offer.Part, err = s.user.OpenPart(ctx, offer.Day)
	}
	if err != nil {
		return err
	}
	if s.options.Answer == nil {
		if !s.day.SharesInput(1, offer.Part) { // a star won elsewhere may have opened it
			s.storeOpened(ctx)
		}
		answer, err := s.answer(ctx, s.day.Part(offer.Part), s.day.Case(s.user.Name, offer.Part))
		if err != nil {
			return err
		}
		if err := offer.SetSolved(answer); err != nil {
			return err
		}
		if !s.options.SkipExamples && !wholeNumber.In(offer.Answer) && s.examplesGiveNumbers(offer.Part) {
			return notSent(errors.New("the answer is no whole number, as those of the examples are; " +
				"look at what the solver gives, or send it with --answer"))
		}
	}
	return s.send(ctx, offer)
}

// examplesGiveNumbers reports whether a part has examples with goldens, and all of those are whole numbers.
func (s submitter) examplesGiveNumbers(part int) bool {
	names, _ := s.Workspace.Goldens(s.day.Part(part)) // running the examples has reported any fault
	examples := subset.Where(names, catalog.IsExample)
	return examples != nil && !slices.ContainsFunc(examples, func(name string) bool {
		golden, _ := s.Workspace.Golden(s.day.Part(part), name)
		return golden == nil || !wholeNumber.In(bare(*golden))
	})
}

// answer returns a part's answer on the named case. It solves unless the caller has.
func (s submitter) answer(ctx context.Context, part, name string) (answer string, err error) {
	var known bool
	if s.options.Solved != nil {
		answer, known = s.options.Solved(part, name)
	}
	solve := func(ctx context.Context) error {
		answer, err = s.solve(ctx, part, name)
		return err
	}
	if !known && s.options.Stoppable != nil {
		err = s.options.Stoppable(ctx, solve)
	} else if !known {
		err = solve(ctx)
	}
	if err != nil {
		return "", err
	}
	if example := s.exampleLike(name); example != "" && !s.options.SkipExamples {
		return "", notSent(fmt.Errorf("your input is the same as the case %q; "+
			"delete it, and `runner fetch %s` brings the real one", example, s.day.Day))
	}
	if s.Workspace.QuotesPrivate(part, name, answer) {
		return "", notSent(errors.New("the answer quotes your input; remove any debugging print, " +
			"give the program's entry an `answer` pattern, or send the answer with --answer"))
	}
	return answer, nil
}

// exampleLike returns the name of an example that has the same input as the named case, or "".
func (s submitter) exampleLike(name string) string {
	cases, _ := s.Workspace.Cases(s.day.Name) // solving has reported any fault
	own := slices.IndexFunc(cases, func(c *workspace.Case) bool { return c.Name == name })
	if own < 0 {
		return ""
	}
	input, _ := cases[own].Read()
	for _, c := range subset.Where(cases, func(c *workspace.Case) bool { return catalog.IsExample(c.Name) }) {
		if example, _ := c.Read(); input != "" && text.Same(example, input) {
			return c.Name
		}
	}
	return ""
}

// solve returns a part's answer on the named case, once its examples pass.
func (s submitter) solve(ctx context.Context, part, name string) (string, error) {
	solvers, err := s.options.Build(part)
	if err != nil {
		return "", err
	}
	defer solvers.Close()
	plan, err := solvers.Plan(suite.Query{Selectors: []string{part}})
	if err != nil {
		return "", err
	}
	tasks := plan.Tasks()
	own := slices.IndexFunc(tasks, func(t catalog.Task) bool { return t.Case.Name == name && t.Case.Path != "" })
	if own < 0 {
		return "", fmt.Errorf("%s has no case %q, which is your input; "+
			"`runner fetch %s` stores it once the part is open", part, name, s.options.Selector)
	}
	screen := s.terminal()
	live := suite.RunOptions{Live: screen.Live(true)}
	screen.PassedOver(tasks)
	checks, _ := catalog.Examples(tasks)
	if !s.options.SkipExamples && len(screen.Lines(solvers.RunInTurn(ctx, checks, live))) > 0 {
		return "", notSent(errors.New("an example fails; --skip-examples sends it anyway"))
	}

	// A golden that the site has not confirmed is only an earlier guess.
	tasks[own].Case.Golden = catalog.NoGolden
	results := slices.Collect(solvers.RunInTurn(ctx, tasks[own:own+1], live))
	screen.Lines(slices.Values(results))
	if len(results) == 0 || !results[0].Answered() {
		return "", notSent(errors.New("there is no answer"))
	}
	return results[0].Answer, nil
}

func (s submitter) send(ctx context.Context, offer Submission) error {
	ledger, err := s.user.Ledger()
	if err != nil {
		return err
	}
	if ledger.Accepted(offer.Day, offer.Part).Answer == offer.Answer {
		return s.keepAccepted(ctx, offer.Guess)
	}
	if err := s.clear(ctx, ledger, offer); err != nil {
		return err
	}
	reply, err := s.user.Submit(ctx, offer)
	switch reply.Verdict {
	case "":
		return err
	case Right:
		return errors.Join(err, s.keepStar(ctx, offer.Guess))
	case Finished:
		s.Out.Say(term.Good, "The site says that you have finished every puzzle of %s.", s.day.Event())
		return err
	default:
		s.showRefusal(offer.Guess, reply)
		return cmp.Or(err, term.ErrReported)
	}
}

// clear returns once an offer may leave: the ledger has no objection, the user agrees, and any cool-down is over.
func (s submitter) clear(ctx context.Context, ledger *Ledger, offer Submission) error {
	at, verb := time.Now(), "Send"
	left := ledger.WaitUntil.Sub(at)
	waits := left > 0 && s.options.Stoppable != nil
	if waits {
		at = ledger.WaitUntil
		verb = fmt.Sprintf("The site takes no answer for another %v. Wait, and then send", roundUp(left))
	}
	if err := ledger.objectionAt(at, offer); err != nil {
		return err
	}
	if s.options.Confirm != nil {
		question := fmt.Sprintf("%s %s for %s part %d, as %s?", verb, offer.Answer, offer.Day, offer.Part, s.user.Name)
		if err := s.options.Confirm(term.Safe(question)); err != nil {
			return err
		}
	}
	if !waits {
		return nil
	}
	defer s.Err.Status("")
	tick := func(left time.Duration) { s.Err.Status(fmt.Sprintf("sending in %v; any key stops that", left)) }
	wait := func(ctx context.Context) error { return countDown(ctx, at, tick) }
	if err := s.options.Stoppable(ctx, wait); err != nil {
		return notSent(err)
	}
	return nil
}

// showRefusal shows a reply that gave no star.
func (s submitter) showRefusal(g Guess, reply Reply) {
	switch {
	case reply.Verdict.IsWrong():
		s.Out.Say(term.Bad, "%s is %s for part %d.", g.Answer, reply.Verdict, g.Part)
		if g.Hints = reply.Hints; g.HintText() != "" {
			s.Out.Say(term.Plain, "%s", g.HintText())
		}
		if reply.SomeoneElses {
			s.Out.Say(term.Plain, "It is right for another account's input; check that the case %q is this account's.",
				s.day.Case(s.user.Name, g.Part))
		}
	case reply.Verdict == TooSoon:
		s.Out.Say(term.Caution, "Not judged: the last answer was too recent.")
	case reply.Verdict == WrongLevel:
		s.Out.Note(term.Caution, "", fmt.Sprintf("Not judged: part %d is solved already, or still locked. "+
			"`runner fetch %s` brings in what the site has accepted.", g.Part, g.Day))
	default:
		s.Out.Say(term.Caution, "The reply is of an unknown kind, so nothing is assumed. It says:")
		s.Out.Note(term.Plain, "  ", fmt.Sprintf("%.2000s", reply.Text))
		s.Out.Note(term.Plain, "", "The answer is kept as "+unknownVerdict+".")
	}
	if reply.Wait > 0 {
		s.Out.Say(term.Plain, "The site takes no answer for %v.", reply.Wait)
	}
}

// keepStar records an answer that has just won a star.
func (s submitter) keepStar(ctx context.Context, g Guess) error {
	err := s.keepGolden(ctx, g, fmt.Sprintf("%s is right: a star for %s part %d.", g.Answer, g.Day, g.Part))
	if g.Part < s.day.Parts() && !s.options.NoNextStep && ctx.Err() == nil {
		s.Out.NextSteps(fmt.Sprintf("runner read %s --part %d", g.Day, g.Part+1))
	}
	return err
}

// keepAccepted records an answer that the site accepted earlier.
func (s submitter) keepAccepted(ctx context.Context, g Guess) error {
	return s.keepGolden(ctx, g, fmt.Sprintf("The site has accepted %s already, for part %d.", g.Answer, g.Part))
}

// keepGolden records an answer that the site has confirmed, over any other, and only then tells the news.
func (s submitter) keepGolden(ctx context.Context, g Guess, news string) error {
	part, name := s.day.Part(g.Part), s.day.Case(s.user.Name, g.Part)
	current, _ := s.Workspace.Golden(part, name) // Record deals with one that cannot be read
	change, err := s.keepConfirmed(part, name, cmp.Or(g.Solved, g.Golden(current)), true)
	s.Out.Say(term.Good, "%s", news)
	if err == nil {
		s.terminal().Change(change)
	}
	if how, has := s.day.FinalStar(); has {
		s.Out.Note(term.Plain, "", how)
	}
	if s.day.InputOf(g.Part) < s.day.Inputs() {
		s.storeOpened(ctx)
	}
	return err
}

// storeOpened stores the input of a part that a right answer has opened. The answer stands even if that fails.
func (s submitter) storeOpened(ctx context.Context) {
	inputs, err := s.user.StoreInputs(ctx, s.Workspace, Download{Day: s.day.Day, Puzzle: s.day.Name})
	s.showInputs(s.day, subset.Where(inputs, func(input Stored) bool { return input.Path != "" }))
	if err != nil {
		s.Err.Warn("the next part's input is not stored: %v\n`runner fetch %s` tries again", err, s.day.Day)
	}
}
