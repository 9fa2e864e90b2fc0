package timing

import (
	"crypto/sha256"
	"fmt"
	"io"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
)

// An encoder writes a run in Go benchmark format.
type encoder struct {
	strings.Builder
	run     *Run
	results int
}

// encode returns a run's file, which holds all of it.
func encode(run *Run) string {
	body := encoder{run: run}
	if run.League != nil {
		body.league(run.League)
	}
	for _, t := range run.Timings {
		body.WriteByte('\n')
		body.timing(t)
	}
	var head encoder
	head.config(keyFormat, strconv.Itoa(formatVersion))
	head.config(keyDate, run.Date.UTC().Format(time.RFC3339Nano))
	head.settings(run.settings())
	head.config(keyCores, strconv.Itoa(run.Machine.Cores))
	head.config(keyLines, strconv.Itoa(body.results))
	return head.String() + body.String()
}

// WriteBenchmarks writes a run's samples alone, so that benchstat compares them with another run's on the same
// inputs, and with no others. Marks and tuning are comments, since as keys they would keep two runs apart.
func WriteBenchmarks(w io.Writer, run *Run) error {
	e := &encoder{run: run}
	e.settings(run.Machine.settings())
	if run.Tuning != (Tuning{}) {
		fmt.Fprintln(e, "# with", run.Tuning)
	}
	if run.Precise {
		fmt.Fprintln(e, "#", MarkPrecise)
	}
	for _, t := range run.Timings {
		for _, mark := range Marks(t) {
			fmt.Fprintf(e, "# %s/%s: %s\n", t.Part, t.Solver, mark)
		}
		for _, step := range t.SetUp {
			fmt.Fprintf(e, "# %s/%s: set-up %q takes %d ns\n", t.Part, t.Solver, step.Name, step.Time)
		}
		e.samples(t)
	}
	_, err := io.WriteString(w, e.String())
	return err
}

func (e *encoder) league(l *League) {
	const entry = " 1 entry" // a result needs a figure
	for _, m := range l.Members {
		fields := named("member", m.Name) + named("commit", m.Commit) + named("fault", m.Fault)
		e.result(nameMember+fields+textIf(m.Dirty, "/dirty=true"), 1, entry)
	}
	for _, day := range slices.Sorted(maps.Keys(l.Days)) {
		e.result(nameDay+named("day", day)+named("digest", l.Days[day]), 1, entry)
	}
}

func (e *encoder) timing(t *Timing) {
	figures := []string{measure(float64(len(t.Samples)), "samples")}
	for _, f := range t.figures() {
		figures = append(figures, textIf(f.value > 0, measure(f.value, f.unit)))
	}
	for _, step := range t.SetUp {
		figures = append(figures, measure(float64(step.Time), unitSetUp+url.PathEscape(step.Name)))
	}
	written := e.settings(t.settings())
	e.result(t.resultName(nameSolver, named("inputs", t.Inputs)), 1, strings.Join(figures, ""))
	for _, key := range written {
		e.config(key, "")
	}

	e.samples(t)
	for _, c := range t.Cases {
		fields := named("case", c.Name) + named("input", c.Hash) + textIf(c.Whole != "", named("whole", c.Whole))
		e.result(t.resultName(nameCase, fields), 1, measure(c.Ns, unitNs))
	}
	for _, lap := range t.Laps {
		fields := named("lap", lap.Name) + textIf(lap.Constant, "/constant=true")
		e.result(t.resultName(nameLap, fields), 1, measure(float64(lap.Time), unitNs))
	}
}

func (e *encoder) samples(t *Timing) {
	if t.Timed() {
		e.config("inputs", t.inputsTaken()) // benchstat makes a table for each value
	}
	for _, s := range t.Samples {
		allocations := textIf(t.HasAllocs(), measure(s.Bytes, unitBytes)+measure(s.Allocs, unitAllocs))
		cpu := textIf(s.CPUNs > 0, measure(s.CPUNs, unitCPU))
		e.result(t.resultName(nameSample, ""), s.Calls, measure(s.Ns, unitNs)+allocations+cpu)
	}
}

// inputsTaken identifies the inputs that a solver was timed on, which are fewer than its rivals' if it declined some.
func (t *Timing) inputsTaken() string {
	const kept = 6 // bytes, as in a case's hash
	if t.Declined == 0 {
		return t.Inputs
	}
	hashes := make([]string, len(t.Cases))
	for i, c := range t.Cases {
		hashes[i] = c.Hash
	}
	slices.Sort(hashes)
	sum := sha256.Sum256([]byte(strings.Join(hashes, " ")))
	return fmt.Sprintf("%x", sum[:kept])
}

func (t *Timing) resultName(kind, fields string) string {
	member := textIf(t.Member() != "", named("member", t.Member()))
	return kind + "/part=" + t.Part + "/solver=" + t.Solver + fields + member
}

// result writes one line. It ends the name with the core count, as go test
// does, since readers would take the end of a name like "v-2" for that.
func (e *encoder) result(name string, calls int, figures string) {
	fmt.Fprintf(e, "Benchmark%s-%d %d%s\n", name, e.run.Machine.Cores, calls, figures)
	e.results++
}

// settings writes those that are not empty, and returns their keys.
func (e *encoder) settings(settings []setting) (written []string) {
	for _, s := range settings {
		if value := s.get(); value != "" {
			e.config(s.key, value)
			written = append(written, s.key)
		}
	}
	return written
}

// config writes a key and its value, on one line of bounded length.
func (e *encoder) config(key, value string) {
	fmt.Fprintln(e, strings.TrimSpace(fmt.Sprintf("%s: %.1000s", key, strings.Join(strings.Fields(value), " "))))
}

// named returns one step of a result's name.
func named(key, value string) string { return "/" + key + "=" + url.PathEscape(value) }

func measure(value float64, unit string) string {
	return " " + strings.TrimSuffix(strconv.FormatFloat(value, 'f', 3, 64), ".000") + " " + unit
}
