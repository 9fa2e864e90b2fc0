package parse_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/puzzlerunner/runner/parse"
)

func TestAGridAgreesWithAMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width, height := rapid.IntRange(1, 5).Draw(t, "width"), rapid.IntRange(1, 5).Draw(t, "height")
		probe := parse.Point{X: rapid.IntRange(-2, 6).Draw(t, "x"), Y: rapid.IntRange(-2, 6).Draw(t, "y")}
		cells := map[parse.Point]rune{}
		var text strings.Builder
		var walls, four, eight []parse.Point
		for y := range height {
			for x := range width {
				p := parse.Point{X: x, Y: y}
				cells[p] = rapid.SampledFrom([]rune("# █")).Draw(t, "cell")
				text.WriteRune(cells[p])
				if cells[p] == '#' {
					walls = append(walls, p)
				}
				switch (x-probe.X)*(x-probe.X) + (y-probe.Y)*(y-probe.Y) {
				case 1:
					four, eight = append(four, p), append(eight, p)
				case 2:
					eight = append(eight, p)
				}
			}
			text.WriteString(rapid.SampledFrom([]string{"\n", "\r\n"}).Draw(t, "end"))
		}
		g, err := parse.NewGrid(text.String())
		if err != nil {
			t.Fatal(err)
		}
		first, found := g.Find('#')
		for what, holds := range map[string]bool{
			"the size":    g.Width() == width && g.Height() == height,
			"At":          g.At(probe) == cells[probe],
			"Contains":    g.Contains(probe) == (cells[probe] != 0),
			"Find":        found == (walls != nil) && (!found || first == walls[0]),
			"FindAll":     slices.Equal(g.FindAll('#'), walls),
			"Neighbours":  slices.Equal(slices.Collect(g.Neighbours(probe)), four),
			"Neighbours8": slices.Equal(slices.Collect(g.Neighbours8(probe)), eight),
		} {
			if !holds {
				t.Errorf("%s is wrong", what)
			}
		}
	})
}

func TestSetChangesOneCellOfOneGrid(t *testing.T) {
	g, _ := parse.NewGrid("ab\ncd")
	clone := g.Clone()
	clone.Set(parse.Point{X: 0, Y: 1}, 'é')
	if g.String() != "ab\ncd" || clone.String() != "ab\néd" {
		t.Errorf("got %q and %q", g, clone)
	}
	defer func() {
		if recover() == nil {
			t.Error("a point past the end of a row was set")
		}
	}()
	g.Set(parse.Point{X: 2, Y: 0}, 'x')
}

func FuzzNewGrid(f *testing.F) {
	for _, seed := range []string{"", "\n", "ab\ncd\n", "ab\n\ncd", "\nab", "é\na", "a\nbc", "\xff\na"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.ReplaceAll(text, "\r", "")
		want := string([]rune(strings.TrimRight(text, "\n")))
		rows := strings.Split(want, "\n")
		ragged := slices.IndexFunc(rows, func(row string) bool { return len([]rune(row)) != len([]rune(rows[0])) })
		g, err := parse.NewGrid(text)
		if ragged >= 0 && !strings.HasPrefix(fmt.Sprint(err), fmt.Sprintf("line %d: ", ragged+1)) ||
			ragged < 0 && (err != nil || g.String() != want) {
			t.Errorf("NewGrid(%q) = %v, %v", text, g, err)
		}
	})
}
