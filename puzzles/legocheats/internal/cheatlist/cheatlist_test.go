package cheatlist

import (
	"cmp"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/puzzlerunner/puzzles/legocheats/internal/lock"
	"example.com/puzzlerunner/runner/puzzle"
)

var params = Params{Dials: puzzle.Param("list", "dials", 0, ""), Alphabet: puzzle.Param("list", "alphabet", "", "")}

func init() { _ = flag.Set("rapid.seed", "1") } // the command line can still say otherwise

// A result is what Read gave, as text.
type result struct {
	codes, descriptions, warnings []string
	err                           error
}

func read(text, symbols string, dials int) result {
	alphabet, err := lock.NewAlphabet(cmp.Or(symbols, lock.Standard))
	if err != nil {
		return result{err: err}
	}
	in := puzzle.NewInput(text)
	cheats, err := Read(in, alphabet, dials, params)
	r := result{warnings: in.Warnings(), err: err}
	for _, c := range cheats {
		r.codes, r.descriptions = append(r.codes, alphabet.Spell(c.Code)), append(r.descriptions, c.Description)
	}
	return r
}

// Each layout is a heading and a pattern, with N for a number, C for a code and
// D for a description.
var layouts = []struct{ heading, entry string }{
	{"", "{C} {D}\n"},
	{"", "{D} {C}\n"},
	{"", "{C}: {D}\n"},
	{"", "{D} = {C}\n"},
	{"", "{D}.......{C}\n"},
	{"", "{D}-{C}\n"},
	{"", "{C} – {D}\n\n"},
	{"", "• {D}\u00a0→\u00a0{C}\n"},
	{"", "- **{C}** - {D}\n"},
	{"", "* [ ] `{C}` {D}\n"},
	{"", "{N}) {C} {D}\n"},
	{"", "#{N} {C} {D}\n"},
	{"", "{N}. {D} [{C}]\n"},
	{"", "{C} ({D})\n"},
	{"", "{D} (Code: {C})\n"},
	{"", "Code: {C} - Unlocks: {D}\n"},
	{"LEGO BATMAN CHEAT CODES\n=======================\n", "{C} {D}\n"},
	{"BATMAN CHEATS\n\n", "{C} {D}\n"},
	{"Cheats for LEGO BATMAN\n\n", "{D} {C}\n"},
	{"Source: https://example.com/wiki/AB12CD/cheats\n", "{D}: {C}\n"},
	{"Posted by gamer1 on 2008-09-23\n", "> {C} - {D}\n"},
	{"Effect\tCode\n", "{D}\t{C}\n"},
	{"CODE\tEFFECT\n", "{C}\t{D}\n"},
	{"sep=,\nName,Code\n", "\"{D}\",{C}\n"},
	{"No;Cheat code;Name\n", "{N};{C};{D}\n"},
	{"| Name | Code |\n|:--|--:|\n", "| [{D}](https://example.com/XY34ZW) | {C} |\n"},
	{"{| class=\"wikitable\"\n! Name !! Code\n", "|-\n| [[{D}]] || '''{C}'''\n"},
	{"<table>\n<tr><th>Name</th><th>Code</th></tr>\n", "<tr><td>{D}</td><td><b>{C}</b></td></tr>\n"},
	{"<table>", "<tr><td>{D}</td><td>{C}</td></tr>"},
	{"[list]\n", "[*][color=#FF00AA][b]{C}[/b][/color] {D}\n"},
	{"", "\x1b[01;31m\x1b[K{C}\x1b[m\x1b[K {D}\n"},
	{"", "{D}\n{C}\n"},
	{"", "{C}\n{D}\n\n"},
	{"Name\nCode\nCost\n", "{D}\n{C}\n{N}00000\n"},
	{"MARVEL SUPER HEROES\n", "{C} {D}\n"},
	{"", "Name: {D}\nCode: {C}\n\n"},
	{"", "{C} - {D}, "},
	{"", "{D}: {C}; "},
	{"[\n", "  {\"code\": \"{C}\", \"name\": \"{D}\"},\n"},
	{"[", "{\"name\":\"{D}\",\"code\":\"{C}\"},"},
	{"cheats:\n", "  - code: {C}\n    name: {D}\n"},
}

func layOut(heading, entry string, codes, descriptions []string) string {
	var text strings.Builder
	text.WriteString(heading)
	for i, code := range codes {
		text.WriteString(strings.NewReplacer("{N}", fmt.Sprint(i+1), "{C}", code, "{D}",
			descriptions[i]).Replace(entry))
	}
	return text.String()
}

func TestEveryLayoutGivesTheCodesAndDescriptions(t *testing.T) {
	codes := []string{"QX7B2M", "HAHAHA", "574226", "P9OWL0", "LT40ZK", "B4T5UP", "ZZ9PLZ", "MNB4R5"}
	descriptions := []string{
		"Moon Boots", "Alfred", "2x Studs", "HELIOS 3D", "Padmé (ROCKET suit)", "R4-P17", "Mr. Freeze's Car", "4-LOM",
	}
	for _, l := range layouts {
		text := layOut(l.heading, l.entry, codes, descriptions)
		if got := read(text, "", 0); !slices.Equal(got.codes, codes) || !slices.Equal(got.descriptions, descriptions) {
			t.Errorf("%s\ngot %q %q, error %v", text, got.codes, got.descriptions, got.err)
		}
	}
}

func TestRandomCodesAreFoundInEveryLayout(t *testing.T) {
	names := []string{
		"Alfred", "Greedo", "Yoda", "Score x10", "Batgirl", "Fast Build", "C-3PO",
		"Stud Magnet", "Invincibility", "AT-AT",
	}
	rapid.Check(t, func(t *rapid.T) {
		pattern := fmt.Sprintf("[A-Z][0-9][A-Z0-9]{%d}", rapid.IntRange(4, 6).Draw(t, "rest"))
		codes := rapid.SliceOfNDistinct(rapid.StringMatching(pattern), 3, 30, rapid.ID).Draw(t, "codes")
		descriptions := rapid.SliceOfN(rapid.SampledFrom(names), len(codes), len(codes)).Draw(t, "descriptions")
		l := rapid.SampledFrom(layouts).Draw(t, "layout")
		text := layOut(l.heading, l.entry, codes, descriptions)
		if got := read(text, "", 0); !slices.Equal(got.codes, codes) {
			t.Fatalf("%s\ngot %q, error %v", text, got.codes, got.err)
		}
	})
}

// A listCase is a text, and what it must be read as.
type listCase struct {
	name, text, alphabet string
	dials                int
	codes                string
	names                string // parted by slashes; not checked if empty
	warned               []int  // lines
}

func checkLists(t *testing.T, cases []listCase) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			got := read(c.text, c.alphabet, c.dials)
			warned := make([]int, len(got.warnings))
			for i, w := range got.warnings {
				_, _ = fmt.Sscanf(w, "line %d", &warned[i]) // one without a line stays 0
			}
			if names := strings.Join(got.descriptions, "/"); c.names != "" && names != c.names {
				t.Errorf("got the names %s, want %s", names, c.names)
			}
			if strings.Join(got.codes, " ") != c.codes || !slices.Equal(warned, c.warned) {
				t.Errorf("got %q, warnings %q, error %v; want %s, warnings on lines %v", got.codes,
					got.warnings, got.err, c.codes, c.warned)
			}
		})
	}
}

func TestAwkwardLists(t *testing.T) {
	checkLists(t, []listCase{
		{name: "one code", text: "HAHAHA", codes: "HAHAHA", warned: []int{1}},
		{name: "one code and a name", text: "HAHAHA Greedo", codes: "HAHAHA"},
		{name: "one name and a code", text: "Greedo HAHAHA", codes: "HAHAHA"},
		{name: "two on a line", text: "QX7B2M, HAHAHA", codes: "QX7B2M HAHAHA"},
		{name: "two with descriptions on a line", text: "QX7B2M - Moon Boots, P9OWL0 - Greedo", codes: "QX7B2M P9OWL0"},
		{name: "a grid", text: "QX7B2M HAHAHA\n574226 P9OWL0\nLT40ZK", codes: "QX7B2M HAHAHA 574226 P9OWL0 LT40ZK"},
		{
			name: "labelled rows", text: "Extras: QX7B2M, HAHAHA\nCharacters: 574226, P9OWL0, LT40ZK",
			codes: "QX7B2M HAHAHA 574226 P9OWL0 LT40ZK",
		},
		{name: "a row of words", text: "WOOKIEE SIDIOUS LIFEDAY", codes: "WOOKIEE SIDIOUS LIFEDAY"},
		{name: "a JSON array", text: `["QX7B2M","HAHAHA","574226","ABCDEF"]`, codes: "QX7B2M HAHAHA 574226 ABCDEF"},
		{name: "shouted names", text: "QX7B2M ALFRED\nP9OWL0 GREEDO\nHAHAHA BATMAN", codes: "QX7B2M P9OWL0 HAHAHA"},
		{
			name: "shouted names first", text: "ALFRED QX7B2M\nGREEDO P9OWL0\nBATMAN HAHAHA",
			codes: "QX7B2M P9OWL0 HAHAHA",
		},
		{name: "a heading settles it", text: "Name Code\nALFRED HAHAHA\nGREEDO HOHOHO", codes: "HAHAHA HOHOHO"},
		{
			name: "a heading picks the column", text: "Part,Name,Code\nSW0123,Joker,HAHAHA\nSW0456,Greedo,P9OWL0",
			codes: "HAHAHA P9OWL0", warned: []int{2, 3},
		},
		{
			name: "prices", text: "Joker\tHAHAHA\t250000\nGreedo\tP9OWL0\t100000\nBoots\tQX7B2M\t500000",
			codes: "HAHAHA P9OWL0 QX7B2M",
		},
		{
			name: "a table in two halves", text: "Name|Code|Name|Code\nJoker|HAHAHA|Boots|QX7B2M\n" +
				"Greedo|P9OWL0|Yoda|LT40ZK", codes: "HAHAHA QX7B2M P9OWL0 LT40ZK",
		},
		{
			name: "a break in a cell", text: "Name,Code\n\"Moon\nBoots\",QX7B2M\nJoker,HAHAHA\nJoker,HAHAHA",
			codes: "QX7B2M HAHAHA", warned: []int{5},
		},
		{
			name: "two codes in most cells", text: "Name|Code\nBoots|QX7B2M / HAHAHA\n" +
				"Heads|ZK41TD / JRBDCB\nStuds|574226", codes: "QX7B2M HAHAHA ZK41TD JRBDCB 574226",
		},
		{
			name: "a break in a Markdown cell", text: "| Name | Code |\n|--|--|\n| Boots | QX7B2M<br>HAHAHA |\n" +
				"| Heads | ZK41TD, JRBDCB |\n| Studs | 574226 |", codes: "QX7B2M HAHAHA ZK41TD JRBDCB 574226",
		},
		{
			name: "names in capitals after the codes",
			text: "QX7B2M HELIOS 3D\nP9OWL0 Padme (ROCKET suit)\nLT40ZK Yoda", codes: "QX7B2M P9OWL0 LT40ZK",
			warned: []int{1},
		},
		{
			name: "names in capitals before the codes",
			text: "SHIELD Staff Car - QX7B2M\nGreedo - P9OWL0\nYoda - LT40ZK", codes: "QX7B2M P9OWL0 LT40ZK",
			warned: []int{1},
		},
		{
			name: "stray quotes", text: "QX7B2M,\"Moon Boots\nHAHAHA,Joker\nP9OWL0,\"Greedo\"",
			codes: "QX7B2M HAHAHA P9OWL0",
		},
		{
			name: "prose", text: "Enter QX7B2M to unlock Alfred.\nEnter HAHAHA to unlock the Joker.",
			codes: "QX7B2M HAHAHA",
		},
		{
			name: "notes after the code", text: "Moon Boots - QX7B2M (free play)\nJoker - HAHAHA\n" +
				"Greedo - P9OWL0 [1]\nYoda - LT40ZK", codes: "QX7B2M HAHAHA P9OWL0 LT40ZK",
		},
		{
			name: "one note after the code", text: "A - QX7B2M\nB - HAHAHA\nC - P9OWL0 (free play)\nD - LT40ZK\n" +
				"E - B4T5UP\nF - ZZ9PLZ", codes: "QX7B2M HAHAHA P9OWL0 LT40ZK B4T5UP ZZ9PLZ",
		},
		{
			name: "two sources", text: "QX7B2M Moon Boots\nP9OWL0 Greedo\n\nYoda: LT40ZK\nBat: B4T5UP\nJoker: HAHAHA",
			codes: "QX7B2M P9OWL0 LT40ZK B4T5UP HAHAHA",
		},
		{
			name: "section headings", text: "EXTRAS\nQX7B2M Moon Boots\nVEHICLES\nHAHAHA Van\nP9OWL0 Bike",
			codes: "QX7B2M HAHAHA P9OWL0", warned: []int{1, 3},
		},
		{
			name: "section headings in a bare list", text: "EXTRAS:\nQX7B2M\nHAHAHA\n\nVEHICLES\nP9OWL0",
			codes: "QX7B2M HAHAHA P9OWL0", warned: []int{1, 5},
		},
		{
			name: "a heading as long as a bare code", text: "EXTRAS\nQX7B2M\nHAHAHA\n\nHEROES\nP9OWL0",
			codes: "QX7B2M HAHAHA P9OWL0", warned: []int{1, 5},
		},
		{
			name: "the maker's name in a title", text: "LEGO Star Wars\nQX7B2M Boots\nP9OWL0 Greedo",
			codes: "QX7B2M P9OWL0",
		},
		{
			name: "a row announced as codes", text: "Codes: QX7B2M, HAHAHA, 574226, P9OWL0",
			codes: "QX7B2M HAHAHA 574226 P9OWL0",
		},
		{
			name: "a row in a sentence", text: "Try QX7B2M, HAHAHA, HOHOHO, 574226, P9OWL0 and LT40ZK today",
			codes: "QX7B2M HAHAHA HOHOHO 574226 P9OWL0 LT40ZK",
		},
		{
			name: "a named JSON array", text: `{"codes": ["HAHAHA", "QX7B2M", "574226", "P9OWL0"]}`,
			codes: "HAHAHA QX7B2M 574226 P9OWL0",
		},
		{
			name: "a title in capitals", text: "BATMAN: THE VIDEOGAME\n\nQX7B2M Boots\nHAHAHA Joker\nP9OWL0 Greedo",
			codes: "QX7B2M HAHAHA P9OWL0", warned: []int{1},
		},
		{
			name: "headings in capitals", text: "**MARVEL SUPER HEROES**\nQX7B2M Boots\n" +
				"GOTHAM CHARACTERS:\nP9OWL0 Greedo", codes: "QX7B2M P9OWL0", warned: []int{1, 3},
		},
		{
			name: "entries in capitals", text: "HAHAHA HELIOS 3D\nQX7B2M Boots\nRAVKRT JOKER\n" +
				"P9OWL0 Greedo\n\nHOHOHO AT-AT", codes: "HAHAHA QX7B2M RAVKRT P9OWL0 HOHOHO", warned: []int{1},
		},
		{
			name: "a list in capitals", text: "SECRET CHARACTERS\n\nPE7FGD TX-20\n\nRZ5HUV R2-D2\n\nEDENEC GIANT ROBOT",
			codes: "PE7FGD RZ5HUV EDENEC", warned: []int{1},
		},
		{
			name: "prices beside codes in letters",
			text: "Joker\thahaha\t100000\nRobin\travkrt\t200000\nBoots\tqx7b2m\t300000", codes: "HAHAHA RAVKRT QX7B2M",
		},
		{name: "only round codes", text: "100000\n200000\n300000", codes: "100000 200000 300000"},
		{
			name: "labelled prices", text: "code: HAHAHA\ncost: 250000\nname: Joker\ncode: QX7B2M\n" +
				"cost: 100000\nname: Boots", codes: "HAHAHA QX7B2M", warned: []int{2, 5},
		},
		{
			name:  "prices on lines of their own",
			text:  "Joker\nHAHAHA\n250000\nRobin\nQX7B2M\n100000\nBane\nP9OWL0\n50000",
			codes: "HAHAHA QX7B2M P9OWL0", warned: []int{3, 6, 9},
		},
		{
			name: "round codes in a bare list", text: "100000\nQX7B2M\n200000\n000000",
			codes: "100000 QX7B2M 200000 000000",
		},
		{
			name: "a price after a word", text: "Boots - QX7B2M\nJoker - HAHAHA - 250000\nGreedo - P9OWL0",
			codes: "QX7B2M HAHAHA P9OWL0",
		},
		{
			name: "a shouted note after a word", text: "Boots - QX7B2M\nJoker - HAHAHA (SECRET)\nGreedo - P9OWL0",
			codes: "QX7B2M HAHAHA P9OWL0", warned: []int{2},
		},
		{
			name: "a user after a word", text: "Boots - QX7B2M\nJoker - HAHAHA (thanks dave99)\nGreedo - P9OWL0",
			codes: "QX7B2M HAHAHA P9OWL0", warned: []int{2},
		},
		{
			name: "credits", text: "Thanks to mike99\nBoots: QX7B2M\nGreedo: P9OWL0\nYoda: LT40ZK\nBat: B4T5UP\n" +
				"Submitted by: dave99", codes: "QX7B2M P9OWL0 LT40ZK B4T5UP", warned: []int{1, 6},
		},
		{
			name: "a sure code in small letters", text: "QX7B2M Boots\nzaq637 Robin\nP9OWL0 Greedo",
			codes: "QX7B2M ZAQ637 P9OWL0",
		},
		{
			name: "alternatives in letters", text: "Boots - QX7B2M\nRobin - ZAQ637 or RAVKRT\nGreedo - P9OWL0\n" +
				"Yoda - LT40ZK, HOHOHO", codes: "QX7B2M ZAQ637 P9OWL0 LT40ZK HOHOHO", warned: []int{2},
		},
		{
			name: "shouted names in a column", text: "QX7B2M,ALFRED\nP9OWL0,GREEDO\nLT40ZK,YODA",
			codes: "QX7B2M P9OWL0 LT40ZK",
		},
		{
			name: "small names on lines of their own", text: "Name\nCode\njoker\nhahaha\nalfred\nqx7b2m\nbane\np9owl0",
			codes: "HAHAHA QX7B2M P9OWL0", warned: []int{0},
		},
		{
			name: "shouted names on lines of their own", text: "JOKER\nHAHAHA\nALFRED\nQX7B2M\nBANE\nP9OWL0",
			codes: "HAHAHA QX7B2M P9OWL0", warned: []int{0},
		},
		{
			name: "headings that fall in turn", text: "GOTHAM:\nQX7B2M\nHAHAHA\nP9OWL0\nVEHICLES\nLT40ZK",
			codes: "QX7B2M HAHAHA P9OWL0 LT40ZK", warned: []int{1, 5},
		},
		{
			name: "two columns, names first", text: "Moon Boots QX7B2M    Joker HAHAHA\n" +
				"Bane ZAQ637    Greedo P9OWL0\nPadme LT40ZK   Robin MNB4R5",
			codes: "QX7B2M HAHAHA ZAQ637 P9OWL0 LT40ZK MNB4R5",
		},
		{
			name: "two columns, codes first", text: "QX7B2M - Boots\tHAHAHA - Joker\n" +
				"ZAQ637 - Bane\tP9OWL0 - Greedo\nLT40ZK - Padme\tMNB4R5 - Robin",
			codes: "QX7B2M HAHAHA ZAQ637 P9OWL0 LT40ZK MNB4R5",
		},
		{
			name: "a title over a bare list", text: "Batman\nQX7B2M\nHAHAHA\nP9OWL0",
			codes: "QX7B2M HAHAHA P9OWL0", warned: []int{1},
		},
		{
			name: "some without descriptions", text: "QX7B2M Moon Boots\nP9OWL0\nHAHAHA\nLT40ZK Yoda",
			codes: "QX7B2M P9OWL0 HAHAHA LT40ZK",
		},
		{
			name: "a missing code", text: "Boots - QX7B2M\nDroid HELIOS\nGreedo - ???\nYoda - LT40ZK",
			codes: "QX7B2M LT40ZK", warned: []int{2, 3},
		},
		{
			name: "a code in a note", text: "QX7B2M Boots\nP9OWL0 Greedo\nLT40ZK Yoda\nI hear AB12CD is fake",
			codes: "QX7B2M P9OWL0 LT40ZK", warned: []int{4},
		},
		{
			name: "an alternative", text: "QX7B2M or AB12CD Boots\nP9OWL0 Greedo\nLT40ZK Yoda",
			codes: "QX7B2M P9OWL0 LT40ZK", warned: []int{1},
		},
		{name: "a code commented out", text: "# cheats\nQX7B2M\n// P9OWL0", codes: "QX7B2M", warned: []int{3}},
		{
			name: "a code in pieces", text: "QX7B2M Boots\nP9O-WL0 Greedo\nLT40ZK Yoda",
			codes: "QX7B2M LT40ZK", warned: []int{2},
		},
		{
			name: "a code that a spreadsheet took for a number", text: "QX7B2M,Boots\n1.23E+47,Greedo\nLT40ZK,Yoda",
			codes: "QX7B2M LT40ZK", warned: []int{2},
		},
		{name: "any case", text: "Qx7b2m Boots\nHahaha Joker\np9owl0 Greedo", codes: "QX7B2M HAHAHA P9OWL0"},
		{
			name: "one code in small letters", text: "QX7B2M Boots\nhahaha Joker\nP9OWL0 Greedo",
			codes: "QX7B2M HAHAHA P9OWL0",
		},
		{
			name: "a remark in small letters", text: "QX7B2M Boots\nplease tell me of others\nP9OWL0 Greedo",
			codes: "QX7B2M P9OWL0", warned: []int{2},
		},
		{
			name: "only words", text: "wookiee Chewbacca\nsidious Emperor Palpatine",
			dials: 7, codes: "WOOKIEE SIDIOUS",
		},
		{name: "wide letters and invisible marks", text: "ＱＸ７Ｂ２Ｍ\nP9O\u200bWL0", codes: "QX7B2M P9OWL0"},
		{name: "a repeat in another case", text: "QX7B2M\nqx7b2m", codes: "QX7B2M", warned: []int{2}},
		{
			name: "a chosen length", text: "QX7B2M Boots\n6LK78NN9 Kitty\nP9OWL0 Greedo",
			dials: 8, codes: "6LK78NN9", warned: []int{1, 3},
		},
		{
			name: "a chosen length among words", text: "QX7B2M Boots\nWOOKIEE Chewie\nP9OWL0 Greedo",
			dials: 7, codes: "WOOKIEE", warned: []int{1, 3},
		},
		{name: "one dial", text: "M\n5\nB", codes: "M 5 B"},
		{name: "two dials", text: "AB one\nC3 two\n99 three", codes: "AB C3 99"},
		{name: "three dials", text: "A1B Alfred\nXYZ Greedo\n123 Batman", codes: "A1B XYZ 123"},
		{name: "a bicycle lock", text: "1. Shed 0420\n2. Gate 9911", alphabet: "0123456789", codes: "0420 9911"},
		{name: "bits", text: "0101 Extra 1\n1100 Extra 2\n1111 Extra 10", alphabet: "01", codes: "0101 1100 1111"},
		{name: "small letters", text: "abca first\ncabb second", alphabet: "abc", codes: "abca cabb"},
		{name: "both cases", text: "aAbB One\nAbab Two\nbbbb Three", alphabet: "abAB", codes: "aAbB Abab bbbb"},
		{name: "arrows", text: "Lives: ↑↑↓↓←→\nAmmo: ←→←→↑↑", alphabet: "↑→↓←", codes: "↑↑↓↓←→ ←→←→↑↑"},
		{name: "a keypad", text: "#12* Door\n0#0# Safe", alphabet: "0123456789*#", codes: "#12* 0#0#"},
	})
}

func TestFaultyListsAreRefused(t *testing.T) {
	var tooMany strings.Builder
	for i := range MaxCodes + 1 {
		fmt.Fprintf(&tooMany, "Q%05d\n", i)
	}
	for _, c := range []struct{ name, text, alphabet, want string }{
		{"nothing", "", "", "found no codes"},
		{"only comments", "# cheats", "", "found no codes"},
		{"only a heading", "Code,Effect", "", "found no codes"},
		{"only a heading of short words", "id,code,name,cost", "", "found no codes"},
		{"prose", "It was a dark and stormy night.\nThe rain fell in torrents.\nI ran.", "", "found no codes"},
		{"a greeting", "hello world", "", "found no codes"},
		{"a sentence", "there is nothing to be found in this sentence", "", "found no codes"},
		{"mixed lengths", "QX7B2M\nLEWR7WM\nP9OWL0", "", "LEWR7WM (line 2); correct them, or use --param dials=6"},
		{"mixed lengths of letters", "ABCDEF\nABCDEFG\nHAHAHA", "", "ABCDEFG (line 2)"},
		{"mixed lengths with a word first", "WOOKIEE Chewbacca\nQX7B2M Boots\nP9OWL0 Greedo", "", "WOOKIEE (line 1)"},
		{"mixed lengths on a line", "QX7B2M, LEWR7WM, P9OWL0, HAHAHA", "", "LEWR7WM (line 1)"},
		{"mixed lengths set off otherwise", "QX7B2M Boots\nLEWR7WM - Dooku\nP9OWL0 Greedo", "", "LEWR7WM (line 2)"},
		{"a lost leading zero", "QX7B2M,Boots\n74226,Studs\nP9OWL0,Greedo", "", "74226 (line 2)"},
		{"two columns of words", "ALFRED HAHAHA\nGREEDO HOHOHO", "",
			"first word of each line: ALFRED, GREEDO\n  the last word of each line: HAHAHA, HOHOHO"},
		{"two columns of codes", "QX7B2M Boots SW0123\nP9OWL0 Greedo SW0456", "", "two ways"},
		{"two columns of codes in SQL", "INSERT INTO t VALUES ('SW0123', 'QX7B2M', 'Boots');",
			"", "column 1: SW0123\n  column 2: QX7B2M"},
		{"two columns of codes in CSV", "SW0123,QX7B2M,Boots\nSW0456,P9OWL0,Greedo", "", "two ways"},
		{"SQL without rows", "CREATE TABLE cheats (\nCODE CHAR(6)\n);\nCOMMIT;", "", "found no codes"},
		{"SQL without codes", "INSERT INTO t VALUES (1, 'Moon Boots');\nINSERT INTO t VALUES (2, 'Big Heads');",
			"", "found no codes"},
		{"a Cyrillic letter", "QX7B2M\nР9OWL0\nLT40ZK", "", `line 2: in Р9OWL0, '\u0420' is not on the dials`},
		{"another alphabet", "ABCDEF\nQX7B2M", "ABCDEF", "line 2: in QX7B2M, 'Q' is not on the dials"},
		{"the wrong alphabet", "QX7B2M Boots\nP9OWL0 Greedo", "0123456789",
			"line 1: in QX7B2M, 'Q' is not on the dials"},
		{"too many codes", tooMany.String(), "", "line 20001: the list is over the limit of 20000 codes"},
		{"too many words", strings.Repeat("a ", maxPieces+1), "", "words and separators; split it"},
		{"too many bytes", strings.Repeat("a", maxBytes+1), "", "in 16 MiB"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := read(c.text, c.alphabet, 0); got.err == nil || !strings.Contains(got.err.Error(), c.want) {
				t.Errorf("got %.80q, error %v; want an error with %q", got.codes, got.err, c.want)
			}
		})
	}
}

func TestDescriptionsKeepTheirOwnPunctuation(t *testing.T) {
	for _, description := range []string{
		"<script>alert(1)</script>", "<b>Bold</b> & more", `<img src=x onerror="alert(1)">`, "(Classic) Vader", "Boom!",
		`The "Joker"`, `"Mad" Hatter`, `Say "hi" twice`, "100% done", "Bats [DS only]",
		"Han, Luke; Leia", "Gordon Jr.", "\x1b[2JWiped", "2 Face",
	} {
		if got := read("QX7B2M "+description+"\nP9OWL0 Greedo", "", 0); got.err != nil ||
			got.descriptions[0] != description {
			t.Errorf("%q came out as %q, error %v", description, got.descriptions, got.err)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, l := range layouts {
		f.Add(layOut(l.heading, l.entry, []string{"QX7B2M", "HAHAHA"}, []string{"Padmé (x2)", "Greedo"}), "", 0)
	}
	f.Add("CREATE TABLE t (code char(6));\nINSERT t SET code=N'QX7B2M'; /* x */ SELECT 'a' AS b;\n"+
		"COPY t FROM stdin;\nHAHAHA\n\\.", "", 0)
	f.Add("#12*,\"a\nb\"\n0#0#,c", "0123456789*#", 4)
	f.Fuzz(func(t *testing.T, text, symbols string, dials int) {
		dials = max(dials, 0) % (lock.MaxDials + 1)
		got := read(text, symbols, dials)
		if (got.err == nil) == (len(got.codes) == 0) {
			t.Fatalf("got %q with error %v", got.codes, got.err)
		}
		for i, code := range got.codes {
			if length := len([]rune(code)); length != cmp.Or(dials, len([]rune(got.codes[0]))) ||
				slices.Contains(got.codes[:i], code) {
				t.Fatalf("code %q is a repeat or a misfit among %q", code, got.codes)
			}
		}
	})
}
