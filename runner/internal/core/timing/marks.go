package timing

import (
	"slices"

	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/catalog"
)

// A Mark says that a time was not taken in the usual way.
type Mark struct {
	Word    string // that stands beside the time
	Meaning string // in one line
	on      func(*Timing) bool
}

func (m Mark) String() string { return m.Word + ": " + m.Meaning }

// The marks that are also told by themselves.
var (
	MarkOtherCode = Mark{"other code", "it was timed on other code; `runner bench` renews it", (*Timing).OfOtherCode}
	MarkSuspect   = Mark{"suspect", "the time may leave out remembered work; `runner bench` renews it",
		(*Timing).Suspect}
	// MarkExample is for a sum alone, since a ranking names its cases.
	MarkExample = Mark{"example", "it was timed on examples only, so a real input may take far longer",
		(*Timing).OnExamples}
	// MarkPrecise stands under a table, and beside no time.
	MarkPrecise = Mark{Word: "precise", Meaning: "timed over several layouts of the code"}
)

// marks are those that a time carries wherever it is shown.
var marks = []Mark{
	{"remembers", "it keeps work between calls, so only its first calls are timed",
		func(t *Timing) bool { return t.Remembers }},
	{"String", "its answer's String costs more than its solve, and is timed with it",
		func(t *Timing) bool { return t.WithString }},
	{"set-up", "it declares work that needs no input, which is off the clock",
		func(t *Timing) bool { return len(t.SetUp) > 0 }},
	{"whole day", "one member's program answers all the parts at once, so everyone's time is that of the whole day",
		func(t *Timing) bool { return t.WholeDay }},
	{"shared", "it includes work for another part, which a total counts once per input",
		func(t *Timing) bool { return t.SharedNs > 0 && !t.WholeDay }},
	{"at most", "the time is lost in the noise of starting a process, so this is an upper bound",
		(*Timing).LostInNoise},
	{"net", "the time is that of its process, less an empty program of its language",
		func(t *Timing) bool { return t.StartNs > 0 && !t.LostInNoise() }},
	MarkSuspect, MarkOtherCode,
}

// Marks returns the marks of a table's timings, each once.
func Marks(timings ...*Timing) []Mark { return Sum{Timings: timings}.Carries(marks...) }

// Marks returns those that the sum carries from its parts.
func (s Sum) Marks() []Mark { return append(s.Carries(marks...), s.Carries(MarkExample)...) }

// Carries returns those of some marks that any of the sum's times has.
func (s Sum) Carries(marks ...Mark) []Mark {
	timed := subset.Where(s.Timings, (*Timing).Timed)
	return subset.Where(marks, func(m Mark) bool { return slices.ContainsFunc(timed, m.on) })
}

// OnExamples reports whether the time is of examples only.
func (t *Timing) OnExamples() bool {
	isReal := func(c Case) bool { return !catalog.IsExample(c.Name) }
	return len(t.Cases) > 0 && !slices.ContainsFunc(t.Cases, isReal)
}

// Suspect reports whether the times are of repeated calls, although the first was far slower.
// They may be those of looking an answer up, so they count for nothing.
func (t *Timing) Suspect() bool { return t.FirstCall > 0 }

// undercounts reports whether the timing may leave out work that another of the same solver
// was found to keep or put off. The releases that did not look for such work saved no pace either.
func (t *Timing) undercounts(other *Timing) bool {
	if t.Suspect() {
		return true
	}
	sameSolver := t.Name() == other.Name() && t.Run != other.Run
	return sameSolver && !t.Pace.Known() && (other.Remembers || other.WithString)
}
