package timing

import "math"

// Pace is the state that a machine was in during a race, as a fixed piece of work found it.
type Pace struct {
	StepNs float64 // an undisturbed step of the work; 0 if the pace is unknown
	Load   float64 // how many times as long as its steps the whole took; near 1 on a quiet machine
}

// Known reports whether the pace was measured. Early releases saved none.
func (p Pace) Known() bool { return p.StepNs > 0 }

const (
	// quietLoad is the load that waking threads and interrupts cause by themselves.
	quietLoad = 1.3
	// sensitivity is the power by which a solver may feel a load more than the fixed work does.
	sensitivity = 1.5
	// alike is the most sway between two states that are as good as the same.
	alike = 1.4
	// benchGap is the least ratio that counts between separate benches, however alike their states.
	benchGap = 1.1
	// heapGap is the same for a solver that allocates, whose speed drifts in ways that no pace shows.
	heapGap = 1.6
	// unknownSway is what a busy machine has been seen to do to unchanged code.
	unknownSway = 4
)

// sway returns the largest ratio between two times that the machine's states could explain.
func sway(a, b Pace) float64 {
	if !a.Known() || !b.Known() {
		return loadSway(a, b) * unknownSway
	}
	return loadSway(a, b) * spread(a.StepNs/b.StepNs)
}

// loadSway is the part of the sway that other processes cause. Equal loads do not cancel, since a busy machine
// is unsteady.
func loadSway(a, b Pace) float64 {
	return math.Pow(max(a.Load, b.Load, quietLoad)/quietLoad, sensitivity)
}

// Doubt is why two times are not comparable, or empty if they are.
type Doubt string

// The doubts.
const (
	UnlikeState  Doubt = "the machine was busy or ran at another pace in one of the benches"
	UnknownState Doubt = "one of the benches did not save the machine's state"
	Drift        Doubt = "a solver that allocates drifts this much between benches; `bench --against` can tell"
	UnlikeMethod Doubt = "one of the times may leave out work that the solver kept or put off"
	UnlikeTurns  Doubt = "only one of the benches was precise, and took the quickest turns"
	UnlikeInputs Doubt = "it was timed on other inputs"
)

// Comparison is how a time stands to another.
type Comparison struct {
	Ratio   float64
	Differs bool // really; never with a doubt
	Doubt   Doubt
	Blind   bool // they are of separate benches, and nothing is known of the machine's state in either
}

// Weigh is [Compare] for timings that may be of separate benches, where a
// gap counts only if the machine's state cannot explain it.
func Weigh(base, other *Timing) Comparison { return weigh(base, other, 2) }

// weigh is [Weigh] for two in a field of so many, all of whom are compared with each other.
func weigh(base, other *Timing, field int) Comparison {
	p := pairOf(base, other)
	ratio, differs := p.ownRatio(), p.differs(field)
	c := Comparison{Ratio: ratio, Doubt: doubtAbout(base, other, ratio)}
	if base.Run != other.Run {
		c.Blind = !base.Pace.Known() && !other.Pace.Known()
		differs = differs && (c.Blind || spread(ratio) > benchGap)
	}
	c.Differs = differs && c.Doubt == ""
	return c
}

// doubtAbout says what, other than the code, could make one of two timings take some times as long as the other.
func doubtAbout(a, b *Timing, ratio float64) Doubt {
	switch {
	case a.Run == b.Run:
		return ""
	case a.undercounts(b) || b.undercounts(a):
		return UnlikeMethod
	case !a.Pace.Known() && !b.Pace.Known(): // they stand as the release that saved them showed them
		return ""
	}
	gap, sway, drift := spread(ratio), sway(a.Pace, b.Pace), 1.0
	if a.mayAllocate() || b.mayAllocate() {
		drift = heapGap * loadSway(a.Pace, b.Pace)
	}
	paced := a.Pace.Known() && b.Pace.Known()
	switch {
	case a.Run.Precise != b.Run.Precise && benchGap < gap && gap <= heapGap*sway:
		return UnlikeTurns
	case gap > max(benchGap*sway, drift): // nothing but the code explains it
		return ""
	case paced && sway > alike: // even equal times may hide a gap
		return UnlikeState
	case gap <= benchGap:
		return ""
	case !paced:
		return UnknownState
	case gap > benchGap*sway:
		return Drift
	}
	return UnlikeState
}

func (t *Timing) mayAllocate() bool { return !t.HasAllocs() || t.Summarize().Allocs > 0 }
