package timing

import (
	"maps"
	"slices"

	"example.com/puzzlerunner/runner/internal/core/catalog"
)

// Milestone is an owner's total at one commit.
type Milestone struct {
	Run     *Run      // the commit's latest bench
	Timings []*Timing // each part's at the commit, or else at the nearest one before it
	Benched int       // how many of them are the commit's own
}

// Milestones returns an owner's total at each commit that was benched, the oldest first.
// It follows the solvers and the inputs that count for their total today.
func (b Board) Milestones(owner string, lineage Lineage) (milestones []Milestone) {
	var past []*Timing
	for _, race := range b.Races {
		if s, ok := race.standingOf(owner); ok {
			past = append(past, race.Past[s.Name()]...)
		}
	}
	slices.SortStableFunc(past, func(a, b *Timing) int { return a.Run.Date.Compare(b.Run.Date) })
	var firsts []*Timing // one for each commit
	byCode := map[code][]*Timing{}
	for _, t := range past {
		key := codeOf(t.Run)
		if byCode[key] == nil {
			firsts = append(firsts, t)
		}
		byCode[key] = append(byCode[key], t)
	}
	lineage.order(firsts)

	byPart := map[string]*Timing{}
	for _, first := range firsts {
		var m Milestone
		for _, t := range byCode[codeOf(first.Run)] {
			m.Run, byPart[t.Part] = t.Run, t
		}
		maps.DeleteFunc(byPart, func(_ string, t *Timing) bool { return !t.Ranked() })
		for _, part := range slices.SortedFunc(maps.Keys(byPart), catalog.Compare) {
			m.Timings = append(m.Timings, byPart[part])
			if codeOf(byPart[part].Run) == codeOf(first.Run) {
				m.Benched++
			}
		}
		if m.Timings != nil {
			milestones = append(milestones, m)
		}
	}
	return milestones
}
