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
		for _, l := range e.timedLegs() {
			solve := l.warm
			if e.cold {
				solve = l.cold
			}
			solve.Time = e.timeOf(solve)
			l.seen, whole.Time = append(l.seen, solve), whole.Time+max(solve.Time, 1)
			whole.Add(solve.Usage)
		}
		t.Samples, t.PeakMemory = []timing.Sample{sampleOf(whole, len(e.timed))}, whole.PeakMemory
	}
	var timed []*leg
	for _, i := range e.timed {
		l := e.legs[i]
		usual := medianOf(l.seen, func(o wire.Outcome) time.Duration { return o.Time })
		t.Cases = append(t.Cases, timing.Case{Name: l.Name, Hash: l.hash(), Whole: e.wholeHash(l), Ns: float64(usual)})
		timed = append(timed, l)
	}
	t.Laps, t.SetUp = meanLaps(timed), setUpOf(timed)
	t.SharedNs = sharedPart(timed) * t.MedianNs()
	apportion(&t)
	for s := range e.declined {
		if s.timed {
			t.Declined++
		}
	}
	t.Status, t.Reason = e.assurance()
	return &t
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
	for _, l := range e.legs {
		if l.golden != nil {
			continue
		}
		unchecked = append(unchecked, l.Name)
		if l.witness != e.solver.Name && !slices.Contains(witnesses, l.witness) {
			witnesses = append(witnesses, l.witness)
		}
	}
	if unchecked == nil {
		return verdict.Pass, ""
	}
	reason := "no golden for " + strings.Join(unchecked, ", ")
	if witnesses != nil {
		reason += "; it agrees with " + strings.Join(witnesses, " and ")
	} else if e.solver != e.course.part.Solvers[0] {
		reason += ", and no answer from the main solver, so nothing has checked it"
	}
	return verdict.Unchecked, reason
}

// meanLaps returns each lap's usual time, averaged over the legs as the whole time is.
func meanLaps(legs []*leg) []wire.Lap {
	var laps []wire.Lap
	for _, l := range legs {
		for n, lap := range l.seen[0].Laps {
			name := lap.Name
			if l.Private && !lap.Constant { // timings are saved and published
				name = fmt.Sprint("lap ", n+1)
			}
			at := lapIndex(laps, name)
			if at < 0 {
				at, laps = len(laps), append(laps, wire.Lap{Name: name, Constant: lap.Constant})
			}
			laps[at].Time += medianOf(l.seen, func(o wire.Outcome) time.Duration {
				if i := lapIndex(o.Laps, lap.Name); i >= 0 {
					return o.Laps[i].Time
				}
				return 0
			}) / time.Duration(len(legs))
		}
	}
	return laps
}

// sharedPart returns how much of the legs' time, from 0 to 1, is work that other parts need too.
func sharedPart(legs []*leg) float64 {
	var shared, whole time.Duration
	for _, l := range legs {
		shared += medianOf(l.seen, func(o wire.Outcome) time.Duration { return o.Shared })
		whole += medianOf(l.seen, func(o wire.Outcome) time.Duration { return o.Time })
	}
	return float64(shared) / float64(max(whole, 1))
}

// setUpOf returns the set-up that any leg used, each at its quickest.
func setUpOf(legs []*leg) []wire.Lap {
	var setUp []wire.Lap
	for _, l := range legs {
		for _, outcome := range l.seen {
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
