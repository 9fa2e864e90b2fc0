package cheatlist

import (
	"fmt"
	"html"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// A list is a known list, which the tests here lay out in many ways.
type list struct{ codes, names []string }

var awkwardNames = []string{
	"Moon Boots", "Alfred", "Greedo", "Yoda", "Score x10", "2x Studs", "Padmé (ROCKET suit)",
	"Mr. Freeze's Car", "Fast Build", "C-3PO",
	"HELIOS 3D", "R4-P17", "Select All", "Insert Coin", "Stud Values", "Invincibility", "Carrot wands", "Code Breaker",
}

// lists draws codes as the games have them: most mix letters and digits, and a
// few are words or numbers.
func lists(names ...string) *rapid.Generator[list] {
	return rapid.Custom(func(t *rapid.T) list {
		codes := rapid.SliceOfNDistinct(rapid.StringMatching(`[A-Z][1-9][A-Z0-9]{4}`), 4, 20, rapid.ID).Draw(t, "codes")
		for _, code := range []string{"HAHAHA", "574226", "INSERT"} {
			if rapid.Bool().Draw(t, code) {
				codes = slices.Insert(codes, rapid.IntRange(0, len(codes)).Draw(t, "place"), code)
			}
		}
		all := rapid.Permutation(slices.Concat(awkwardNames, names, awkwardNames)).Draw(t, "names")
		return list{codes, all[:len(codes)]}
	})
}

func oneOf[T any](t *rapid.T, label string, choices ...T) T {
	return rapid.SampledFrom(choices).Draw(t, label)
}

// expect fails unless the text reads as the list, with warnings only of the names that look like codes.
func (l list) expect(t *rapid.T, text string) {
	t.Helper()
	got := read(text, "", 0)
	others := filter(got.warnings, func(w string) bool {
		return !strings.Contains(w, `"HELIOS"`)
	})
	if !slices.Equal(got.codes, l.codes) || !slices.Equal(got.descriptions, l.names) || others != nil {
		t.Fatalf("%s\ngot %q\n%q\nwarnings %q, error %v", text, got.codes, got.descriptions, got.warnings, got.err)
	}
}

// columns draws an order for a table's columns, and returns its heading and rows.
func (l list) columns(t *rapid.T, quote func(string) string) (heading []string, rows [][]string) {
	extra := oneOf(t, "extra", nil, []string{"id"}, []string{"id", "cost"})
	heading = rapid.Permutation(append([]string{"code", "name"}, extra...)).Draw(t, "columns")
	firstID := oneOf(t, "first id", 1, 100001)
	for i := range l.codes {
		cells := map[string]string{
			"code": quote(l.codes[i]), "name": quote(l.names[i]), "id": fmt.Sprint(firstID + i),
			"cost": fmt.Sprint(25000 * (i + 4)),
		}
		var row []string
		for _, column := range heading {
			row = append(row, cells[column])
		}
		rows = append(rows, row)
	}
	return heading, rows
}

func (l list) asSQL(t *rapid.T) string {
	form := oneOf(t, "string", "'%s'", "N'%s'", "_utf8mb4'%s'", "E'%s'", `"%s"`,
		"'%s'::text", "CAST(N'%s' AS nvarchar(50))", "TRIM('%s')", "$$%s$$", "q'[%s]'")
	escape := oneOf(t, "escape", "''", `\'`)
	heading, rows := l.columns(t, func(s string) string {
		if strings.Contains(form, "'%s'") {
			s = strings.ReplaceAll(s, "'", escape)
		}
		return fmt.Sprintf(form, s)
	})
	identifier := oneOf(t, "identifier", "%s", "`%s`", "[%s]", `"%s"`)
	for i := range heading {
		heading[i] = fmt.Sprintf(identifier, heading[i])
	}
	target := oneOf(t, "schema", "", "dbo.") +
		oneOf(t, "table", fmt.Sprintf(identifier, "cheats"), "extras", "LEGO", "#temp")
	target += oneOf(t, "columns named", "", " ("+strings.Join(heading, ", ")+")")
	keywords := oneOf(t, "case", strings.ToUpper, strings.ToLower)
	verbs, ends := []string{"insert into ", "insert "}, []string{";\n", ";", "\n", "\nGO\n", "; -- that's it\n"}
	if len(slices.Compact(slices.Sorted(slices.Values(l.names)))) == len(l.names) { // no two rows can clash
		verbs = append(verbs, "replace into ", "insert ignore into ", "insert or replace into ")
		ends = append(ends, " ON CONFLICT (code) DO NOTHING;\n")
	}
	insert := keywords(oneOf(t, "verb", verbs...)) + target
	values := insert + keywords(oneOf(t, "values", " values ", "\nvalues\n", " values"))
	end := oneOf(t, "end", ends...)
	shape := oneOf(t, "statements",
		[3]string{
			values + "(", oneOf(t, "between rows", "),\n(", "),(", ")\n,(", "), /* more, (1) */ (",
				"), -- it's new\n(", "), # note\n("), ")" + end,
		},
		[3]string{values + "(", ")" + end + values + "(", ")" + end},
		[3]string{values + " ROW(", "), ROW(", ")" + end},
		[3]string{"(", "),\n(", ")"},
		[3]string{"SELECT * FROM (VALUES (", "), (", ")) AS t(a, b)" + end},
		[3]string{insert + " SELECT ", oneOf(t, "union", "\nUNION ALL SELECT ", " FROM dual UNION SELECT "), end},
		[3]string{"INSERT ALL INTO t VALUES (", ")\nINTO t VALUES (", ") SELECT 1 FROM dual;"})
	var tuples []string
	comma := oneOf(t, "comma", ",", ", ", ",\n  ")
	for _, row := range rows {
		tuples = append(tuples, strings.Join(row, comma))
	}
	return oneOf(t, "before", "", "BEGIN TRANSACTION;\n", "USE [Games]\nGO\nSET IDENTITY_INSERT cheats ON\n",
		"-- Bob's list\n/*!40101 SET NAMES utf8 */;\n",
		"DROP TABLE IF EXISTS old;\nCREATE TABLE old (id INT NOT NULL, x VARCHAR(20) DEFAULT 'none', "+
			"UNIQUE (x)) ENGINE=InnoDB CHARSET=latin1;\n",
		"INSERT INTO games VALUES (1, 'Batman'), (2, 'Marvel');\n") +
		shape[0] + strings.Join(tuples, shape[1]) + shape[2] +
		oneOf(t, "after", "", "\nCOMMIT;", "\nSELECT n FROM (VALUES (1), (2)) AS t(n);",
			"\nALTER TABLE cheats ADD FOREIGN KEY (g) REFERENCES games ON DELETE CASCADE;\nDROP TABLE old;")
}

func TestAListSurvivesEverySpellingOfSQL(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := lists("Han, Luke; Leia", "Rock -- Paper", "No. 1 /* fan */", "Smile :)").Draw(t, "list")
		l.expect(t, l.asSQL(t))
	})
}

func (l list) asTable(t *rapid.T) string {
	delimiter := oneOf(t, "delimiter", ",", ";", "\t", ", ")
	type form struct {
		open, between, end string
		quote              func(string) string
	}
	f := oneOf(t, "form",
		form{"", delimiter, "\n", func(s string) string { return `"` + s + `"` }},
		form{"", "\t", "\t\n", strings.Clone},
		form{"| ", " | ", " |\n", strings.Clone},
		form{" ", " │ ", "\n", strings.Clone},
		form{"|-\n| ", " || ", "\n", strings.Clone},
		form{"<tr><td>", "</td><td>", "</td></tr>\n", html.EscapeString},
		form{"<TR>\n  <TD class=a>", "</TD>\n  <TD>", "</TD>\n</TR>\n", html.EscapeString})
	heading, rows := l.columns(t, f.quote)
	if rapid.Bool().Draw(t, "headed") {
		rows = slices.Insert(rows, 0, heading)
	}
	text := oneOf(t, "title", "", "My list\n\n", "# saved on Monday, at ten\n")
	for _, row := range rows {
		text += f.open + strings.Join(row, f.between) + f.end
	}
	return text
}

func TestAListSurvivesEveryKindOfTable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := lists("Han, Luke; Leia").Draw(t, "list")
		l.expect(t, l.asTable(t))
	})
}

// asLines writes one entry on each line, but joins as many lines as it is told to.
func (l list) asLines(t *rapid.T, joined func() bool) string {
	form := oneOf(t, "entry", "%[1]s %[2]s", "%[1]s - %[2]s", "%[1]s: %[2]s", "%[2]s: %[1]s",
		"%[2]s - %[1]s", "%[2]s = %[1]s", "%[2]s (%[1]s)", "%[2]s %[1]s")
	between := oneOf(t, "between", "; ", ", ", " | ", " / ", "\t", "    ", " • ", " and ", " & ", ";")
	text := ""
	for i := range l.codes {
		if i > 0 && joined() {
			text += between
		} else if i > 0 {
			text += "\n"
		}
		text += fmt.Sprintf(form, l.codes[i], l.names[i])
	}
	return text
}

func TestEntriesMayShareALine(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := lists().Draw(t, "list")
		for i, name := range l.names {
			// After a comma, "HELIOS 3D" would be an entry too.
			l.names[i] = strings.Replace(name, "HELIOS", "Helios", 1)
		}
		text := l.asLines(t, func() bool { return rapid.Bool().Draw(t, "joined") })
		if got := read(text, "", 0); !slices.Equal(got.codes, l.codes) {
			t.Fatalf("%s\ngot %q, warnings %q, error %v", text, got.codes, got.warnings, got.err)
		}
	})
}

func TestAMistypedCodeIsNamedWithItsLine(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := lists().Draw(t, "list")
		typo := oneOf(t, "typo", "ZK4-TD", "JRB-CB", "ZK4 1TD", "ZK4-1TD", "Z_41TD", "ZK41.D",
			"ZK4?TD", "ZK41T", "ZK41TDD", "ZK41TÐ", "zk4-td", "Jrb-cb", "ZK-41-TD", "Z K 4 1 T D")
		at := rapid.IntRange(0, len(l.codes)-1).Draw(t, "at")
		l.codes[at] = typo
		text := oneOf(t, "layout", l.asSQL, l.asTable, func(t *rapid.T) string {
			return l.asLines(t, func() bool { return false })
		})(t)
		got := read(text, "", 0)
		before, _, _ := strings.Cut(text, typo)
		if row := strings.LastIndex(before, "<TR>"); row >= 0 { // a row of HTML has the line that it starts on
			before = before[:row]
		}
		line := 1 + strings.Count(before, "\n")
		said := fmt.Sprint(got.err, got.warnings)
		if !strings.Contains(said, typo) || !strings.Contains(said, fmt.Sprintf("line %d:", line)) ||
			got.err == nil && !slices.Equal(got.codes, slices.Delete(l.codes, at, at+1)) {
			t.Fatalf("%s\ngot %q, and %s", text, got.codes, said)
		}
	})
}

// Wherever a code is dropped into a list, it is taken or it is reported.
func TestNoCodeIsLostInSilence(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := lists().Draw(t, "list")
		text := oneOf(t, "layout", l.asSQL, l.asTable, func(t *rapid.T) string {
			return l.asLines(t, func() bool { return false })
		})(t)
		words := strings.SplitAfter(strings.ReplaceAll(text, " class=a", ""), " ")
		text = strings.Join(slices.Insert(words, rapid.IntRange(0, len(words)).Draw(t, "at"), " 77XQZ7 "), "")
		if got := read(text, "", 0); got.err == nil &&
			!strings.Contains(fmt.Sprint(got.codes, got.warnings), "77XQZ7") {
			t.Fatalf("%s\ngot %q, warnings %q", text, got.codes, got.warnings)
		}
	})
}
