package cheatlist

// SQL is read for its rows alone, so one loose grammar serves every dialect. A
// row is a list of values, in brackets or after SELECT or SET. Each value stands
// for its first string, whatever cast or function surrounds that.

import (
	"slices"
	"strings"
)

// A clause is the part of a statement that the parser is in.
type clause uint8

const (
	outside  clause = iota // no statement has begun, though bare rows may follow
	naming                 // a table, and then its columns
	values                 // rows
	ignoring               // anything that adds no rows, such as WHERE
)

// mayBeSQL spares most lists the cost of being lexed.
func mayBeSQL(text string) bool {
	text = strings.ToLower(text)
	signs := []string{"',", "')", "’,", `("`, `")`, "$$", "),", "values", "insert ", "select ", "table ", "stdin"}
	return slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(text, sign) })
}

// splitSQL fills the sheet with a text's rows. It reports whether the text says
// that it is SQL, which rows alone do not.
func (s *sheet) splitSQL(all []token) (certain bool) {
	in, table, inserting := outside, "", false
	headings := map[string][]string{}
	for tokens := all[1:]; len(tokens) > 1; {
		prev, t, next := all[len(all)-len(tokens)-1], tokens[0], tokens[1]
		startsLine := t.line > prev.line && !prev.is("in")
		var items [][]token
		switch tokens = tokens[1:]; {
		case t.is(";"):
			in, table, inserting = outside, "", false
		case t.is("insert", "replace", "merge", "into", "copy", "table"):
			in, inserting = naming, !t.is("table")
		case t.is("values", "value") && !prev.is("="):
			in, certain = values, certain ||
				next.is("(", "row") && (t.text == "VALUES" || t.text == "values" && inserting)
		case t.is("(") && next.is("values", "select") || t.is("if") && in == naming:
		case t.is("(") && in == naming:
			items, tokens = cutList(tokens, ")")
			headings[table], in = nil, ignoring
			for _, item := range filter(items, func(item []token) bool { return len(item) > 0 }) {
				headings[table] = append(headings[table], item[0].text)
			}
		case t.is("(") && (in == outside || in == values && prev.is("values", "value", "row", ",", ")") || startsLine):
			items, tokens = cutList(tokens, ")")
			s.addValues(table, headings[table], items, certain)
		case t.is("select", "exec") || t.is("set") && in == naming && inserting:
			items, tokens = cutList(tokens, ")", "from", "where", "union", "on", "into",
				"insert", "select", "exec", "go")
			s.addValues(table, headings[table], items, false)
			in = ignoring
		case t.is("from", "where", "on", "update", "delete", "create", "alter", "drop",
			"set", "declare", "use", "lock", "unlock",
			"begin", "start", "commit", "end", "go", "pragma", "with", "if", "print", "truncate", "grant", "returning"):
			in, certain = ignoring, certain || t.is("create") && next.is("table")
		case in == naming && t.words != nil:
			table = strings.ToLower(t.text)
		case in == outside && !t.quoted && !faint(t.words):
			t.role = unread
		}
	}
	return certain
}

// cutList returns the items of a list, and the tokens from its end on. The list
// ends at one of the stops, or with its statement.
func cutList(tokens []token, stops ...string) (items [][]token, rest []token) {
	for start, depth, i := 0, 0, 0; ; i++ {
		end := tokens[i].is(";") || depth == 0 && tokens[i].is(stops...)
		if end || depth == 0 && tokens[i].is(",") {
			items, start = append(items, tokens[start:i:i]), i+1
		}
		if end {
			return items, tokens[i:]
		}
		depth += count(tokens[i].is("(")) - count(tokens[i].is(")"))
	}
}

// addValues adds a row, whose values may name their own columns, as in
// code = 'QX7B2M' and 'QX7B2M' AS code. Only certain SQL has rows without strings.
func (s *sheet) addValues(table string, heading []string, items [][]token, isRow bool) {
	cells, labels := make([]*span, len(items)), make([]string, len(items))
	for i, item := range items {
		if n := len(item); n > 2 && item[1].is("=") {
			labels[i], item, heading = item[0].text, item[2:], labels
		} else if n > 2 && item[n-2].is("as") {
			labels[i], item, heading = item[n-1].text, item[:n-2], labels
		}
		cells[i] = &span{}
		if at := slices.IndexFunc(item, func(t token) bool { return t.quoted }); at >= 0 {
			cells[i], isRow = item[at].span, true
			cells[i].function = function(item)
		} else if len(item) == 1 && !item[0].is("default", "null", "true", "false") {
			cells[i] = item[0].span
		}
		cells[i].inSQL = true
	}
	if isRow {
		s.add(table, heading, cells)
	}
}

// function returns the first function or CASE of a value that does more than spell its string.
func function(value []token) *span {
	for i, t := range value[:len(value)-1] {
		calls := t.words != nil && !t.quoted && value[i+1].is("(")
		spells := t.is("cast", "convert", "trim", "ltrim", "rtrim", "upper", "lower") ||
			strings.Contains(strings.ToLower(t.text), "char")
		if calls && !spells || t.is("case") {
			return t.span
		}
	}
	return nil
}

// firstChange returns the first keyword by which running the SQL could give other codes
// than were read, or nil. Statements above the first code find no rows to change.
func (s *sheet) firstChange(tokens []token) *span {
	tables := filter(s.tables, func(t *table) bool {
		return slices.ContainsFunc(t.columns, func(c *column) bool { return c.chosen })
	})
	holdsCodes := func(t token) bool {
		return slices.ContainsFunc(tables, func(of *table) bool { return strings.EqualFold(of.name, t.text) })
	}
	mayClash, filled := slices.ContainsFunc(tables, (*table).repeatsValue), false
	filling := false // the statement has given a code
	for i := 1; i < len(tokens)-1; i++ {
		const longestDrop = 8 // tokens, as in DROP TABLE IF EXISTS db.dbo.cheats
		prev, t, next := tokens[i-1], tokens[i], tokens[i+1]
		switch {
		case slices.ContainsFunc(t.words, func(w *word) bool { return w.taken }):
			if filled, filling = true, true; t.function != nil {
				return t.function
			}
		case t.is("replace", "ignore", "conflict", "duplicate", "merge"):
			if mayClash {
				return t.span
			}
		case t.is(";", "go"):
			filling = false
		case t.is("where", "limit", "except", "intersect") && filling && !next.is("not"):
			return t.span
		case !filled:
		case prev.is("on", "for", "grant", ","): // as in ON DELETE CASCADE
		case t.is("update") && filling && prev.is("do", "key", "then"): // only rows that clash
		case t.is("update", "delete", "truncate", "rollback", "rename", "call"):
			return t.span
		case t.is("drop"):
			target, _ := cutList(append(slices.Clone(tokens[i:min(i+longestDrop, len(tokens))]), tokens[0]))
			if next.is("database", "schema", "column") || slices.ContainsFunc(slices.Concat(target...), holdsCodes) {
				return t.span
			}
		}
	}
	return nil
}

// repeatsValue reports whether rows agree in a column beside the codes, which could be their key.
func (t *table) repeatsValue() bool {
	return slices.ContainsFunc(t.columns, func(c *column) bool { return !c.chosen && c.repeats })
}
