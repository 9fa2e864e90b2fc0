package site

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/term"
)

// ReadOptions name the page to read.
type ReadOptions struct {
	Selector string // a day, or one of its parts
	Part     int    // 0 is the selector's, if it names one
	Refresh  bool   // ask the site, whatever copy is kept
}

// A reading is a day's page, and the part that was asked for, or 0.
type reading struct {
	day  catalog.Day
	page Page
	part int
}

// lastOpen returns the number of the last part that is open, and takes an answer.
func (r reading) lastOpen() int { return min(len(r.page.Statements), r.day.Parts()) }

func (r reading) wants(part int) bool { return r.part == 0 || r.part == part }

func (r reading) checkOpen() error {
	if r.part > len(r.page.Statements) {
		return fmt.Errorf("part %d is not open yet; if you have solved part %d elsewhere, add --refresh",
			r.part, r.part-1)
	}
	return nil
}

// read returns a day's page, which needs no cookie. If the site cannot be reached, a kept copy serves.
func (e Env) read(ctx context.Context, o ReadOptions) (reading, error) {
	d, part, err := e.Catalog.ResolveDay(o.Selector, o.Part)
	if err = cmp.Or(err, d.CheckOpen()); err != nil {
		return reading{}, err
	}
	user, err := e.openOrAnonymous(ctx, d.Day)
	if err != nil {
		return reading{}, err
	}
	get := user.Statement
	if o.Refresh {
		get = user.Refresh
	}
	page, err := get(ctx, d.Day)
	if err != nil && len(page.Statements) > 0 {
		e.Err.Warn("this is the copy from earlier: %v", err)
		err = nil
	}
	return reading{d, page, part}, err
}

// Read shows the statement of one part, or of all that are open, and lists the blocks.
func (e Env) Read(ctx context.Context, o ReadOptions) error {
	r, err := e.read(ctx, o)
	if err = cmp.Or(err, r.checkOpen()); err != nil {
		return err
	}
	for i, statement := range r.page.Statements {
		if r.wants(i + 1) {
			e.Out.Markdown(statement)
			fmt.Fprintln(e.Out)
		}
	}
	e.Out.Table(blocksTable(r.page.Blocks))
	if len(r.page.Blocks) > 0 {
		save := saveCommand(r.day, "BLOCK", cmp.Or(r.part, r.lastOpen()), "ANSWER")
		e.Out.Say(term.Faint, "\nTo save one as an example:\n  %s", save)
	}
	return nil
}

func blocksTable(blocks []Block) term.Table {
	const startWidth = 50 // columns, which fit beside the numbers
	table := term.Table{Columns: []term.Column{
		{Title: "block", Right: true}, {Title: "part", Right: true}, {Title: "lines", Right: true},
		{Title: "starts with"},
	}}
	for i, block := range blocks {
		lines := strings.Split(text.Clean(block.Text), "\n")
		start := term.Truncate(lines[0], startWidth)
		table.Add(term.Cells(strconv.Itoa(i+1), strconv.Itoa(block.Part), strconv.Itoa(len(lines)), start)...)
	}
	return table
}
