package legocheats

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"example.com/puzzlerunner/runner/puzzle"
)

func explanation(r *route) string {
	var text strings.Builder
	r.Explain(&text)
	return text.String()
}

func TestTheExplanationIsATableAndTheSavings(t *testing.T) {
	const want = `Start at AAAAAA. ↑ is forwards (A to B), ↓ is backwards.

#  Code    Description   D1  D2  D3  D4  D5  D6  Clicks  Total
1  AAAAAA  Free           ·   ·   ·   ·   ·   ·       0      0
2  B9AAAA  Near          ↑1  ↓1   ·   ·   ·   ·       2      2
3  M9SAAA  Far          ↑11   · ↓18   ·   ·   ·      29     31

31 clicks, proven the fewest.
Saves 29 clicks against the listed order (60).
Saves 0 clicks against the greedy order (31).
`
	if got := explanation(mustSolve(t, "M9SAAA Far\nAAAAAA Free\nB9AAAA Near")); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestAnyDescriptionStaysInertAndFits(t *testing.T) {
	pieces := rapid.SampledFrom([]string{
		"word", " ", "\x1b[2J", "\a", "\u009b", "\u202e", "\u2028", "\ufffe", "</text><script>",
		"&", `"`, "漢字漢字", "e\u0301", "🙂", strings.Repeat("W", 90),
	})
	rapid.Check(t, func(rt *rapid.T) {
		dials := rapid.IntRange(4, 32).Draw(rt, "dials")
		description := strings.Join(rapid.SliceOfN(pieces, 0, 12).Draw(rt, "description"), "")
		r := mustSolve(t, fmt.Sprintf("S%s x%sx\nM%s", strings.Repeat("5", dials-1),
			description, strings.Repeat("2", dials-1)), dialsParam.With(dials))

		shown := strings.Split(explanation(r), "\n")
		for _, line := range shown {
			if columns(line) > puzzle.Columns(io.Discard) {
				rt.Fatalf("too wide: %q", line)
			}
		}
		for _, p := range r.Draw() {
			shown = append(shown, p.Caption)
			checkSVG(rt, p.SVG)
		}
		for _, s := range r.steps() {
			shown = append(shown, s.Description)
		}
		if all := strings.Join(shown, ""); strings.ContainsFunc(all, func(r rune) bool {
			return !unicode.IsGraphic(r)
		}) {
			rt.Fatalf("not inert: %q", all)
		}
	})
}

func checkSVG(t *rapid.T, svg string) {
	for decoder := xml.NewDecoder(strings.NewReader(svg)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return
		}
		if element, ok := token.(xml.StartElement); err != nil || ok && element.Name.Local == "script" {
			t.Fatalf("error %v in %s", err, svg)
		}
	}
}

func TestALongRouteSaysThatItIsDrawnInPart(t *testing.T) {
	pictures := mustSolve(t, generated(maxPictures+1), methodParam.With(listed)).Draw()
	if last := pictures[len(pictures)-1].Caption; len(pictures) != maxPictures ||
		!strings.Contains(last, "first 200 of 201") {
		t.Errorf("got %d pictures, the last captioned %q", len(pictures), last)
	}
}

func TestTheHeadlineSaysWhatIsKnownOfTheTotal(t *testing.T) {
	if got, want := mustSolve(t, "M9SAAA Far\nB9AAAA Near").Headline(),
		(puzzle.Headline{Text: "31 clicks", Meaning: "proven the fewest"}); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	r := mustSolve(t, generated(100), methodParam.With(listed))
	if got := r.Headline(); got.Text != r.String()[:1]+","+r.String()[1:]+" clicks" ||
		!strings.HasPrefix(got.Meaning, "in the listed order, not proven") {
		t.Errorf("got %q for %s", got, r)
	}
}
