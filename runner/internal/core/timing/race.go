package timing

import (
	"cmp"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/catalog"
)

// Race is all timings of one part on one machine and one set of inputs: the
// only ones that may be ranked together.
type Race struct {
	Part, Inputs string
	Standings    []Standing // of each solver's latest timing, on today's code if it has one
	Latest       *Run       // of those in the standings
	Superseded   bool       // each of its owners has newer inputs for the part, or more of its cases
	Deleted      bool       // one's own workspace no longer has the part

	owners []string             // those for whom these are the latest inputs; "" is oneself
	past   map[string][]*Timing // by [Timing.Name], oldest first, the latest included
	all    []*Timing            // of the part, on any inputs
}

// NewRace ranks one run's timings of one part.
func NewRace(timings []*Timing) Race {
	latest := slices.MaxFunc(timings, func(a, b *Timing) int { return compareRuns(a.Run, b.Run) })
	return Race{Part: latest.Part, Inputs: latest.Inputs, Standings: Rank(timings), Latest: latest.Run}
}

// NewRaces is [NewRace] for each of the parts that some timings are of, in order.
func NewRaces(timings []*Timing) (races []Race) {
	for _, ofPart := range groupBy(timings, partOf) {
		races = append(races, NewRace(ofPart))
	}
	slices.SortFunc(races, func(a, b Race) int { return catalog.Compare(a.Part, b.Part) })
	return races
}

// racesOf ranks a part's timings, which are in order of date, for each set of inputs. One's own current race
// comes first, and those that are superseded last.
func racesOf(timings []*Timing, deleted bool) (races []Race) {
	owners := map[string][]string{} // by their current inputs
	for _, own := range groupBy(timings, func(t *Timing) string { return t.Owner }) {
		inputs := currentInputs(own)
		owners[inputs] = append(owners[inputs], own[0].Owner)
	}
	for _, onInputs := range groupBy(timings, func(t *Timing) string { return t.Inputs }) {
		var shown []*Timing
		past := map[string][]*Timing{}
		for _, ofSolver := range groupBy(onInputs, (*Timing).Name) {
			shown, past[ofSolver[0].Name()] = append(shown, nearest(ofSolver)), ofSolver
		}
		r := NewRace(shown)
		r.past, r.all, r.owners = past, timings, slices.Sorted(slices.Values(owners[r.Inputs]))
		r.Superseded, r.Deleted = r.owners == nil, deleted
		races = append(races, r)
	}
	slices.SortFunc(races, func(a, b Race) int {
		byOwner := slices.Compare(a.owners, b.owners)
		if a.Superseded != b.Superseded {
			byOwner = -byOwner // the one without owners goes last
		}
		return cmp.Or(byOwner, compareRuns(b.Latest, a.Latest))
	})
	return races
}

// currentInputs returns those of an owner's nearest timing of a part. Real inputs go before examples, which may be all
// that a clone has. Then those that some bench took whole go before those of a bench that was narrowed to some cases.
func currentInputs(own []*Timing) string {
	whole, examples := map[string]bool{}, map[string]bool{}
	for _, t := range own {
		whole[t.Inputs] = whole[t.Inputs] || !t.Run.Narrowed
		examples[t.Inputs] = examples[t.Inputs] || t.OnExamples() && t.Declined == 0
	}
	own = subset.Prefer(own, func(t *Timing) bool { return !examples[t.Inputs] })
	return nearest(subset.Prefer(own, func(t *Timing) bool { return whole[t.Inputs] })).Inputs
}

// CaseNames returns the cases that the race is timed on.
func (r Race) CaseNames() []string {
	var names []string
	for _, s := range r.Standings {
		for _, c := range s.Cases {
			names = append(names, c.Name)
		}
		if s.Ranked() {
			break // it took them all
		}
	}
	slices.SortFunc(names, catalog.Compare)
	return slices.Compact(names)
}

// Current returns the standings that no bench of their owner's on other inputs has superseded.
func (r Race) Current() []Standing {
	return subset.Where(r.Standings, func(s Standing) bool { return slices.Contains(r.owners, s.Owner) })
}

// Counted returns the current standings that go into totals: a deleted part's do not, unless they are a friend's.
func (r Race) Counted() []Standing {
	return subset.Where(r.Current(), func(s Standing) bool { return !r.Deleted || s.Owner != "" })
}

// Timed returns the race without the solvers that have no time.
func (r Race) Timed() Race {
	r.Standings = subset.Where(r.Standings, Standing.Timed)
	return r
}

// Repeats reports whether the race is another part's over again, since each solver was timed once for both.
func (r Race) Repeats(other Race) bool {
	return len(r.Standings) > 0 && slices.EqualFunc(r.Standings, other.Standings, func(a, b Standing) bool {
		return a.Name() == b.Name() && slices.Equal(a.Samples, b.Samples) && (a.Timed() || a.Status == b.Status)
	}) && r.Puzzle() == other.Puzzle() && r.Standings[0].SharedNs > 0
}

// Puzzle returns the name of the puzzle that the race's part belongs to.
func (r Race) Puzzle() string { return r.Standings[0].Puzzle() }

// IsTied reports whether a standing shares its rank with another.
func (r Race) IsTied(s Standing) bool {
	return slices.ContainsFunc(r.Standings, func(o Standing) bool { return o.Rank == s.Rank && o.Timing != s.Timing })
}

// Best returns the quickest timing that a solver has had on the same cases as
// its latest, or nil if it has none that can be trusted.
func (r Race) Best(latest *Timing) (best *Timing) {
	past := r.past[latest.Name()]
	// A timing that found work which is kept or put off shows that older ones may have left it out.
	witness := latest
	if i := slices.IndexFunc(past, func(t *Timing) bool { return t.Remembers || t.WithString }); i >= 0 {
		witness = past[i]
	}
	var least float64
	for _, t := range past {
		if !t.Timed() || !sameWork(t, latest) || t.undercounts(witness) {
			continue
		}
		if ns := t.MedianNs(); best == nil || ns <= least {
			best, least = t, ns
		}
	}
	return best
}

func sameWork(a, b *Timing) bool {
	return a.Inputs == b.Inputs && a.Declined == b.Declined && (a.Declined == 0 || a.SameCases(b))
}
