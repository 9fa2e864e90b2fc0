package timing

import (
	"crypto/sha256"
	"fmt"
	"io"
	"slices"
	"strings"
)

// WriteBenchmarks writes a run's samples in Go benchmark format, so that benchstat compares them with
// another run's on the same inputs, and with no others. Marks are comments, since a marked time is as true as any.
func WriteBenchmarks(w io.Writer, run *Run) error {
	var out strings.Builder
	writeMachine(&out, run.Machine)
	if run.Tuning != (Tuning{}) { // as a key, it would keep benchstat from comparing two settings
		fmt.Fprintln(&out, "# with", run.Tuning)
	}
	if run.Precise {
		out.WriteString("# precise: timed over several layouts of the code\n")
	}
	for _, t := range run.Timings {
		for _, mark := range t.Marks() {
			fmt.Fprintf(&out, "# %s/%s: %s: %s\n", t.Part, t.Solver, mark.Word, mark.Meaning)
		}
		for _, step := range t.SetUp {
			fmt.Fprintf(&out, "# %s/%s: set-up %q takes %d ns\n", t.Part, t.Solver, step.Name, step.Time)
		}
		writeSamples(&out, t)
	}
	_, err := io.WriteString(w, out.String())
	return err
}

// inputsTaken identifies the inputs that a solver was timed on, which are fewer than its rivals' if it declined some.
func inputsTaken(t *Timing) string {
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
