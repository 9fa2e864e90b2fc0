package report

import (
	"fmt"
	"io"
	"strings"

	"example.com/puzzlerunner/runner/internal/core/term"
)

// Section is a view of some timings, ready to show in any of three forms.
type Section struct {
	Title  string
	Tables []term.Table
	Notes  []Note
	Rows   []any // what JSON shows: a line each
}

// Note is a remark under a section's tables.
type Note struct {
	Tone   term.Tone
	Text   string
	Detail string // for the terminal only
}

// Terminal writes the section for a person.
func (s Section) Terminal(screen term.Screen) {
	screen.Note(term.Strong, "", s.Title)
	for i, table := range s.Tables {
		if i > 0 {
			fmt.Fprintln(screen)
		}
		screen.Table(table)
	}
	for _, note := range s.Notes {
		screen.Note(note.Tone, "  ", note.Text)
		if note.Detail != "" {
			screen.Block(term.Plain, "    ", note.Detail)
		}
	}
}

// JSON writes the section's rows, a line each.
func (s Section) JSON(w io.Writer) error {
	for _, row := range s.Rows {
		if err := JSONLine(w, row); err != nil {
			return err
		}
	}
	return nil
}

// Markdown returns some sections as GitHub's Markdown.
func Markdown(sections []Section) string {
	blocks := make([]string, len(sections))
	for i, section := range sections {
		blocks[i] = section.Markdown()
	}
	return strings.Join(blocks, "\n")
}

// Markdown returns the section as GitHub's Markdown.
func (s Section) Markdown() string {
	var blocks []string
	if s.Title != "" {
		blocks = append(blocks, "**"+EscapeMarkdown(s.Title)+"**\n")
	}
	for _, table := range s.Tables {
		blocks = append(blocks, MarkdownTable(table))
	}
	var notes strings.Builder
	for _, note := range s.Notes {
		notes.WriteString("- " + EscapeMarkdown(note.Text) + "\n")
	}
	if notes.Len() > 0 {
		blocks = append(blocks, notes.String())
	}
	return strings.Join(blocks, "\n")
}
