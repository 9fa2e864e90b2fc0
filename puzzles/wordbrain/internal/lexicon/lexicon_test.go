package lexicon

import (
	"slices"
	"testing"
	"unicode/utf8"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/cost"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/grid"
)

func everything([]byte) bool { return true }

func TestAnArchiveGivesBackItsWords(t *testing.T) {
	axis := make([]float64, Dimensions)
	axis[3] = 1
	want := []Word{
		{"cab", "", 9 * cost.Bit, ""},
		{"cat", "", 5 * cost.Bit, NewMeaning(axis)},
		{"dog", "", 6 * cost.Bit, NewMeaning(slices.Repeat([]float64{-1}, Dimensions))},
	}
	archive, err := Pack([]Word{want[2], {Text: "horse"}, want[1], want[0]})
	if err != nil {
		t.Fatal(err)
	}
	if got := archive.Open().Words(3, everything); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := archive.Open().Words(3, func(s []byte) bool { return s[0] == 'd' }); !slices.Equal(got, want[2:]) {
		t.Errorf("filtered: got %v", got)
	}
	if got := slices.Concat(archive.Open().Words(4, everything), archive.Open().Words(6, everything)); len(got) > 0 {
		t.Errorf("lengths with no words: got %v", got)
	}
}

func TestEnglishIsSmallAndKnowsItsWords(t *testing.T) {
	if size := len(english); size >= 2e6 {
		t.Errorf("the dictionary takes %d bytes", size)
	}
	words := map[string]Word{}
	for _, word := range English().Words(5, everything) {
		words[word.Text] = word
	}
	if words["piano"].Cost >= words["piton"].Cost {
		t.Error("a piano costs as much as a piton")
	}
	piano, cello, otter := words["piano"].Meaning.Vector(), words["cello"].Meaning.Vector(),
		words["otter"].Meaning.Vector()
	if piano.Dot(&cello) <= piano.Dot(&otter) {
		t.Error("a piano is no more like a cello than an otter")
	}
}

func TestAListKeepsWordsAndCountsTheRest(t *testing.T) {
	list := ReadList("# Swedish\nTÅL\n\n ta\u030al \nt-shirt\nbo # live\nx2")
	words := list.Words(NewTiles(grid.New("tål", "box", "2-s")))
	if !slices.Equal(words[3], []Word{{Text: "tål", Written: "tål"}}) ||
		!slices.Equal(words[2], []Word{{Text: "bo"}}) || len(words) != 2 {
		t.Errorf("got %v", words)
	}
	if list.Skipped != 2 || list.FirstSkip != 5 {
		t.Errorf("skipped %d from line %d", list.Skipped, list.FirstSkip)
	}
	if list.Fold('å') != 'å' || list.Fold('é') != 'e' {
		t.Errorf("folded å to %c and é to %c", list.Fold('å'), list.Fold('é'))
	}
}

func FuzzReadList(f *testing.F) {
	f.Add("cat\nTÅL # x\n\xff\nİ")
	f.Fuzz(func(t *testing.T, text string) {
		for length, words := range ReadList(text).Words(NewTiles(grid.New("cåt", "ale", "soi"))) {
			for _, word := range words {
				if !IsWord(word.Text) || utf8.RuneCountInString(word.Text) != length ||
					word.Written != "" && utf8.RuneCountInString(word.Written) != length {
					t.Errorf("%q is listed at length %d", word.Text, length)
				}
			}
		}
	})
}
