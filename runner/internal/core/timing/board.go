package timing

import (
	"cmp"
	"maps"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/catalog"
)

// Board is the races of one machine, by part.
type Board struct {
	Machine Machine
	Races   []Race
	Parts   []*catalog.Part // all that one's own workspace has of the selected puzzles, timed or not

	unnamed []string // what stands for the parts that a broken package may hold
}

// Selection says which saved timings to rank. Each list holds names or globs, and an empty one takes all.
type Selection struct {
	Selectors, Cases, Solvers []string
	// Dropped takes even the solvers that the catalog no longer has.
	Dropped bool
	// Checkout is the code whose times are preferred.
	Checkout Checkout
}

// Boards ranks what the selection takes of some runs, which are in order of date. The given machine comes first.
func (s Selection) Boards(runs []*Run, c *catalog.Catalog, here Machine) (boards []Board, err error) {
	all := timingsOf(runs)
	saved := map[string]bool{} // a friend's runs may hold parts that the catalog lacks
	for _, t := range all {
		saved[t.Part], t.Distance = true, s.Checkout.distanceTo(t)
	}
	parts, err := c.With(slices.Collect(maps.Keys(saved))...).Select(s.Selectors...)
	if err != nil {
		return nil, err
	}
	chosen := map[string]bool{}
	for _, part := range parts {
		chosen[part.Name] = true
	}
	taken := subset.Where(all, func(t *Timing) bool {
		if isOwn := t.Owner == "" && t.Run.Machine == here; isOwn && !s.Dropped && c.HasDropped(t.Part, t.Solver) {
			return false
		}
		isOtherCase := func(c Case) bool { return !catalog.MatchAny(s.Cases, c.Name) }
		return chosen[t.Part] && catalog.MatchAny(s.Solvers, t.Solver) && !slices.ContainsFunc(t.Cases, isOtherCase)
	})
	for _, timings := range groupBy(taken, func(t *Timing) Machine { return t.Run.Machine }) {
		boards = append(boards, NewBoard(timings[0].Run.Machine, timings, c, parts))
	}
	slices.SortFunc(boards, func(a, b Board) int { return CompareMachines(a.Machine, b.Machine, here) })
	return boards, nil
}

// CompareMachines orders machines by name, with one's own first.
func CompareMachines(a, b, own Machine) int {
	name := func(m Machine) string {
		if m == own {
			return ""
		}
		return m.String()
	}
	return cmp.Compare(name(a), name(b))
}

// NewBoard ranks one machine's timings, in order of date, of some selected parts.
func NewBoard(machine Machine, timings []*Timing, c *catalog.Catalog, selected []*catalog.Part) Board {
	b := Board{Machine: machine}
	if c.Unnamed != "" {
		b.unnamed = []string{"the parts of " + c.Unnamed}
	}
	for _, ofPart := range groupBy(timings, partOf) {
		b.Races = append(b.Races, racesOf(ofPart, c.Part(ofPart[0].Part) == nil)...)
	}
	slices.SortStableFunc(b.Races, func(a, b Race) int { return catalog.Compare(a.Part, b.Part) })
	puzzles := catalog.Puzzles(selected)
	b.Parts = subset.Where(c.Parts, func(part *catalog.Part) bool { return slices.Contains(puzzles, part.Puzzle) })
	return b
}

// Current returns the board with only each part's latest inputs.
func (b Board) Current() Board {
	b.Races = subset.Where(b.Races, func(r Race) bool { return !r.Superseded })
	return b
}

// groupBy gathers the timings that have the same key. The groups, and the timings in each, stay in order.
func groupBy[K comparable](timings []*Timing, keyOf func(*Timing) K) (groups [][]*Timing) {
	index := map[K]int{}
	for _, t := range timings {
		key := keyOf(t)
		if _, known := index[key]; !known {
			index[key], groups = len(groups), append(groups, nil)
		}
		groups[index[key]] = append(groups[index[key]], t)
	}
	return groups
}

func partOf(t *Timing) string { return t.Part }

func timingsOf(runs []*Run) (timings []*Timing) {
	for _, run := range runs {
		timings = append(timings, run.Timings...)
	}
	return timings
}
