package web

import (
	"strings"
	"unicode"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/term"
)

// A block is a paragraph of a solver's text. A narrow screen wraps prose, and shrinks a table.
type block struct {
	Prose []span
	Table string
}

var blankLines = lazy.Compile(`\n(?:[ \t]*\n)+`)

func paragraphs(text string) []string {
	pieces := blankLines().Split(strings.Trim(text, "\n"), -1)
	return subset.Where(pieces, func(p string) bool { return strings.TrimSpace(p) != "" })
}

// explanationBlocks lays out what an answer wrote for a terminal.
func explanationBlocks(p *catalog.Puzzle, explanation string) []block {
	if len(explanation) > maxText {
		explanation = explanation[:maxText]
		if end := strings.LastIndexByte(explanation, '\n'); end > 0 { // half a row would pass for a whole one
			explanation = explanation[:end]
		}
		explanation += "\n\n… the rest is left out, since it is too long for a page."
	}
	var blocks []block
	for _, paragraph := range paragraphs(term.Safe(explanation)) {
		if canWrap(paragraph) {
			blocks = append(blocks, block{Prose: advise(p, paragraph)})
		} else {
			blocks = append(blocks, block{Table: paragraph})
		}
	}
	return blocks
}

// formatBlocks lays out a puzzle's description of its input, in which an indented paragraph is an example.
func formatBlocks(p *catalog.Puzzle) []block {
	var blocks []block
	for _, paragraph := range paragraphs(shorten(p.Format)) {
		if indent := indentOf(paragraph); indent != "" {
			blocks = append(blocks, block{Table: strings.ReplaceAll("\n"+paragraph, "\n"+indent, "\n")[1:]})
		} else {
			blocks = append(blocks, block{Prose: adviseTyped(p, paragraph)})
		}
	}
	return blocks
}

// indentOf returns the blanks that every line of a text starts with.
func indentOf(text string) string {
	indent := text[:len(text)-len(strings.TrimLeft(text, " \t"))]
	for line := range strings.Lines(text) {
		for !strings.HasPrefix(line, indent) {
			indent = indent[:len(indent)-1]
		}
	}
	return indent
}

// canWrap reports whether a text is one line, or lines of words: whether it has no columns to keep straight.
func canWrap(text string) bool {
	if !strings.Contains(text, "\n") {
		return true
	}
	if strings.Contains(text, "  ") || strings.Contains(text, "\t") || strings.Contains("\n"+text, "\n ") {
		return false
	}
	fields, words := strings.Fields(text), 0
	for _, field := range fields {
		if len(field) > 1 && strings.ContainsFunc(field, unicode.IsLetter) {
			words++
		}
	}
	return len(fields) > strings.Count(text, "\n")+1 && 2*words > len(fields)
}
