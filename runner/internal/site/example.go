package site

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/workspace"
	"example.com/puzzlerunner/runner/internal/guest/wire"
	"example.com/puzzlerunner/runner/internal/site/examples"
)

// Propose shows the examples that a page seems to give, for one part or for all that are open.
func (e Env) Propose(ctx context.Context, o ReadOptions, asJSON bool) error {
	r, err := e.read(ctx, o)
	if err = cmp.Or(err, r.checkOpen()); err != nil {
		return err
	}
	for part := 1; part <= r.lastOpen(); part++ {
		if !r.wants(part) {
			continue
		}
		proposals := examples.For(r.page.Examples, part)
		if len(proposals) == 0 {
			e.Err.Say(term.Caution, "part %d has no clear example; `runner read %s` lists the blocks to choose from",
				part, r.day.Day)
		}
		if err := report.Write(e.Out, asJSON, proposalsSection(r.day, proposals)); err != nil {
			return err
		}
	}
	return nil
}

// proposalsSection returns a part's proposed examples, each with the command that saves it.
func proposalsSection(d catalog.Day, proposals []examples.Proposal) (section report.Section) {
	const mostLines = 20 // enough to tell one block from another
	for i, p := range proposals {
		rank := either(i == 0, "proposed", "also possible")
		heading := fmt.Sprintf("Part %d, %s: block %d, with the answer %s", p.Part, rank, p.Block, p.Answer)
		section.Add(report.Verbatim(term.Plain, 0, heading), report.Passage{})
		section.Add(firstLines(mostLines, 2, strings.Split(text.Clean(p.Input), "\n"))...)
		section.Add(report.Passage{}, report.Verbatim(term.Faint, 0, "If that is right, save it:"),
			report.Verbatim(term.Faint, 1, saveCommand(d, strconv.Itoa(p.Block), p.Part, p.Answer)), report.Passage{})
		section.Rows = append(section.Rows, p)
	}
	return section
}

// firstLines returns the first of some lines, and a count of the rest.
func firstLines(most, indent int, lines []string) []report.Passage {
	shown := []report.Passage{report.Verbatim(term.Plain, indent, strings.Join(lines[:min(len(lines), most)], "\n"))}
	if len(lines) > most {
		shown = append(shown, report.Verbatim(term.Faint, indent, "and "+human.Count(len(lines)-most, "more line")))
	}
	return shown
}

// saveCommand returns the command that saves a block as a private example.
func saveCommand(d catalog.Day, block string, part int, answer string) string {
	return fmt.Sprintf("runner read %s --save %s --part %d %s", d.Day, block, part, human.Flag("answer", answer))
}

// SaveOptions say which block of a page is to be an example, and how it is saved.
type SaveOptions struct {
	Block   int    // from 1
	Answer  string // "" records no golden
	Case    string // "" lets the workspace choose the name
	Privacy workspace.Privacy
	Force   bool // replace a golden that differs
	// Args, if set, returns the example's parameters, given the name of its puzzle.
	Args func(puzzle string) ([]wire.Arg, error)
}

// SaveBlock saves a block of a page as an example, by default for the last part that is open.
func (e Env) SaveBlock(ctx context.Context, from ReadOptions, o SaveOptions) error {
	r, err := e.read(ctx, from)
	if err != nil {
		return err
	}
	if o.Block < 1 || o.Block > len(r.page.Blocks) {
		return usage.Errorf("there is no block %d: the page has %s, which `runner read %s` lists",
			o.Block, human.Count(len(r.page.Blocks), "block"), r.day.Day)
	}
	example := exampleOf(r.day, cmp.Or(r.part, r.lastOpen()), r.page.Blocks[o.Block-1].Text, o.Answer)
	example.Case, example.Force, example.Privacy = o.Case, o.Force, o.Privacy
	if o.Args != nil {
		if example.Args, err = o.Args(r.day.Name); err != nil {
			return err
		}
	}
	return e.saveExample(example)
}

// SaveProposal saves a proposal as a private example.
func (e Env) SaveProposal(d catalog.Day, p examples.Proposal) error {
	return e.saveExample(exampleOf(d, p.Part, p.Input, p.Answer))
}

func exampleOf(d catalog.Day, part int, input, answer string) workspace.Example {
	return workspace.Example{Puzzle: d.Name, Part: d.Part(part), Number: part, Input: input, Answer: answer}
}

// saveExample saves an example, and says what that changed.
func (e Env) saveExample(example workspace.Example) error {
	if example.Answer != "" {
		if err := e.awaitIfUnwritten(example.Part); err != nil {
			return err
		}
	}
	saved, err := e.Workspace.SaveExample(example)
	switch {
	case saved.Added:
		e.Out.Say(term.Good, "stored %s, for part %d", saved.Path, example.Number)
	case saved.Extended:
		e.Out.Say(term.Good, "extended %s, for part %d", saved.Path, example.Number)
	}
	if saved.Removed != "" {
		e.Out.Say(term.Faint, "removed the empty %s", saved.Removed)
	}
	switch {
	case err != nil:
		return err
	case saved.Golden != nil:
		return e.terminal().Changes(*saved.Golden)
	case saved.Checked:
		e.Out.Say(term.Faint, "Its answer is in %s already.", workspace.GoldenPath(example.Part, saved.Case))
	default:
		e.Out.Say(term.Faint, "To record its answer:\n  runner accept %s %s --answer ANSWER",
			example.Part, human.Flag("case", saved.Case))
	}
	return nil
}

// WantedExample returns the best proposal for the part to work on, unless an example checks that part already.
func (e Env) WantedExample(d catalog.Day, page Page) (examples.Proposal, bool) {
	part := page.PartToWorkOn(d.Parts())
	if e.Workspace.HasCheckedExample(d.Part(part)) {
		return examples.Proposal{}, false
	}
	return examples.Best(page.Examples, part)
}

// ShowOffer shows a proposal in brief, for the user to save at a key.
func (e Env) ShowOffer(p examples.Proposal) {
	const mostLines, indentWidth = 8, 2
	lines := strings.Split(text.Clean(p.Input), "\n")
	for i, line := range lines {
		lines[i] = term.Truncate(line, term.Width-indentWidth)
	}
	title := fmt.Sprintf("Part %d's example seems to be block %d, with the answer %s:", p.Part, p.Block, p.Answer)
	offer := report.Section{Title: title, Text: firstLines(mostLines, 1, lines)}
	_ = report.WriteText(e.Out, offer) // the screen remembers a failed write
}

// offerExample shows the proposed example of a day's open part, if there is one, and saves it at a key.
func (e Env) offerExample(ctx context.Context, d catalog.Day) error {
	user, err := e.Open(ctx, d.Day)
	if err != nil {
		return err
	}
	page, err := user.Seen(ctx, d.Day)
	if err != nil {
		return err
	}
	p, ok := e.WantedExample(d, page)
	if !ok {
		return nil
	}
	fmt.Fprintln(e.Out)
	e.ShowOffer(p)
	keys, ok := term.Listen(ctx)
	if !ok {
		e.Out.Say(term.Faint, "To save it:\n  %s", saveCommand(d, strconv.Itoa(p.Block), p.Part, p.Answer))
		return nil
	}
	defer keys.Close()
	if !keys.Confirm(ctx, e.Out, "Save it as a private example?") {
		return ctx.Err()
	}
	return e.SaveProposal(d, p)
}
