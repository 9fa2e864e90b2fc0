package report

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"example.com/puzzlerunner/runner/internal/core/term"
)

// Write writes sections for a person, or as JSON.
func Write(screen term.Screen, asJSON bool, sections ...Section) error {
	if asJSON {
		return WriteJSON(screen, sections...)
	}
	return WriteText(screen, sections...)
}

// WriteText is the form for a person at a terminal. A failed write is the screen's to remember.
func WriteText(screen term.Screen, sections ...Section) error {
	for i, s := range sections {
		if i > 0 {
			fmt.Fprintln(screen)
		}
		s.writeText(screen)
	}
	return screen.Err()
}

func (s Section) writeText(screen term.Screen) {
	if s.Title != "" {
		screen.Note(cmp.Or(s.Tone, term.Strong), "", s.Title)
	}
	for i, table := range s.Tables {
		if i > 0 {
			fmt.Fprintln(screen)
		}
		screen.Table(table)
	}
	writePassages(screen, s.Text...)
	for _, note := range s.Notes {
		writePassages(screen, Prose(note.Tone, 1, note.Text))
		if note.Detail != "" {
			writePassages(screen, Verbatim(term.Plain, 2, note.Detail))
		}
	}
}

func writePassages(screen term.Screen, passages ...Passage) {
	for _, p := range passages {
		if indent := strings.Repeat("  ", p.Indent); p.Prose {
			screen.Note(p.Tone, indent, p.Text)
		} else {
			screen.Block(p.Tone, indent, p.Text)
		}
	}
}

// WriteJSON is the form for programs: the sections' rows, a line each.
func WriteJSON(screen term.Screen, sections ...Section) error {
	encoder := json.NewEncoder(screen)
	encoder.SetEscapeHTML(false)
	for _, s := range sections {
		for _, row := range s.Rows {
			if err := encoder.Encode(row); err != nil {
				return err
			}
		}
	}
	return nil
}
