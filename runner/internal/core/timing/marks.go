package timing

import (
	"slices"

	"example.com/puzzlerunner/runner/internal/core/catalog"
)

// A Mark says that a time was not taken in the usual way.
type Mark struct {
	Word    string // that stands beside the time
	Meaning string // in one line
}

// The marks.
var (
	MarkRemembers  = Mark{"remembers", "it keeps work between calls, so only its first calls are timed"}
	MarkWithString = Mark{"String", "its answer's String costs more than its solve, and is timed with it"}
	MarkSetUp      = Mark{"set-up", "it declares work that needs no input, which is off the clock"}
	MarkShared     = Mark{"shared", "it includes work for the other part too, which a total counts once"}
	MarkWholeDay   = Mark{"whole day", "one member's program answers all the parts at once, " +
		"so everyone's time is that of the whole day"}
	MarkNet       = Mark{"net", "the time is that of its process, less an empty program of its language"}
	MarkNoise     = Mark{"at most", "the time is lost in the noise of starting a process, so this is an upper bound"}
	MarkOtherCode = Mark{"other code", "it was timed on other code than is here now; `runner bench` renews it"}
	MarkExample   = Mark{"example", "it was timed on examples only, so a real input may take far longer"}
	MarkSuspect   = Mark{"suspect", "the time may leave out remembered work; `runner bench` renews it"}
)

// Marks returns the marks that the timing carries wherever its time is shown.
func (t *Timing) Marks() []Mark {
	if !t.Timed() {
		return nil
	}
	var marks []Mark
	if t.Remembers {
		marks = append(marks, MarkRemembers)
	}
	if t.WithString {
		marks = append(marks, MarkWithString)
	}
	if len(t.SetUp) > 0 {
		marks = append(marks, MarkSetUp)
	}
	if t.WholeDay {
		marks = append(marks, MarkWholeDay)
	} else if t.SharedNs > 0 {
		marks = append(marks, MarkShared)
	}
	if t.LostInNoise() {
		marks = append(marks, MarkNoise)
	} else if t.StartNs > 0 {
		marks = append(marks, MarkNet)
	}
	if t.Suspect() {
		marks = append(marks, MarkSuspect)
	}
	if t.OfOtherCode() {
		marks = append(marks, MarkOtherCode)
	}
	return marks
}

// OnExamples reports whether the time is of examples only. A ranking names its cases, but a total needs [MarkExample].
func (t *Timing) OnExamples() bool {
	isReal := func(c Case) bool { return !catalog.IsExample(c.Name) }
	return len(t.Cases) > 0 && !slices.ContainsFunc(t.Cases, isReal)
}

// Suspect reports whether the times are of repeated calls, although the first was far slower.
// They may be those of looking an answer up, so they count for nothing.
func (t *Timing) Suspect() bool { return t.FirstCall > 0 }

// Undercounts reports whether the timing may leave out work that another of the same solver
// was found to keep or put off. The releases that did not look for such work saved no pace either.
func (t *Timing) Undercounts(other *Timing) bool {
	if t.Suspect() {
		return true
	}
	sameSolver := t.Name() == other.Name() && t.Run != other.Run
	return sameSolver && !t.Pace.Known() && (other.Remembers || other.WithString)
}
