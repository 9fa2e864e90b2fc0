package timing

import (
	"cmp"
	"strings"

	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// formatVersion numbers the layout of a saved run. Every later release must
// read every earlier version; testdata holds a file of each. Readers pass over
// keys and units that they do not know, so a new one of those needs no new version.
const formatVersion = 1

// The keys that every saved run has.
const (
	keyFormat = "puzzlerunner-format"
	keyDate   = "date"
	keyCores  = "cores"
	keyLines  = "lines" // how many results follow, so that a cut file is noticed
)

// The names of results. Each is followed by /key=value pairs.
const (
	nameSample = "Solve"
	nameSolver = "Solver"
	nameCase   = "Case"
	nameLap    = "Lap"
	nameMember = "Member"
	nameDay    = "Day"
)

// The units of samples, cases, laps and set-ups.
const (
	unitNs     = "ns/op"
	unitCPU    = "cpu-ns/op"
	unitBytes  = "B/op"
	unitAllocs = "allocs/op"
	unitSetUp  = "ns/setup=" // and its name
)

// A setting ties the key of a configuration line to a field, for writing and for reading. An empty one is not written.
type setting struct {
	key string
	get func() string
	set func(string)
}

func (r *Run) settings() []setting {
	return append([]setting{
		textIn("run", &r.ID), textIn("commit", &r.Commit), flagIn("dirty", &r.Dirty), textIn("owner", &r.Owner),
		flagIn("narrowed", &r.Narrowed), flagIn("precise", &r.Precise), textIn("go", &r.GoVersion),
		textIn("gogc", &r.Tuning.GOGC), textIn("gomemlimit", &r.Tuning.GOMEMLIMIT),
		textIn("build-flags", &r.Tuning.BuildFlags), textIn("machine", &r.Machine.ID),
	}, r.Machine.settings()...)
}

// settings returns those that go test writes too.
func (m *Machine) settings() []setting {
	return []setting{textIn("goos", &m.OS), textIn("goarch", &m.Arch), textIn("cpu", &m.CPU)}
}

// settings returns those that hold for one solver, and are unset again after it.
func (t *Timing) settings() []setting {
	return []setting{
		{"status", t.savedStatus, func(s string) { t.Status = cmp.Or(verdict.Status(s), verdict.Pass) }},
		{"kind", t.kind, func(kind string) { t.External, t.WithStart = kind != "", kind == "command" }},
		textIn("reason", &t.Reason), textIn("source", &t.Source), textIn("clock", &t.Clock),
		flagIn("remembers", &t.Remembers), flagIn("with-string", &t.WithString),
		textIn("language", &t.Language), flagIn("whole-day", &t.WholeDay), flagIn("interpreted", &t.Interpreted),
		listIn("disputed", &t.Disputed), listIn("suspect-inputs", &t.SuspectInputs),
		{"checks", t.savedChecks, t.setChecks},
	}
}

func (t *Timing) savedStatus() string { return textIf(t.Status != verdict.Pass, string(t.Status)) }

func (t *Timing) kind() string {
	return cmp.Or(textIf(t.WithStart, "command"), textIf(t.External, "self-timed"))
}

func (t *Timing) savedChecks() string {
	var checks []string
	for _, c := range t.Checks {
		checks = append(checks, c.Input+"="+string(c.Status))
	}
	return strings.Join(checks, ",")
}

func (t *Timing) setChecks(saved string) {
	for _, check := range splitList(saved) {
		input, status, _ := strings.Cut(check, "=")
		t.Checks = append(t.Checks, Check{input, verdict.Status(status)})
	}
}

func textIn[S ~string](key string, field *S) setting {
	return setting{key, func() string { return string(*field) }, func(s string) { *field = S(s) }}
}

func flagIn(key string, field *bool) setting {
	return setting{key, func() string { return textIf(*field, "true") }, func(s string) { *field = s == "true" }}
}

func listIn(key string, field *[]string) setting {
	return setting{key, func() string { return strings.Join(*field, ",") }, func(s string) { *field = splitList(s) }}
}

func splitList(list string) []string {
	if list == "" {
		return nil
	}
	return strings.Split(list, ",")
}

func textIf(holds bool, text string) string {
	if holds {
		return text
	}
	return ""
}

// A figure ties a unit on a solver's line to a field, as a [setting] does a key. Zero is not written.
type figure struct {
	unit  string
	value float64
	set   func(float64)
}

// figures returns those of a timing whose settings are known.
func (t *Timing) figures() []figure {
	// The first release would take a command's peak-B to mean that its allocations were counted.
	peak := textIf(t.External, "command-") + "peak-B"
	return []figure{
		numberIn("declined-cases", &t.Declined), numberIn(peak, &t.PeakMemory), numberIn("first-call-ns", &t.FirstCall),
		numberIn("pace-step-ns", &t.Pace.StepNs), numberIn("pace-load", &t.Pace.Load),
		numberIn("shared-ns", &t.SharedNs), numberIn("start-ns", &t.StartNs), numberIn("noise-ns", &t.NoiseNs),
	}
}

func numberIn[N ~int | ~int64 | ~float64](unit string, field *N) figure {
	return figure{unit, float64(*field), func(value float64) { *field = N(value) }}
}
