package wordbrain

import (
	"encoding/json"
	"encoding/xml"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/puzzlerunner/runner/puzzle"
)

func explanation(answer puzzle.Explainer) string {
	var b strings.Builder
	answer.Explain(&b)
	return b.String()
}

func TestJSONGivesCellsOnTheGridAsItThenStands(t *testing.T) {
	got, err := json.Marshal(mustSolve(t, piano+"5 4", top.With(1), reveal.With(3)))
	const want = `{"solutions":[{"words":[{"word":"pia**","cells":[[0,2],[1,2],[2,2]]},` +
		`{"word":"raf*","cells":[[1,0],[2,0],[1,1]]}]}],"complete":true}`
	if err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestTheExplanationNumbersEachPath(t *testing.T) {
	const want = `
1. PIANO    2. RAFT
  r  f 1P     .  .  .
 5O 4N 2I    1R 3F  .
  a  t 3A    2A 4T  .
`
	if got := explanation(mustSolve(t, piano+"5 4")); !strings.Contains(got, want) {
		t.Errorf("got\n%s", got)
	}
}

func TestANudgeShowsNoLaterGrid(t *testing.T) {
	const want = `
1. P****    2. R***
  r  f 1P    1R  f  p
  o  n  i     o  n  i
  a  t  a     a  t  a
`
	answer := mustSolve(t, piano+"5 4", reveal.With(1))
	if got := explanation(answer); !strings.Contains(got, want) {
		t.Errorf("got\n%s", got)
	}
	for _, picture := range answer.Draw() {
		if all := picture.Caption + picture.SVG; strings.Count(all, `class="number"`) != 1 ||
			strings.Contains(all, "RAFT") {
			t.Errorf("the picture gives too much away: %s", all)
		}
	}
}

func TestAnswersFitThePageAndDrawWell(t *testing.T) {
	const wide = "一二三四五六七八九十百千"
	for _, answer := range []*Answer{
		mustSolve(t, generate(rand.New(rand.NewPCG(1, 1)), 30)),
		mustSolve(t, piano+"4"),
		mustSolve(t, wide+"\n12", ownWords(wide)),
	} {
		for line := range strings.SplitSeq(explanation(answer), "\n") {
			if columns(line) > puzzle.Columns(io.Discard) {
				t.Errorf("too wide: %q", line)
			}
		}
		checkPictures(t, answer)
	}
}

func checkPictures(t *testing.T, answer puzzle.Drawer) {
	t.Helper()
	pictures := answer.Draw()
	if len(pictures) == 0 {
		t.Error("no pictures")
	}
	for _, picture := range pictures {
		var svg struct {
			XMLName xml.Name `xml:"http://www.w3.org/2000/svg svg"`
			Title   string   `xml:"title"`
		}
		if err := xml.Unmarshal([]byte(picture.SVG), &svg); err != nil || svg.Title != picture.Caption {
			t.Errorf("%s: %v", picture.SVG, err)
		}
	}
}
