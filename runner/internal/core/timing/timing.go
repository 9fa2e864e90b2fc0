// Package timing holds measured times, and decides which differences between
// them are real.
package timing

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Run is one bench: where and when it was made, and what it measured.
type Run struct {
	ID        string
	Date      time.Time
	Commit    string // empty outside git
	Dirty     bool
	Narrowed  bool // to some of the cases, by --case
	Precise   bool // its rounds were spread over several layouts of the code
	GoVersion string
	Tuning    Tuning
	Machine   Machine
	Timings   []*Timing
	Owner     string  // whose it is, if it is a friend's that has been published
	League    *League // nil unless the run is a league's
}

// compareRuns orders runs by date.
func compareRuns(a, b *Run) int { return cmp.Or(a.Date.Compare(b.Date), cmp.Compare(a.ID, b.ID)) }

// Revision names the code that was measured, as `git describe` would.
func (r *Run) Revision() string {
	const short = 7
	revision := r.Commit[:min(len(r.Commit), short)]
	if r.Dirty && revision != "" {
		revision += "-dirty"
	}
	return revision
}

// Tuning is what, beside their code, sets the speed of solvers in Go. Each is empty if it was left as usual.
type Tuning struct {
	GOGC, GOMEMLIMIT string
	BuildFlags       string
}

func (t Tuning) String() string {
	var words []string
	if t.GOGC != "" {
		words = append(words, "GOGC="+t.GOGC)
	}
	if t.GOMEMLIMIT != "" {
		words = append(words, "GOMEMLIMIT="+t.GOMEMLIMIT)
	}
	return strings.TrimSpace(strings.Join(append(words, t.BuildFlags), " "))
}

// Machine is a computer. Times from different ones are never compared.
type Machine struct {
	ID       string // tells computers of one model apart
	CPU      string
	Cores    int
	OS, Arch string
}

func (m Machine) String() string {
	return fmt.Sprintf("%s, %s, %s/%s (%s)", m.CPU, human.Count(m.Cores, "core"), m.OS, m.Arch, m.ID)
}

// Timing is what one run found out about one solver of a part.
type Timing struct {
	Run          *Run
	Part, Solver string
	Owner        string   // whose solver it is; empty for one's own
	Inputs       string   // a hash of all the part's timed cases
	Source       string   // a digest of the solver's source; empty if that is unknown
	Distance     Distance // from the code that is here now; it is not saved
	Clock        Clock
	Pace         Pace // of the machine, during the part's race

	Status   verdict.Status
	Reason   string     // why the status is not pass; it quotes no input or answer
	Detail   string     // more of why, which is never saved, since it may quote them
	Mismatch *Mismatch  // never saved either; nil unless it is wrong
	Private  bool       // the solver was given a private case: see [Timing.For]
	Stack    wire.Stack // where it crashed or was stopped; not saved either

	Samples    []Sample // one for each round that the solver took part in, from the first
	Cases      []Case   // the timed cases that it took
	Declined   int      // and how many it did not
	Laps       []wire.Lap
	SharedNs   float64 // how much of the median is work that the puzzle's other parts need too
	PeakMemory int64
	External   bool          // it is a command
	WithStart  bool          // its times include process start
	Remembers  bool          // it keeps work between calls, so its times are of first calls in fresh workers
	WithString bool          // its answer's text costs more than its solve, so its times include making it
	SetUp      []wire.Lap    // what it declared as set-up, which is off the clock
	FirstCall  time.Duration // if far slower than the rest; only the first release saved it

	MemberFacts // in a league
}

// Mismatch is a wrong answer, and the right one.
type Mismatch struct {
	Want, Got string
}

// Sample is one round's measurement. Its figures are for one call.
type Sample struct {
	Calls             int
	Ns, Allocs, Bytes float64
	CPUNs             float64 // on all processors together; 0 if that is not known
}

// Case is a solver's time on one case.
type Case struct {
	Name string
	Hash string // of the input and its parameters
	// Whole is the hash of all the parts' inputs, if each has its own and one run solves them all.
	Whole string
	Ns    float64
}

// Name tells the solver from the others of its part, whoever owns them, as in "main (ana)".
func (t *Timing) Name() string {
	if t.Owner == "" {
		return t.Solver
	} else if t.Member() != "" { // who has only one
		return t.Owner
	}
	return t.Solver + " (" + t.Owner + ")"
}

// FullName names the solver among those of several parts.
func (t *Timing) FullName() string { return t.Part + "/" + t.Name() }

// Puzzle returns the name of the puzzle that the timing's part belongs to.
func (t *Timing) Puzzle() string {
	puzzle, _ := wire.SplitPart(t.Part)
	return puzzle
}

// Timed reports whether the solver was right, and so has times.
func (t *Timing) Timed() bool { return len(t.Samples) > 0 }

// Ranked reports whether the solver has a true time, on all the cases that its rivals have.
func (t *Timing) Ranked() bool { return t.Timed() && t.Declined == 0 && !t.Suspect() }

// HasPeak reports whether peak memory was measured. Older frameworks tell none for a very slow solver.
func (t *Timing) HasPeak() bool { return t.Timed() && t.PeakMemory > 0 }

// HasAllocs reports whether allocations were counted too, as they are for all but commands.
func (t *Timing) HasAllocs() bool { return t.HasPeak() && !t.External }

// SameCases reports whether two timings are of the very same inputs.
func (t *Timing) SameCases(other *Timing) bool {
	return slices.EqualFunc(t.Cases, other.Cases, func(a, b Case) bool { return a.Hash == b.Hash })
}

// NoteWithStart is said of a command that does not time itself.
const NoteWithStart = "its time includes process start"

// Notes returns what a reader must know to judge the figures.
func (t *Timing) Notes() []string {
	var notes []string
	if t.Reason != "" {
		notes = append(notes, t.Reason)
	}
	if !t.Timed() {
		return notes
	}
	if t.Declined > 0 {
		names := make([]string, len(t.Cases))
		for i, c := range t.Cases {
			names[i] = c.Name
		}
		notes = append(notes, fmt.Sprintf("it declined %s, so it is compared on %s only",
			human.Count(t.Declined, "case"), cmp.Or(strings.Join(names, ", "), "the others")))
	}
	if t.WithStart {
		notes = append(notes, NoteWithStart)
	}
	if t.Suspect() {
		notes = append(notes, fmt.Sprintf("its first call takes %s, far longer than the rest: "+
			"it may keep state between calls",
			human.Duration(t.FirstCall)))
	}
	if len(t.Samples) < MinSamples {
		notes = append(notes, fmt.Sprintf("only %s, too few for a 95%% interval, so the range stands in for it; "+
			"a longer --time gives more", human.Count(len(t.Samples), "sample")))
	}
	return notes
}
