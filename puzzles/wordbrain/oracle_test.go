package wordbrain

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"pgregory.net/rapid"
)

// The oracle plays the game as plainly as it can, and shares no code with the solver.

// A table is rows of ASCII tiles, with '.' for none.
type table []string

// paths returns every way to trace a word.
func (t table) paths(word string) (paths [][][2]int) {
	var walk func(path [][2]int)
	walk = func(path [][2]int) {
		if len(path) == len(word) {
			paths = append(paths, slices.Clone(path))
			return
		}
		for r, row := range t {
			for c := range row {
				if cell := [2]int{r, c}; row[c] == word[len(path)] && follows(path, cell) {
					walk(append(path, cell))
				}
			}
		}
	}
	walk(nil)
	return paths
}

func follows(path [][2]int, cell [2]int) bool {
	if len(path) == 0 {
		return true
	}
	dr, dc := cell[0]-path[len(path)-1][0], cell[1]-path[len(path)-1][1]
	return dr*dr+dc*dc <= 2 && !slices.Contains(path, cell)
}

// play removes a path's tiles, and lets the others fall one cell at a time.
func (t table) play(path [][2]int) table {
	cells := make([][]byte, len(t))
	for r, row := range t {
		cells[r] = []byte(row)
	}
	for _, cell := range path {
		cells[cell[0]][cell[1]] = '.'
	}
	for range t {
		for r := 1; r < len(t); r++ {
			for c, tile := range cells[r] {
				if tile == '.' {
					cells[r][c], cells[r-1][c] = cells[r-1][c], '.'
				}
			}
		}
	}
	after := make(table, len(t))
	for r := range cells {
		after[r] = string(cells[r])
	}
	return after
}

func (t table) tiles() int { return len(strings.ReplaceAll(strings.Join(t, ""), ".", "")) }

func matches(pattern, word string) bool {
	return slices.EqualFunc([]byte(pattern), []byte(word), func(p, w byte) bool { return p == '*' || p == w })
}

// solutions returns each set of words that fills the patterns, sorted.
func (t table) solutions(words, patterns []string, inAnyOrder bool) []string {
	sets, tried := map[string]bool{}, map[string]bool{}
	var search func(t table, patterns, played []string)
	search = func(t table, patterns, played []string) {
		state := strings.Join(slices.Concat(t, patterns, []string{asSet(played)}), "/")
		if tried[state] {
			return
		}
		tried[state] = true
		if len(patterns) == 0 {
			sets[asSet(played)] = true
		}
		for i, pattern := range patterns {
			rest := slices.Delete(slices.Clone(patterns), i, i+1)
			for _, word := range words {
				if (i == 0 || inAnyOrder) && matches(pattern, word) {
					for _, path := range t.paths(word) {
						search(t.play(path), rest, append(played, word))
					}
				}
			}
		}
	}
	search(t, patterns, nil)
	return slices.Sorted(maps.Keys(sets))
}

func asSet(words []string) string { return strings.Join(slices.Sorted(slices.Values(words)), " ") }

// detail is an answer's JSON, as a user's script would read it.
type detail struct {
	Solutions []struct {
		Words []struct {
			Word  string
			Cells [][2]int
		}
	}
	Complete bool
}

func detailOf(t rapid.TB, answer *Answer) (d detail) {
	t.Helper()
	text, err := json.Marshal(answer)
	if err == nil {
		err = json.Unmarshal(text, &d)
	}
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// replay checks that every solution can be played along its cells, and leaves so
// many tiles. It returns their sets of words, in the order given.
func replay(t rapid.TB, start table, answer *Answer, tilesLeft int) (sets []string) {
	t.Helper()
	for _, solution := range detailOf(t, answer).Solutions {
		now := start
		var words []string
		for _, w := range solution.Words {
			if !slices.ContainsFunc(now.paths(w.Word), func(path [][2]int) bool {
				return slices.Equal(path, w.Cells)
			}) {
				t.Fatalf("%v is no path of %q on %q", w.Cells, w.Word, now)
			}
			now, words = now.play(w.Cells), append(words, w.Word)
		}
		if now.tiles() != tilesLeft {
			t.Fatalf("%q leaves %q", words, now)
		}
		sets = append(sets, asSet(words))
	}
	return sets
}
