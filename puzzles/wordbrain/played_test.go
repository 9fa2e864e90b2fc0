package wordbrain

import (
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/puzzlerunner/runner/puzzle"
)

func TestARefusalKeepsTheWordsBeforeIt(t *testing.T) {
	upset := 0 // levels in which refusing the word alone changes an earlier one
	for seed := range uint64(12) {
		text := generate(rand.New(rand.NewPCG(seed, 1)), 16)
		first := mustSolve(t, text, top.With(1))
		words := strings.Fields(first.String())
		last := len(words) - 1
		kept, start := strings.Join(words[:last], ", "), strings.Join(words[:last], " ")+" "
		want := puzzle.Action("The game refused this", not.Suggest(words[last]), played.Suggest(kept))
		if got := first.Draw()[last].Advice; got != want {
			t.Errorf("%q: the last word offers %q, want %q", text, got, want)
		}
		loose, err := solve(text, top.With(1), not.With(words[last]))
		if err == nil && !strings.HasPrefix(loose.String(), start) {
			upset++
		}
		next, err := solve(text, top.With(1), not.With(words[last]), played.With(kept))
		if err == nil && !strings.HasPrefix(next.String(), start) {
			t.Errorf("%q: %q became %q", text, first, next)
		}
	}
	if upset == 0 {
		t.Error("no level needed its words kept")
	}
}

func TestPlayedWordsTakeTheirPlaces(t *testing.T) {
	for _, tc := range []struct {
		text    string
		options options
		want    string
	}{
		{piano + "5 4", options{played.With("Pinto")}, "pinto afar"},
		{piano + "5 4", options{played.With("ｐｉｎｔｏ，afar")}, "pinto afar"},
		{piano + "4 5", options{played.With("pinto"), anyOrder.With(true)}, "pinto afar"},
		{"ca\nfe\n***e", options{played.With("café"), ownWords("café", "face")}, "café"},
		{piano + "5 4", options{played.With("raft")}, `"raft", word 1 of --param played, has no place`},
		{piano + "pia** 4", options{played.With("pinto")}, "has no place"},
		{piano + "5 4", options{played.With("p****")}, "has no place"},
		{piano + "5 4", options{played.With("piano raft raft")}, "word 3"},
		{piano + "5", options{played.With("piano")}, "start afresh"},
	} {
		answer, err := solve(tc.text, tc.options...)
		if err != nil && !strings.Contains(err.Error(), tc.want) || err == nil && answer.Headline().Text != tc.want {
			t.Errorf("%q: got %v, %v; want %q", tc.text, answer, err, tc.want)
		}
	}
}

func TestANudgeOffersNoRefusalThatWouldSpoilIt(t *testing.T) {
	for _, picture := range mustSolve(t, piano+"5 4", reveal.With(4)).Draw() {
		if picture.Advice != "" {
			t.Errorf("%s offers %q", picture.Caption, picture.Advice)
		}
	}
}
