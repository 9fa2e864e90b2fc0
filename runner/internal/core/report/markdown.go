package report

import (
	"net/url"
	"strings"

	"example.com/puzzlerunner/runner/internal/core/term"
)

// Markdown is the form for GitHub: a README, or a job's summary.
func Markdown(sections ...Section) string {
	var blocks []string
	for _, s := range sections {
		if s.Title != "" {
			blocks = append(blocks, "**"+escapeMarkdown(s.Title)+"**\n")
		}
		for _, table := range s.Tables {
			blocks = append(blocks, markdownTable(table))
		}
		for _, p := range s.Text {
			blocks = append(blocks, markdownPassage(p))
		}
		var notes strings.Builder
		for _, note := range s.Notes {
			notes.WriteString("- " + escapeMarkdown(note.Text) + "\n")
		}
		if notes.Len() > 0 {
			blocks = append(blocks, notes.String())
		}
	}
	return strings.Join(blocks, "\n")
}

// markdownPassage returns a paragraph or a code block. The block is indented, not
// fenced, so that no text can close it early, and a cut cannot leave it open.
func markdownPassage(p Passage) string {
	if p.Prose {
		return escapeMarkdown(p.Text) + "\n"
	}
	var block strings.Builder
	term.NewScreen(&block).Block(term.Plain, "    ", p.Text)
	return block.String()
}

// markdownTable returns a table, without its empty columns.
func markdownTable(table term.Table) string {
	lines := make([]string, 2+len(table.Rows))
	for i, column := range table.Columns {
		if table.IsEmpty(i) {
			continue
		}
		rule := "|---"
		if column.Right {
			rule += ":"
		}
		title := []rune(column.Title + " ")
		lines[0] += "| " + strings.ToUpper(string(title[0])) + string(title[1:])
		lines[1] += rule
		for n, row := range table.Rows {
			lines[2+n] += "| " + markdownCell(row[i]) + " "
		}
	}
	return strings.Join(lines, "|\n") + "|\n"
}

func markdownCell(cell term.Cell) string {
	if cell.Link == "" {
		return escapeMarkdown(cell.Text)
	}
	steps := strings.Split(cell.Link, "/")
	for i, step := range steps {
		steps[i] = strings.ReplaceAll(url.QueryEscape(step), "+", "%20")
	}
	return "[" + escapeMarkdown(cell.Text) + "](" + strings.Join(steps, "/") + ")"
}

// escapeMarkdown keeps text from acting as Markdown or HTML.
func escapeMarkdown(text string) string {
	var escaped strings.Builder
	for _, r := range strings.ReplaceAll(term.Safe(text), "\n", " ") {
		if strings.ContainsRune("\\`*_[]<>|&~$!#", r) {
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(r)
	}
	return escaped.String()
}
