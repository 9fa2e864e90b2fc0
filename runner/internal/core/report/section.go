// Package report turns results and timings into sections, and writes sections in each form:
// for a terminal, as Markdown, as JSON, and to GitHub Actions. Package web has the HTML form.
//
// What makes a section takes redacted results, or the audience to redact for, so a form shows all that it is given.
package report

import (
	"example.com/puzzlerunner/runner/internal/core/term"
)

// Section is a piece of a command's output, ready for any form. Its parts are shown in this order.
type Section struct {
	Title  string
	Tone   term.Tone // of the title, if that tells a verdict
	Tables []term.Table
	Chart  []Bar // the first table as a drawing, for a form that can draw
	Text   []Passage
	Notes  []Note
	Rows   []any // all that JSON shows: a line each
}

// Passage is some lines of text, which may be anything.
type Passage struct {
	Tone   term.Tone
	Indent int // in steps
	Text   string
	Prose  bool // it may be wrapped; other text keeps its lines, as code does
}

// Note is a remark at the foot of a section.
type Note struct {
	Tone   term.Tone
	Text   string
	Detail string // for the terminal only
}

// Verbatim returns a passage that keeps its lines.
func Verbatim(tone term.Tone, indent int, text string) Passage {
	return Passage{Tone: tone, Indent: indent, Text: text}
}

// Prose returns a passage that may be wrapped.
func Prose(tone term.Tone, indent int, text string) Passage {
	return Passage{Tone: tone, Indent: indent, Text: text, Prose: true}
}

// Add appends passages to the section's text.
func (s *Section) Add(passages ...Passage) { s.Text = append(s.Text, passages...) }

// Remark appends a note.
func (s *Section) Remark(tone term.Tone, text string) {
	s.Notes = append(s.Notes, Note{Tone: tone, Text: text})
}

// The kinds of column.
func left(title string) term.Column  { return term.Column{Title: title} }
func right(title string) term.Column { return term.Column{Title: title, Right: true} }
func prose(title string) term.Column { return term.Column{Title: title, Prose: true} }

func newTable(columns ...term.Column) term.Table { return term.Table{Columns: columns} }

func strong(text string) term.Cell { return term.Cell{Text: text, Tone: term.Strong} }
