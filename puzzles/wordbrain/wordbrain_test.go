package wordbrain

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/puzzlerunner/runner/puzzle"
)

const piano = "rfp\noni\nata\n"

func solve(text string, options ...puzzle.Option) (*Answer, error) {
	return Solve(puzzle.NewInput(text, options...))
}

func mustSolve(t testing.TB, text string, options ...puzzle.Option) *Answer {
	t.Helper()
	answer, err := solve(text, options...)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return answer
}

func file(lines ...string) puzzle.File {
	return puzzle.File{Name: "words.txt", Text: strings.Join(lines, "\n")}
}

func ownWords(words ...string) puzzle.Option { return dictionary.With(file(words...)) }

type options = []puzzle.Option

func TestTheLikeliestSolutionComesFirst(t *testing.T) {
	for _, tc := range []struct {
		name, text string
		options    options
		want       string
	}{
		{"plain", piano + "5 4", nil, "piano raft"},
		{"hinted", piano + "pit__ ****", nil, "piton afar"},
		{"a word and a length", piano + "PINTO 4", nil, "pinto afar"},
		{"refused words", piano + "5 4", options{not.With("Raft, fart")}, "piano frat"},
		{"any order", piano + "4 5", options{anyOrder.With(true)}, "piano raft"},
		{"favoured words", piano + "5 4", options{favour.With(file("# solved", "pinta afro"))}, "pinta afro"},
		{"a favoured word that the dictionary lacks", "qz\nxj\n4", options{favour.With(file("zqxj"))}, "zqxj"},
		{"an own dictionary that is English", piano + "5 4",
			options{ownWords("afar", "pinto", "fart", "piano", "raft")}, "piano raft"},
		{"an accented tile", "ca\nfé\n4", options{not.With("face")}, "café"},
		{"an accent typed apart", "ca\nfe\u0301\ncafe", nil, "café"},
		{"an accent that the language has", "tå\nal\n4", options{ownWords("tala", "TÅLA")}, "tåla"},
		{"plain tiles for an accented word", "ca\nfe\n4", options{ownWords("CAFÉ")}, "café"},
		{"a plain hint for an accented word", "ca\nfe\n***e", options{ownWords("café")}, "café"},
		{"an accented hint on plain tiles", "ca\nfe\nc**é", options{ownWords("café")}, "café"},
		{"an accented word refused plainly", "ca\nfe\n4", options{ownWords("café", "face"), not.With("cafe")}, "face"},
		{"an accented word refused as written", "ca\nfe\n4", options{ownWords("café", "face"), not.With("café")},
			"face"},
		{"an accented word favoured", "ca\nfe\n4", options{ownWords("café", "face"), favour.With(file("café"))},
			"café"},
		{"plain and accented tiles in one word", "é.\nte\n3", options{ownWords("été")}, "été"},
		{"a ligature", "co.\nrue\n5", options{ownWords("cœur")}, "coeur"},
		{"a stroke", "lo\ndz\n4", options{ownWords("łódź")}, "łódź"},
		{"a nudge with an accent", "e.\nte\n3", options{ownWords("été"), reveal.With(1)}, "é**"},
		{"another script", ".Φ\nΣΩ\n3", options{ownWords("φως")}, "φωσ"},
		{"a nudge", piano + "5 4", options{reveal.With(2)}, "pi*** ra**"},
		{"a nudge longer than a word", piano + "5 4", options{reveal.With(4)}, "pian* raft"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			if got := mustSolve(t, tc.text, append(tc.options, top.With(1))...).String(); got != tc.want {
				t.Errorf("got %q, want %q", got, tc.want)
			}
		})
	}
}

func TestEachAccentedWordIsListedOnce(t *testing.T) {
	for _, tc := range []struct{ text, words, want string }{
		{"ca\nfe\n4", "café face", "café face"},
		{"ca\nfé\n4", "café face", "café"}, // an accented tile is not a plain letter
		{"co\nte\n4", "côté cote côte", "cote"},
		{"et\néa\n3", "été", "été"},
		{"e.\nté\n3", "été", "été"},
	} {
		got := mustSolve(t, tc.text, ownWords(strings.Fields(tc.words)...), top.With(0))
		if asSet(strings.Fields(got.String())) != tc.want || len(got.solutions) != len(strings.Fields(tc.want)) {
			t.Errorf("%q: got %q, want %q", tc.text, got, tc.want)
		}
	}
}

func TestFailuresSayWhatToTry(t *testing.T) {
	for _, tc := range []struct {
		text    string
		options options
		want    string
	}{
		{piano + "raft piano", nil, "no solution exists with these words in this order: try --param any-order=true"},
		{piano + "z**** 4", nil, `no solution exists, since these tiles spell nothing for word 1 ("z****")`},
		{piano + "piano 4", options{not.With("piano")}, "both a hint and refused"},
		{piano + "pian* 4", options{not.With("piano")}, "check the tiles and the words in --param not"},
		{"qq\nqq\n3", nil, "no word that fits length 3 can be traced"},
		{piano + "5 4", options{top.With(-1)}, "top is -1"},
		{piano + "5 4", options{effort.With(0)}, "effort is 0: give a number from 1 to"},
		{piano + "5 4", options{reveal.With(-2)}, "reveal is -2"},
		{piano + "5 4", options{not.With("raf*")}, `"raf*" is not a word`},
		{piano + "5 4", options{favour.With(file("piano", "raft 2"))}, `favour=words.txt, line 2: "2" is not a word`},
		{piano + "5 4", options{ownWords("", "12")}, "words.txt has no words for --param dictionary"},
	} {
		if _, err := solve(tc.text, tc.options...); err == nil || !strings.Contains(err.Error(), tc.want) {
			t.Errorf("%q: got %v, want %q", tc.text, err, tc.want)
		}
	}
}

func TestRunningOutOfEffortIsNotCalledImpossible(t *testing.T) {
	got := nothingFound(puzzle.NewInput(""), level{}, false).Error()
	if !strings.Contains(got, "one may exist") || !strings.Contains(got, "effort=4") {
		t.Errorf("got %q", got)
	}
}

func TestDoubtfulWordsAreWarnedOf(t *testing.T) {
	in := puzzle.NewInput(piano+"piano 4", ownWords("raft", "it's", "so-so"))
	if _, err := Solve(in); err != nil {
		t.Fatal(err)
	}
	got := strings.Join(in.Warnings(), "\n")
	if !strings.Contains(got, "2, from line 2") || !strings.Contains(got, `"piano" is not in the dictionary`) {
		t.Errorf("got %q", got)
	}
}

func TestALevelNotMadeTheGamesWayIsSolved(t *testing.T) {
	// Every word runs down a zigzag, which the game's own levels never do.
	words := []string{"garden", "window", "pencil", "market", "bridge", "monkey"}
	rows := make([]string, 6)
	for row := range rows {
		for column := range words {
			rows[row] += words[column^row%2][row : row+1]
		}
	}
	text := strings.Join(rows, "\n") + "\n6 6 6 6 6 6"
	if got := replay(t, rows, mustSolve(t, text), 0); got[0] != asSet(words) {
		t.Errorf("got %q, want %q first", got, words)
	}
}

func TestTheLargestGridAndLongestWordWork(t *testing.T) {
	const long = "abcdefghijklmnopqrstuvwxyzåäö"
	rows := []string{"yzåäö.......", "xwvutsrqponm", "abcdefghijkl"}
	text := strings.Repeat("............\n", 9) + strings.Join(rows, "\n") + "\n29"
	if got := mustSolve(t, text, ownWords(long)).String(); got != long {
		t.Errorf("got %q", got)
	}
}

func TestACancelledSolveStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, n := range []int{0, 10} {
		if _, err := solve(piano+"5 4", puzzle.WithContext(ctx), top.With(n)); !errors.Is(err, context.Canceled) {
			t.Errorf("top=%d: got %v", n, err)
		}
	}
}

func TestMaskedSolutionsAreListedOnce(t *testing.T) {
	lines := strings.Split(mustSolve(t, piano+"5 4", reveal.With(1)).String(), "\n")
	if len(slices.Compact(slices.Sorted(slices.Values(lines)))) != len(lines) {
		t.Errorf("got %q", lines)
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, side := range []int{3, 5, 8} {
		text := generate(rand.New(rand.NewPCG(1, 1)), side*side)
		b.Run(fmt.Sprintf("%dx%[1]d", side), func(b *testing.B) {
			for b.Loop() {
				mustSolve(b, text)
			}
		})
	}
}
