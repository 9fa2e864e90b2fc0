package timing

import "slices"

// A Clock is what a time covers. A race has one for all its solvers.
type Clock string

// The clocks.
const (
	// Warm is the usual clock: one call of a solver in a process that is running already.
	Warm Clock = ""
	// Cold is a fresh process that reads the input and solves it once, less an empty process of its kind.
	Cold Clock = "cold"
)

func (c Clock) String() string {
	if c == Warm {
		return "warm"
	}
	return string(c)
}

// Meaning says what the clock's times cover, for the line under a table.
func (c Clock) Meaning() string {
	if c == Warm {
		return "one call, in a process that is running already"
	}
	return "a fresh process that reads the input and solves once, less an empty one of its kind"
}

// The shares of an empty process's time by which the start of another may differ from it in every round alike,
// with the size of its file or the state of a cache. No number of rounds would show that.
const (
	startBias = 0.1
	kinBias   = 0.01 // between two of one executable, as an interpreter's scripts are
)

// Deduct takes the time of an empty process off the timing's own, round by round. The two must be timed, in one race.
func (t *Timing) Deduct(empty *Timing) {
	whole, start := t.Summarize(), empty.MedianNs()
	quickestStart := slices.Min(empty.times())
	for round := range t.Samples {
		t.Samples[round].Ns = max(t.Samples[round].Ns-empty.nsAt(round), Resolution)
		t.Samples[round].CPUNs = 0 // it has the start in it
	}
	t.StartNs, t.WithStart, t.Interpreted = start, false, empty.Interpreted

	net := t.Summarize()
	t.NoiseNs = net.Median - net.Low + startBias*start
	if t.LostInNoise() {
		// Other work only ever slows a start, so a slow one must not be taken off a bound.
		t.NoiseNs = max(whole.High-quickestStart, net.High) + startBias*start
	}
	for i := range t.Cases {
		t.Cases[i].Ns = max(t.Cases[i].Ns-start, t.NoiseNs)
	}
	if t.SharedNs >= min(whole.Median, t.MedianNs()) {
		t.SharedNs = t.MedianNs()
	}
}

// nsAt returns a round's time, or the usual one if the solver was not in that round.
func (t *Timing) nsAt(round int) float64 {
	if round < len(t.Samples) {
		return t.Samples[round].Ns
	}
	return t.MedianNs()
}

// LostInNoise reports whether the time cannot be told from none, so that [Timing.MedianNs] is an upper bound.
func (t *Timing) LostInNoise() bool {
	return t.Timed() && t.NoiseNs > 0 && Median(t.times()) <= t.NoiseNs+Resolution
}

// A startError is how far a gap between two times is in doubt for the starts that were taken off them.
type startError struct {
	biasNs  float64 // that those may be off by
	busyNs  float64 // and what other work on the machine adds to that
	slackNs float64 // that a tie may hide for their sake, and still be fair
}

func startErrorOf(a, b *Timing) startError {
	start, isKin := max(a.StartNs, b.StartNs), a.StartNs == b.StartNs && a.Interpreted && b.Interpreted
	if isKin && (!a.LostInNoise() || !b.LostInNoise()) {
		return startError{biasNs: kinBias * start, slackNs: kinBias * start}
	}
	e := startError{biasNs: startBias * start, slackNs: startBias * start}
	if !isKin {
		e.biasNs = max(a.biasNs(), b.biasNs())
	}
	// On a busy machine, processes of two kinds wait unequally for a core, and their empty ones do not show it.
	load := max(a.Pace.Load, b.Pace.Load, quietLoad) / quietLoad
	e.busyNs = min(load*e.slackNs, start) - e.slackNs
	return e
}

// biasNs returns by how much the start that was taken off may be wrong in every round alike.
func (t *Timing) biasNs() float64 {
	if t.Interpreted {
		return kinBias * t.StartNs
	}
	return startBias * t.StartNs
}

// mayBeNothing reports whether the solver may take no time at all. A script can be lost in noise and
// still surely take some, since its start is known far better than a bound allows for.
func (t *Timing) mayBeNothing() bool {
	return t.LostInNoise() && (!t.Interpreted || t.Summarize().Low <= t.biasNs())
}

// atMostNs returns the most that the time can be, for all the noise in starting a process.
func (t *Timing) atMostNs() float64 {
	if t.LostInNoise() {
		return t.NoiseNs
	}
	return t.Summarize().High + startBias*t.StartNs
}
