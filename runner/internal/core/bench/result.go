package bench

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// result returns what the race found.
func (e *entrant) result() *timing.Timing {
	t := e.timing
	if e.out() {
		t.Samples = nil
		return &t
	}
	if len(t.Samples) == 0 { // it is too slow for any round, so the check is its one sample
		var whole wire.Batch
		for _, c := range e.timed {
			solve := c.second
			if e.fresh {
				solve = c.first
			}
			solve.Time = e.timeOf(solve)
			c.seen, whole.Time = append(c.seen, solve), whole.Time+max(solve.Time, 1)
			whole.Add(solve.Usage)
		}
		t.Samples, t.PeakMemory = []timing.Sample{sampleOf(whole, len(e.timed))}, whole.PeakMemory
	}
	for _, c := range e.timed {
		usual := medianOf(c.seen, func(o wire.Outcome) time.Duration { return o.Time })
		t.Cases = append(t.Cases, timing.Case{Name: c.Name, Hash: c.hash(), Whole: e.wholeHash(c), Ns: float64(usual)})
	}
	t.Laps, t.SetUp = meanLaps(e.timed), setUpOf(e.timed)
	t.SharedNs = sharedPart(e.timed) * t.MedianNs()
	apportion(&t)
	for c := range e.declined {
		if c.timed {
			t.Declined++
		}
	}
	t.Status, t.Reason = e.assurance()
	return e.lessEmpty(t)
}

// apportion scales the times of cases and laps to agree with the median. They
// come from single calls, which tell shares well but carry the clock's own cost.
func apportion(t *timing.Timing) {
	var mean float64
	for _, c := range t.Cases {
		mean += c.Ns / float64(len(t.Cases))
	}
	scale := t.MedianNs() / max(mean, 1)
	for i := range t.Cases {
		t.Cases[i].Ns *= scale
	}
	for i := range t.Laps {
		t.Laps[i].Time = time.Duration(float64(t.Laps[i].Time) * scale)
	}
}

// assurance says how far a right answer is known to be right.
func (e *entrant) assurance() (verdict.Status, string) {
	var unchecked, witnesses []string
	for _, c := range e.checks {
		if c.golden != nil {
			continue
		}
		unchecked = append(unchecked, c.Name)
		if c.witness != e.solver.Name && !slices.Contains(witnesses, c.witness) {
			witnesses = append(witnesses, c.witness)
		}
	}
	if unchecked == nil {
		return verdict.Pass, ""
	}
	reason := "no golden for " + strings.Join(unchecked, ", ")
	if witnesses != nil {
		reason += "; it agrees with " + strings.Join(witnesses, " and ")
	} else if e.solver != e.cases.part.Solvers[0] {
		reason += ", and no answer from the main solver, so nothing has checked it"
	}
	return verdict.Unchecked, reason
}

// meanLaps returns each lap's usual time, averaged over the cases as the whole time is.
func meanLaps(checks []*check) []wire.Lap {
	var laps []wire.Lap
	for _, c := range checks {
		for n, lap := range c.seen[0].Laps {
			name := lap.Name
			if c.Private && !lap.Constant { // timings are saved and published
				name = fmt.Sprint("lap ", n+1)
			}
			at := lapIndex(laps, name)
			if at < 0 {
				at, laps = len(laps), append(laps, wire.Lap{Name: name, Constant: lap.Constant})
			}
			laps[at].Time += medianOf(c.seen, func(o wire.Outcome) time.Duration {
				if i := lapIndex(o.Laps, lap.Name); i >= 0 {
					return o.Laps[i].Time
				}
				return 0
			}) / time.Duration(len(checks))
		}
	}
	return laps
}

// sharedPart returns how much of the cases' time, from 0 to 1, is work that other parts need too.
func sharedPart(checks []*check) float64 {
	var shared, whole time.Duration
	for _, c := range checks {
		shared += medianOf(c.seen, func(o wire.Outcome) time.Duration { return o.Shared })
		whole += medianOf(c.seen, func(o wire.Outcome) time.Duration { return o.Time })
	}
	return float64(shared) / float64(max(whole, 1))
}

// setUpOf returns the set-up that any case used, each at its quickest.
func setUpOf(checks []*check) []wire.Lap {
	var setUp []wire.Lap
	for _, c := range checks {
		for _, outcome := range c.seen {
			for _, used := range outcome.SetUp {
				if at := lapIndex(setUp, used.Name); at >= 0 {
					setUp[at].Time = min(setUp[at].Time, used.Time)
				} else {
					setUp = append(setUp, used)
				}
			}
		}
	}
	return setUp
}

func lapIndex(laps []wire.Lap, name string) int {
	return slices.IndexFunc(laps, func(lap wire.Lap) bool { return lap.Name == name })
}

func medianOf(outcomes []wire.Outcome, figure func(wire.Outcome) time.Duration) time.Duration {
	values := make([]float64, len(outcomes))
	for i, outcome := range outcomes {
		values[i] = float64(figure(outcome))
	}
	return time.Duration(timing.Median(values))
}
