package timing

import (
	"maps"
	"slices"

	"example.com/puzzlerunner/runner/internal/core/catalog"
)

// Selection says which saved timings to rank. Each list holds names or globs, and an empty one takes all.
type Selection struct {
	Selectors, Cases, Solvers []string
	// Dropped takes even the solvers that the catalog no longer has.
	Dropped bool
	// Checkout is the code whose times are preferred.
	Checkout Checkout
}

// Boards ranks what the selection takes of some runs. The given machine comes first.
func (s Selection) Boards(runs []*Run, c *catalog.Catalog, here Machine) ([]Board, error) {
	saved := map[string]bool{} // a friend's runs may hold parts that the catalog lacks
	for _, run := range runs {
		for _, t := range run.Timings {
			saved[t.Part], t.Distance = true, s.Checkout.distanceTo(t)
		}
	}
	parts, err := c.With(slices.Collect(maps.Keys(saved))...).Select(s.Selectors...)
	if err != nil {
		return nil, err
	}
	chosen := map[string]bool{}
	for _, part := range parts {
		chosen[part.Name] = true
	}
	boards := Boards(runs, here, func(t *Timing) bool {
		if !s.Dropped && t.Owner == "" && t.Run.Machine == here && c.HasDropped(t.Part, t.Solver) {
			return false
		}
		return chosen[t.Part] && catalog.MatchAny(s.Solvers, t.Solver) &&
			!slices.ContainsFunc(t.Cases, func(c Case) bool { return !catalog.MatchAny(s.Cases, c.Name) })
	})
	for n, board := range boards {
		boards[n].Parts = partsBeside(c, parts)
		for i, race := range board.Races {
			board.Races[i].Deleted = c.Part(race.Part) == nil
		}
	}
	return boards, nil
}

// partsBeside returns all of a catalog's parts that share a puzzle with one of some.
func partsBeside(c *catalog.Catalog, some []*catalog.Part) (parts []*catalog.Part) {
	puzzles := catalog.Puzzles(some)
	for _, part := range c.Parts {
		if slices.Contains(puzzles, part.Puzzle) {
			parts = append(parts, part)
		}
	}
	return parts
}
