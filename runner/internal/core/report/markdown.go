package report

import (
	"strings"

	"example.com/puzzlerunner/runner/internal/core/term"
)

// MarkdownTable returns a table, without its empty columns.
func MarkdownTable(table term.Table) string {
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
			lines[2+n] += "| " + EscapeMarkdown(row[i].Text) + " "
		}
	}
	return strings.Join(lines, "|\n") + "|\n"
}

// EscapeMarkdown keeps text from acting as Markdown or HTML.
func EscapeMarkdown(text string) string {
	var escaped strings.Builder
	for _, r := range strings.ReplaceAll(term.Safe(text), "\n", " ") {
		if strings.ContainsRune("\\`*_[]<>|&~$!#", r) {
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(r)
	}
	return escaped.String()
}

// MarkdownCode returns text as a code block. It is indented, since no text can close such a block early, and a cut cannot leave it open.
func MarkdownCode(text string) string {
	var block strings.Builder
	term.NewScreen(&block).Block(term.Plain, "    ", text)
	return block.String()
}
