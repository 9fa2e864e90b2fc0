package wordbrain

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"example.com/puzzlerunner/runner/puzzle"
)

var waysToWritePiano = []string{
	"rfp\noni\nata\n5 4",
	"RFP\r\nOnI\r\nATA\r\n5,4\r\n",
	"r f p\no n i\na t a\n5 4",
	"  r, f, p\n  o, n, i\n  a, t, a\n  5, 4  ",
	"r\tf\tp\no\tn\ti\na\tt\ta\n5\t4\t",
	"\"r\";\"f\";\"p\"\n\"o\";\"n\";\"i\"\n;;\n\"a\";\"t\";\"a\"\n5;4;",
	"R,F,P,O,N,I,A,T,A\n5 4",
	"rfponiata\n***** ____",
	"rfp / oni / ata\n????? 4",
	"# level 1\n\nrfp # top\noni\n\nata\n\n5\u00a04\u200b # lengths\n# end",
	"\trfp\noni\nata\n5 4",
	"\tr,\tf,\tp\n\to,\tn,\ti\n\ta,\tt,\ta\n5 4",
	"| r | f | p |\n|---|:-:|---|\n| o | n | i |\n| a | t | a |\n5 4",
	"+-+-+-+\n|r|f|p|\n|o|n|i|\n|a|t|a|\n+-+-+-+\n5 4",
	"┌─┬─┬─┐\n│r│f│p│\n│o│n│i│\n│a│t│a│\n└─┴─┴─┘\n5 4",
	"rfp\noni\nata 5 4",
	"```text\nrfp\noni\nata\n5 4\n```",
	"sep=;\nr;f;p\no;n;i\na;t;a\n5;4",
	"RFPONIATA 5 4",
	"rfp-oni-ata 5-4",
	"RFPONIATA(5-4)",
	"rfponiata - 5 + 4",
	"rfponiata: _____ ____",
	"rfp/oni/ata 5,4",
	"rfp/oni/ata/5/4",
	"r f p o n i a t a ***** 4",
	"R,F,P,O,N,I,A,T,A,5,4",
	"['rfp', 'oni', 'ata'], [5, 4]",
	"[5;4] rfponiata",
	"5 4\nrfp\noni\nata",
	"5,4: rfp/oni/ata",
	"***** 4\nrfponiata",
	"3\nr f p\no n i\na t a\n5 4",
	"3 × 3\nrfp\noni\nata\n5 4",
	"3x3\n5 4\nrfp\noni\nata",
	"3x3 rfponiata 5 4",
	"ｒｆｐ\noni\nata\n５，４",
	"Rfp\nOni\nAta\n5 4. ",
}

func TestALevelMayBeWrittenManyWays(t *testing.T) {
	for _, text := range waysToWritePiano {
		lvl, err := parse(puzzle.NewInput(text))
		if err != nil || lvl.grid.String() != "rfp\noni\nata" || fmt.Sprint(lvl.hints) != "[length 5 length 4]" {
			t.Errorf("%q: got %q %v, %v", text, lvl.grid, lvl.hints, err)
		}
	}
}

func TestGridsNeedNotBeSquareOrFull(t *testing.T) {
	for text, want := range map[string]string{
		"cat\n3":                  "cat",
		"c\na\nt\n3":              "c\na\nt",
		"…\nrf.\nat.\n4":          "...\nrf.\nat.",
		"—-\nr—\natf\n4":          "...\nr..\natf",
		"cat/dog\n3 3":            "cat\ndog",
		"...\nr.t\na.f\n4":        "...\nr.t\na.f",
		"rf-\non-\nat-\n4":        "rf.\non.\nat.",
		"---\nrf–\nat—\n4":        "...\nrf.\nat.",
		"rf_\non_\nat_\n___":      "rf.\non.\nat.",
		"rf.\non.\nat_":           "rf.\non.",
		"c\t\tt\na\t\ts\n4":       "c.t\na.s",
		"[c][ ][t]\n[a][ ][s]\n4": "c.t\na.s",
		"d,k,s; o,a,h 6":          "dks\noah",
		",c,a,t 3":                ".c\nat",
		"r,f,,o,n,,a,t,\n4":       "rf.\non.\nat.",
		"c,a,t,\n3":               "cat",
		"rfp oni ata 3":           "rfp\noni\nata",
		"rfponiata piano 4":       "rfp\noni\nata",
		"rfp/oni/ata piano raft":  "rfp\noni\nata",
		"rfponiata forints 2":     "rfp\noni\nata",
	} {
		if lvl, err := parse(puzzle.NewInput(text)); err != nil || lvl.grid.String() != want {
			t.Errorf("%q: got %q, %v", text, lvl.grid, err)
		}
	}
}

func TestADoubtfulShapeGetsAWarning(t *testing.T) {
	want := map[string]string{
		"r f   p\na t   s\n6": "line 1: the gap before 'p'",
		"r fp\na ts\n6":       "line 1: the gap before 'f'",
		"r   f\na   t\n4":     "line 1: the gap before 'f'",
		"rfpo-ni-ata 5 4":     "line 1: these 11 cells make no square",
		"dksoah\n3 3":         "line 1: these 6 cells make no square",

		"r f\na t\n4":                          "",
		"r   f   p\no   n   i\na   t   a\n5 4": "",
		"r f   p\no n i\na t a\n5 4":           "",
		"r f . p\na t . s\n6":                  "",
		"cat 3":                                "",
	}
	for _, text := range waysToWritePiano {
		want[text] = ""
	}
	for text, want := range want {
		in := puzzle.NewInput(text)
		_, err := parse(in)
		if got := strings.Join(in.Warnings(), "\n"); err != nil || !strings.HasPrefix(got, want) ||
			(got == "") != (want == "") {
			t.Errorf("%q: got %q, %v; want %q", text, got, err, want)
		}
	}
}

var badLevels = []struct{ text, place, want string }{
	{"# nothing", "", "there is no grid"},
	{"4\nrfp\noni\nata\n5 4", "line 1", "is not the size of the grid"},
	{"3\nrfp\noni\nata", "line 1", "the grid's size or a word's length"},
	{"5 5\nrfp\noni\nata", "line 1", "add up to 10, but the grid has 9"},
	{"rfponiata", "line 1", "the word lengths are missing"},
	{"rfp oni ata abc", "line 1", "the word lengths are missing"},
	{"rf_\non_\nat_", "line 3", "the word lengths are missing"},
	{"r f _\no n _\na t _", "line 3", "the word lengths are missing"},
	{"rf_/on_/at_", "line 1", "the word lengths are missing"},
	{"rf-\non-\nat-", "line 3", "the word lengths are missing"},
	{"rfponiata 5 5", "line 1", "add up to 10, but the grid has 9"},
	{"rfp/on/iata 5 4", "line 1, column 5", "this row is 2 wide, but the first is 3"},
	{"rfp\noni\nata\nfat 4", "line 4", "add up to 7, but the grid has 9"},
	{"Level 1\nrfp\noni\nata\n5 4", "line 1, column 7", "'1' is not a letter"},
	{"rfp\noni\nata\n***** ****\nca\nts\n****", "line 5", "a file holds one level"},
	{"rfp\noni\nata\n5 4\n\nca\nts", "line 6", "a file holds one level"},
	{"Level 1\nca\nts\ncats\n---\nLevel 2\nca\nts\ncast", "line 5", "a file holds one level"},
	{strings.Repeat("rfponiata 5 4\n", 500), "line 2", "a file holds one level"},
	{"rfp\noni\nata", "line 3", "the word lengths are missing"},
	{"r f p\no n i\na t a", "line 3", "the word lengths are missing"},
	{"rfp\noni\nata\n5 5", "line 4", "add up to 10, but the grid has 9"},
	{"rfp\noni\nata\n5 letters, 4 letters", "line 4", `the grid has 9 tiles ("letters" counts as a word of 7)`},
	{"rfp\noni\nata\n10", "line 4", "add up to 10, but the grid has 9"},
	{"rfp\noni\nata\npiano", "line 4", "add up to 5, but the grid has 9"},
	{"rfp\noni\nata\n5\n4", "line 4, column 1", "'5' is not a letter"},
	{"rfp\n\non\nata\n5 4", "line 3", "this row is 2 wide, but the one on line 1 is 3"},
	{"rfp\no0i\nata\n5 4", "line 2, column 2", "'0' is not a letter"},
	{"r f p\no n .\na t a\n4 4", "line 1, column 5", "floats"},
	{"r,f,p\no,,i\n5", "line 1, column 3", "floats"},
	{"..\n..\n1", "line 1", "every cell is empty"},
	{"rfp\noni\nata\n9 0", "line 4, column 3", "give lengths from 1 to"},
	{"rfp\noni\nata\n99999999999999999999", "line 4, column 1", "give lengths from 1 to"},
	{"rfp\noni\nata\n5 -4", "line 4, column 3", "neither a length"},
	{"rfp\noni\nata\n" + strings.Repeat("*", 30), "line 4, column 1", "the limit is 29"},
	{"rfp\noni\nata\n" + strings.Repeat("1 ", 64), "line 4, column 127", "too many words"},
	{"abcdefghijklmn\n7 7", "line 1", "14 tiles make no square"},
	{"abcdefghijklm\nabcdefghijklm\n9", "line 1, column 13", "the limit is 12 rows of 12"},
	{strings.Repeat("a\n", 13) + "9", "line 13", "the limit is 12 rows of 12"},
	{strings.Repeat("a", 169) + "\n9", "line 1", "the limit is 12 rows of 12"},
	{strings.Repeat("a", 1000), "line 1", "the limit is 12 rows of 12"},
	{"abcdefghijklmnopqrstuvwxyzабвгдежзиклмнопрстуфхцчшαβγδεζηθικλμνξ\n9", "line 1, column 64",
		"too many different letters"},
}

func TestBadLevelsAreRefusedWithTheirPlace(t *testing.T) {
	for _, tc := range badLevels {
		_, err := parse(puzzle.NewInput(tc.text))
		if err == nil || !strings.Contains(err.Error(), tc.want) || !strings.HasPrefix(err.Error(), tc.place) {
			t.Errorf("%.40q: got %v, want %q at %s", tc.text, err, tc.want, tc.place)
		}
	}
	if _, err := parse(puzzle.NewInput(strings.Repeat(" ", maxInput+1))); err == nil ||
		!strings.Contains(err.Error(), "MiB") {
		t.Errorf("a huge input: got %v", err)
	}
}

func FuzzSolve(f *testing.F) {
	for _, text := range waysToWritePiano {
		f.Add(text, "piano\nraft", 0)
	}
	for _, tc := range badLevels {
		f.Add(tc.text, "a\nÅ\nab", 1)
	}
	f.Fuzz(func(t *testing.T, text, words string, letters int) {
		// Larger grids add only time.
		if lvl, err := parse(puzzle.NewInput(text)); err != nil || len(lvl.grid.Tiles()) > 9 {
			return
		}
		if answer, err := solve(text, ownWords(words), favour.With(file(words)), reveal.With(letters)); err == nil {
			detailOf(t, answer)
			answer.Explain(io.Discard)
			checkPictures(t, answer)
		}
	})
}
