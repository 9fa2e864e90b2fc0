package cheatlist

import (
	"slices"
	"strings"
)

// Each alternative has one group, which holds the token's text. What is unclosed
// runs to the end. A quote inside a string may be doubled, follow a backslash
// (but not in 'C:\'), or be an apostrophe that nobody escaped. A # between two
// words is no comment, but marks a temporary table.
const (
	sqlComment = `(?:--|//|#|\brem )([^\n]*)|/\*((?:/\*[^*]*\*/|.)*?)(?:\*/|$)`
	sqlString  = `(?:[ne]|u&|_\w+)?['‘]((?:''|\\\\|\\'[^,)]|['’]\pL|[^'’])*)['’]?|["“]((?:""|\\.|[^"”])*)["”]?` +
		`|q'\[(.*?)(?:\]'|$)|\$\$(.*?)(?:\$\$|$)`
	sqlWord = `([\pL\pN_]+(?:'\pL*)?)(?:[ .]##?\b)?|([(),;=])`

	lastCommentGroup, lastStringGroup = 2, 6
)

var (
	sqlToken = pattern(`(?is)` + sqlComment + `|` + sqlString + `|` + sqlWord)
	copyData = pattern(`(?is)from stdin[^\n]*\n.*?(?:\n\\\.|$)`)
)

// A token is a string, a word or a mark.
type token struct {
	*span
	quoted bool
}

// is reports whether the token is one of the keywords or marks, in any case.
func (t token) is(texts ...string) bool {
	return !t.quoted && slices.ContainsFunc(texts, func(s string) bool { return strings.EqualFold(s, t.text) })
}

// lex cuts SQL of any dialect into tokens, with semicolons at both ends. Comments
// are left to the audit, and the data after PostgreSQL's COPY becomes VALUES.
func (s *sheet) lex(text string) []token {
	text = copyData().ReplaceAllStringFunc(text, func(block string) string {
		_, rows, _ := strings.Cut(block, "\n")
		asTuples := strings.NewReplacer("\n\\.", "')\n;", "\n", "'),\n('", "\t", "','", "'", "''")
		return "VALUES\n('" + asTuples.Replace(rows)
	})
	unescape := strings.NewReplacer(`''`, `'`, `""`, `"`, `\'`, `'`, `\"`, `"`, `\\`, `\`)
	line, tokens := 1, []token{{span: &span{text: ";"}}}
	for m := sqlToken().FindStringSubmatchIndex(text); m != nil; m = sqlToken().FindStringSubmatchIndex(text) {
		group := 1 + slices.IndexFunc(m[2:], func(i int) bool { return i >= 0 })/2
		switch body, at := text[m[2*group]:m[2*group+1]], line+strings.Count(text[:m[0]], "\n"); {
		case group <= lastCommentGroup:
			for i, part := range strings.Split(body, "\n") {
				s.cell(at+i, explained, part)
			}
		case group <= lastStringGroup:
			tokens = append(tokens, token{s.cell(at, entry, unescape.Replace(body)), true})
		default:
			t := token{span: s.cell(at, syntax, body)}
			if tokens = append(tokens, t); anySure(t.words) && t.words[0].style == capitals {
				t.role = unread
			}
		}
		line, text = line+strings.Count(text[:m[1]], "\n"), text[m[1]:]
	}
	return append(tokens, tokens[0], tokens[0])
}
