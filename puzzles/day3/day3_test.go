package day3

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/puzzlerunner/runner/puzzle"
)

type solver struct {
	name  string
	solve func(*puzzle.Input) (answer, error)
}

// solvers lists each part's solvers, sets first. Beside the registered ones
// stands main as it runs on each lesser CPU.
var solvers = map[int][]solver{
	1: append([]solver{{"sets", part1Sets}, {"bitmask", part1Bitmask}, {"main", part1Vector}},
		lesser(solveHalves, halvesKernels)...),
	2: append([]solver{{"sets", part2Sets}, {"bitmask", part2Bitmask}, {"main", part2Vector}},
		lesser(solveGroups, groupsKernels)...),
}

func lesser(solve func(*puzzle.Input, kernel) (answer, error), kernels cascade) (list []solver) {
	for skip := 1; skip < len(kernels); skip++ {
		add := kernels[skip:].add
		name := "main-" + kernelNames[len(kernels)-1-skip]
		list = append(list, solver{name, func(in *puzzle.Input) (answer, error) { return solve(in, add) }})
	}
	return list
}

// outcome returns the text of a solver's answer or error.
func (s solver) outcome(text string, group int) string {
	result, err := s.solve(puzzle.NewInput(text, groupSize.With(group)))
	if err != nil {
		return err.Error()
	}
	return result.String()
}

func generated(seed uint64, lines int) string {
	return generate(rand.New(rand.NewPCG(seed, 0)), lines)
}

func TestEverySolverFollowsTheRules(t *testing.T) {
	tests := []struct {
		name        string
		part, group int
		text, want  string
	}{
		{"a to z are worth 1 to 26", 1, 3, "aa\nzz", "27"},
		{"A to Z are worth 27 to 52", 1, 3, "AA\nZZ", "79"},
		{"a repeated letter counts once", 1, 3, "bbbbbb", "2"},
		{"each shared letter counts", 1, 3, "abcXcbaY", "6"},
		{"padding and blank lines are ignored", 1, 3, "\n  bb\t\n \n\tcc ", "5"},
		{"part 1 has no use for the group", 1, 0, "aa", "1"},
		{"a letter must be in every line", 2, 3, "abc\nbcd\nace", "3"},
		{"lines of a group may be odd", 2, 2, "a\nabc", "1"},
		{"a group of one shares all it has", 2, 1, alphabet, "1378"},
		{"a blank line does not end a group", 2, 2, "ab\n\nbc", "2"},

		{"odd length", 1, 3, "aa\n\n aba ", "line 3: a rucksack of odd length (3) has no equal halves"},
		{"case matters", 1, 3, "aA", "line 1: the two halves share no letter"},
		{"digit", 1, 3, "aa\n  a1a", "line 2, column 4: '1' is not a letter"},
		{"inner space", 2, 1, "a a", "line 1, column 2: ' ' is not a letter"},
		{"accent", 2, 1, "aé", "line 1, column 2: 'é' is not a letter"},
		{"no-break space", 1, 3, "\u00a0aa", `line 1, column 1: '\u00a0' is not a letter`},
		{"first of two faults", 1, 3, "ab\n!!", "line 1: the two halves"},
		{"non-letter in a doomed group", 2, 3, "a\nb\n?", "line 3, column 1: '?'"},
		{"group shares nothing", 2, 2, "a\na\nb\n\nc", "line 3: the group on lines 3-5 shares no letter"},
		{"incomplete group", 2, 3, "a\na\na\nb\nc", "line 4: the last group has only 2 of its 3 lines"},
		{"group of none", 2, 0, "aa", "a group cannot have 0 lines"},
		{"empty", 1, 3, "", "the input has no rucksacks"},
		{"only padding", 2, 3, " \n\t", "the input has no rucksacks"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			for _, s := range solvers[test.part] {
				got := s.outcome(test.text, test.group)
				if isError := strings.Contains(test.want, " "); got != test.want &&
					(!isError || !strings.HasPrefix(got, test.want)) {
					t.Errorf("%s: got %q, want %q", s.name, got, test.want)
				}
			}
		})
	}
}

func TestFastSolversDoNotAllocate(t *testing.T) {
	in := puzzle.NewInput(generated(1, 3000) + " padded \npadded\npadded")
	for part, list := range solvers {
		for _, s := range list[1:] {
			allocs := testing.AllocsPerRun(10, func() {
				if _, err := s.solve(in); err != nil {
					t.Fatal(err)
				}
			})
			if allocs != 0 {
				t.Errorf("part %d, %s: %v allocations", part, s.name, allocs)
			}
		}
	}
}

// BenchmarkUsual rotates over a dozen inputs, so that the branch predictor
// cannot learn one by heart.
func BenchmarkUsual(b *testing.B) {
	var inputs [12]*puzzle.Input
	for i := range inputs {
		inputs[i] = puzzle.NewInput(generated(uint64(i), 300))
	}
	for _, part := range []int{1, 2} {
		for _, s := range solvers[part] {
			b.Run(fmt.Sprintf("part=%d/solver=%s", part, s.name), func(b *testing.B) { s.bench(b, inputs[:]...) })
		}
	}
}

// BenchmarkShapes times the fast solvers on large and unusual inputs.
func BenchmarkShapes(b *testing.B) {
	const mb = 1 << 20
	usual := generated(1, 30_000) // about 1 MB
	shapes := []struct {
		name  string
		text  string
		times int
		group int
	}{
		{"usual-1MB", usual, 1, 3},
		{"usual-100MB", usual, 100, 3},
		{"blank-lines", strings.ReplaceAll(usual, "\n", "\n\n"), 100, 3},
		{"padded", strings.ReplaceAll(usual, "\n", " \n"), 100, 3},
		{"short-lines", "abca\n", 20 * mb, 2},
		{"long-lines", strings.Repeat("abcd", 250) + "\n", 100_000, 1000},
		{"one-line", "abcd", 25 * mb, 1},
	}
	for _, shape := range shapes {
		b.Run("shape="+shape.name, func(b *testing.B) {
			in := puzzle.NewInput(strings.Repeat(shape.text, shape.times), groupSize.With(shape.group))
			for _, part := range []int{1, 2} {
				for _, s := range solvers[part][1:] {
					b.Run(fmt.Sprintf("part=%d/solver=%s", part, s.name), func(b *testing.B) { s.bench(b, in) })
				}
			}
		})
	}
}

func (s solver) bench(b *testing.B, inputs ...*puzzle.Input) {
	b.SetBytes(int64(len(inputs[0].Text())))
	b.ReportAllocs()
	next := 0
	for b.Loop() {
		if _, err := s.solve(inputs[next]); err != nil {
			b.Fatal(err)
		}
		if next++; next == len(inputs) {
			next = 0
		}
	}
}
