package bench

import (
	"slices"

	"example.com/puzzlerunner/runner/internal/core/timing"
)

// patience is how many times its planned rounds an entrant may take, when the noise leaves its place in doubt.
const patience = 3

// A heat names the entrants of a race that are ranked against each other. An empty program is in none.
type heat struct {
	name  string
	clock timing.Clock
}

// prolong gives as many rounds again to those who have just had their last, and whose place is in doubt.
// One who has stopped never comes back, since rivals are compared round by round.
func prolong(round int, entrants []*entrant) {
	var ending []*entrant
	for _, e := range entrants {
		if !e.out() && round > 0 && e.schedule.rounds == round && e.prolonged < patience-1 {
			ending = append(ending, e)
		}
	}
	if ending == nil {
		return
	}
	for _, e := range inDoubt(scheduledFor(round-1, entrants)) {
		if slices.Contains(ending, e) {
			e.prolonged++
			e.schedule.rounds += round / e.prolonged
		}
	}
	for _, e := range entrants {
		e.bringEmpty()
	}
}

// inDoubt returns those of some timed entrants whose place more rounds would make surer.
func inDoubt(entrants []*entrant) (unsure []*entrant) {
	heats, entrantOf := map[heat][]*timing.Timing{}, map[*timing.Timing]*entrant{}
	for _, e := range entrants {
		soFar := e.timing
		if soFar.Samples = slices.Clone(soFar.Samples); e.empty != nil && e.empty.timing.Timed() {
			soFar.Deduct(&e.empty.timing)
		}
		for _, h := range e.heats {
			heats[h], entrantOf[&soFar] = append(heats[h], &soFar), e
		}
	}
	for _, rivals := range heats {
		for _, t := range timing.NeedMoreRounds(rivals) {
			unsure = append(unsure, entrantOf[t])
		}
	}
	return unsure
}

// bringEmpty has the entrant's empty program, if it has one, take part in every one of its rounds.
func (e *entrant) bringEmpty() {
	if e.empty != nil && !e.out() {
		e.empty.schedule.rounds = max(e.empty.schedule.rounds, e.schedule.rounds, timing.MinSamples)
	}
}
