package verdict

import (
	"bytes"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "example.com/puzzlerunner/runner/internal/testkit/seeded"
)

// draw sets a word as the site does, with each letter at its font's pitch.
func draw(f font, word string) []string {
	var rows []string
	for line := range strings.Lines(strings.TrimSpace(f.sheet)) {
		var row strings.Builder
		for _, name := range word {
			shape := strings.Fields(line)[strings.IndexRune(f.names, name)]
			if name == 'I' {
				shape = "." + shape
			}
			row.WriteString(shape + strings.Repeat(".", f.pitch-len(shape)))
		}
		rows = append(rows, row.String())
	}
	return rows
}

func anyWord(t *rapid.T) (font, string) {
	f := rapid.SampledFrom(fonts).Draw(t, "font")
	return f, rapid.StringOfN(rapid.RuneFrom([]rune(f.names)), 3, 10, -1).Draw(t, "word")
}

// styles are pairs of a lit and a dark pixel.
var styles = [][2]string{
	{"#", "."}, {"#", " "}, {".", "#"}, {"1", "0"}, {"0", "1"}, {"█", "░"}, {"X", "_"}, {"\ufffd", "\u00a0"},
	{"##", ".."}, {"██", "  "}, {"###", "   "}, {"[]", "  "}, {"# ", ". "}, {" #", " ."}, {"#,", ".,"}, {"1, ", "0, "},
	{"⬜", "⬛"}, {"⬛", " "}, {"🎄", "  "}, {"🎁", ".."}, {"❤️", "🖤"}, {"🧑‍🎄", "❄️"}, {"\x1b[1m#\x1b[0m", "."},
}

func paint(rows []string, style [2]string) string {
	return strings.NewReplacer("#", style[0], ".", style[1]).Replace(strings.Join(rows, "\n"))
}

func TestEveryStyleIsRead(t *testing.T) {
	for _, style := range styles {
		rapid.Check(t, func(t *rapid.T) {
			f, word := anyWord(t)
			margin := rapid.IntRange(0, 3)
			left, scale := strings.Repeat(".", margin.Draw(t, "left")), rapid.IntRange(1, 2).Draw(t, "scale")
			var rows []string
			for _, row := range draw(f, word) {
				rows = append(rows, slices.Repeat([]string{left + row}, scale)...)
			}
			border := slices.Repeat([]string{strings.Repeat(".", len(rows[0]))}, margin.Draw(t, "border"))
			lines := strings.Split(paint(slices.Concat(border, rows, border), style), "\n")
			indent, trimmed := strings.Repeat(" ", margin.Draw(t, "indent")), rapid.Bool().Draw(t, "trimmed")
			for i, line := range lines {
				if lines[i] = indent + line; trimmed {
					lines[i] = strings.TrimRight(lines[i], " ")
				}
			}
			picture := "\n" + strings.Join(lines, rapid.SampledFrom([]string{"\n", "\r\n"}).Draw(t, "end")) + "\n"
			if got := Letters(picture); got != word {
				t.Fatalf("got %q for %s", got, picture)
			}
		})
	}
}

func TestOtherFormsAreRead(t *testing.T) {
	for _, f := range fonts {
		word := "J" + f.names
		rows := draw(f, word)
		upsideDown := slices.Clone(rows)
		slices.Reverse(upsideDown)
		var halves, framed []string
		for pair := range slices.Chunk(rows, 2) {
			blocks := strings.NewReplacer("##", "█", "#.", "▀", ".#", "▄", "..", " ")
			halves = append(halves, blocks.Replace(strings.Join(bitmap(pair).transposed(), "")))
		}
		for _, row := range rows {
			framed = append(framed, "."+row)
		}
		for form, picture := range map[string]string{
			"trimmed as a whole":   strings.TrimSpace(paint(rows, [2]string{"#", " "})),
			"doubled and trimmed":  strings.TrimSpace(paint(rows, [2]string{"##", "  "})),
			"lit spaces":           paint(rows, [2]string{" ", "█"}),
			"lit spaces, indented": "  " + strings.ReplaceAll(paint(framed, [2]string{" ", "█"}), "\n", "\n  "),
			"double-spaced":        strings.Join(rows, "\n\n"),
			"upside down":          strings.Join(upsideDown, "\n"),
			"transposed":           paint(bitmap(rows).transposed(), [2]string{"@ ", "  "}),
			"half blocks":          strings.Join(halves, "\n"),
		} {
			if got := Letters(picture); got != word {
				t.Errorf("%s: got %q for\n%s", form, got, picture)
			}
		}
	}
}

func TestNoChangedPixelIsOverlooked(t *testing.T) {
	for _, f := range fonts {
		for _, name := range f.names {
			picture := strings.Join(draw(f, "H"+string(name)), "\n")
			for i, pixel := range picture {
				for _, other := range "#.?" {
					if pixel == '\n' || pixel == other || other == '?' && i%(2*f.pitch+1) >= f.pitch {
						continue // a strange mark in the margin harms no letter
					}
					damaged := []string{picture[:i] + string(other) + picture[i+1:]}
					for _, style := range [][2]string{{"#", "."}, {"#", " "}} {
						if got := Letters(paint(damaged, style)); got != "" {
							t.Errorf("got %q for\n%s", got, paint(damaged, style))
						}
					}
				}
			}
		}
	}
}

func TestWhatIsNoWordIsNotRead(t *testing.T) {
	rows := draw(fonts[0], "ELF")
	var gone []string
	for _, row := range rows {
		gone = append(gone, row[:5]+"....."+row[10:])
	}
	for what, picture := range map[string]string{
		"a letter gone":     strings.Join(gone, "\n"),
		"a row gone":        strings.Join(rows[:5], "\n"),
		"a row too many":    strings.Join(append(rows, rows[5]), "\n"),
		"an unknown letter": "###.\n#..#\n#..#\n#..#\n#..#\n###.",
		"half a pixel":      strings.Replace(paint(rows, [2]string{"##", ".."}), "##..", "###.", 1),
		"too large":         strings.Join(rows, "\n") + strings.Repeat("\n", MaxPictureSize),
		"lopsided":          strings.Repeat("#", MaxPictureSize/2) + strings.Repeat("\n#", MaxPictureSize/4),
	} {
		if got := Letters(picture); got != "" {
			t.Errorf("%s: got %q", what, got)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		"", "\n", "1\n2", " \n\x1b[\n\xff", "▀▄\n🎄", paint(draw(fonts[0], "YES"), styles[1]),
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, picture string) {
		got := Letters(picture)
		if strings.Trim(got, fonts[0].names+fonts[1].names) != "" || len(got) > len(picture)/6 {
			t.Errorf("got %q for %q", got, picture)
		}
	})
}

func TestCollectedPictures(t *testing.T) {
	path := os.Getenv("LETTERS_SAMPLES")
	if path == "" {
		t.Skip("LETTERS_SAMPLES names no file of JSON lines with art, text and damaged")
	}
	samples, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(samples) {
		var sample struct {
			Art, Text string
			Damaged   bool
		}
		if err := json.Unmarshal(line, &sample); err != nil {
			t.Fatal(err)
		}
		if sample.Damaged {
			sample.Text = ""
		}
		if got := Letters(sample.Art); got != sample.Text {
			t.Errorf("got %q, want %q for\n%s", got, sample.Text, sample.Art)
		}
	}
}
