package timing

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// formatVersion numbers the layout of a saved run. Every later release must
// read every earlier version; testdata holds a file of each. Readers pass over
// keys and units that they do not know, so a new one of those needs no new version.
const formatVersion = 1

// The keys of a saved run's configuration lines.
const (
	keyFormat   = "puzzlerunner-format"
	keyRun      = "run"
	keyDate     = "date"
	keyCommit   = "commit"
	keyDirty    = "dirty"
	keyNarrowed = "narrowed"
	keyPrecise  = "precise"
	keyOwner    = "owner"
	keyGo       = "go"
	keyGOGC     = "gogc"
	keyMemLimit = "gomemlimit"
	keyFlags    = "build-flags"
	keyMachine  = "machine"
	keyOS       = "goos"
	keyArch     = "goarch"
	keyCPU      = "cpu"
	keyCores    = "cores"
	keyLines    = "lines" // how many results follow, so that a cut file is noticed

	// These hold for one solver, and are unset again after it.
	keyStatus     = "status"
	keyReason     = "reason"
	keyKind       = "kind"
	keyRemembers  = "remembers"
	keyWithString = "with-string"
	keySource     = "source"
	keyClock      = "clock"
	keyLanguage   = "language"
	keyWholeDay   = "whole-day"
	keySuspect    = "suspect-inputs"
	keyChecks     = "checks"
	keyDisputed   = "disputed"

	// This stands before a solver's samples, for benchstat, which makes a table for each value.
	keyInputs = "inputs"
)

// The values of keyKind, for a solver that is a command.
const (
	kindCommand   = "command"
	kindSelfTimed = "self-timed"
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

// The units of results.
const (
	unitNs        = "ns/op"
	unitCPU       = "cpu-ns/op"
	unitBytes     = "B/op"
	unitAllocs    = "allocs/op"
	unitSamples   = "samples"
	unitDeclined  = "declined-cases"
	unitPeak      = "peak-B"
	unitFirstCall = "first-call-ns"
	unitShared    = "shared-ns"
	unitStart     = "start-ns"
	unitNoise     = "noise-ns"
	unitStep      = "pace-step-ns"
	unitLoad      = "pace-load"
	// The first release would take a command's peak-B to mean that its allocations were counted.
	unitCommandPeak = "command-peak-B"
	unitSetUp       = "ns/setup=" // and its name
)

// encode returns a run's file: Go benchmark format again, holding all of it.
func encode(run *Run) string {
	league := leagueLines(run)
	lines := len(league)
	for _, t := range run.Timings {
		lines += 1 + len(t.Samples) + len(t.Cases) + len(t.Laps)
	}
	var out strings.Builder
	writeConfig(&out,
		keyFormat, strconv.Itoa(formatVersion), keyRun, run.ID, keyDate, run.Date.UTC().Format(time.RFC3339Nano),
		keyCommit, run.Commit, keyDirty, strconv.FormatBool(run.Dirty), keyGo, run.GoVersion,
		keyMachine, run.Machine.ID, keyCores, strconv.Itoa(run.Machine.Cores))
	writeMachine(&out, run.Machine)
	if run.Owner != "" {
		writeConfig(&out, keyOwner, run.Owner)
	}
	writeTuning(&out, run.Tuning)
	writeConfig(&out, keyNarrowed, strconv.FormatBool(run.Narrowed), keyPrecise, strconv.FormatBool(run.Precise),
		keyLines, strconv.Itoa(lines))
	out.WriteString(strings.Join(league, ""))
	for _, t := range run.Timings {
		out.WriteByte('\n')
		writeTiming(&out, t)
	}
	return out.String()
}

func writeMachine(out *strings.Builder, m Machine) {
	writeConfig(out, keyOS, m.OS, keyArch, m.Arch, keyCPU, m.CPU)
}

func writeTuning(out *strings.Builder, t Tuning) {
	if t != (Tuning{}) {
		writeConfig(out, keyGOGC, t.GOGC, keyMemLimit, t.GOMEMLIMIT, keyFlags, t.BuildFlags)
	}
}

func writeTiming(out *strings.Builder, t *Timing) {
	var own []string
	if t.Status != verdict.Pass || t.Reason != "" {
		own = append(own, keyStatus, string(t.Status), keyReason, t.Reason)
	}
	if t.WithStart {
		own = append(own, keyKind, kindCommand)
	} else if t.External {
		own = append(own, keyKind, kindSelfTimed)
	}
	if t.Source != "" {
		own = append(own, keySource, t.Source)
	}
	if t.Clock != Warm {
		own = append(own, keyClock, string(t.Clock))
	}
	if t.Remembers {
		own = append(own, keyRemembers, "true")
	}
	if t.WithString {
		own = append(own, keyWithString, "true")
	}
	own = append(own, memberKeys(t)...)
	writeConfig(out, own...)
	writeResult(out, nameSolver, t, "/inputs="+t.Inputs, 1, solverFigures(t))
	for i := 0; i < len(own); i += 2 {
		writeConfig(out, own[i], "")
	}

	writeSamples(out, t)
	for _, c := range t.Cases {
		fields := "/case=" + url.PathEscape(c.Name) + "/input=" + c.Hash
		if c.Whole != "" {
			fields += "/whole=" + c.Whole
		}
		writeResult(out, nameCase, t, fields, 1, figure(c.Ns, unitNs))
	}
	for _, lap := range t.Laps {
		fields := "/lap=" + url.PathEscape(lap.Name)
		if lap.Constant {
			fields += "/constant=true"
		}
		writeResult(out, nameLap, t, fields, 1, figure(float64(lap.Time), unitNs))
	}
}

func solverFigures(t *Timing) string {
	peak := unitPeak
	if t.External {
		peak = unitCommandPeak
	}
	figures := []string{
		figure(float64(len(t.Samples)), unitSamples), figure(float64(t.Declined), unitDeclined),
		figure(float64(t.PeakMemory), peak),
		figure(float64(t.FirstCall), unitFirstCall), figure(t.Pace.StepNs, unitStep), figure(t.Pace.Load, unitLoad),
	}
	if t.SharedNs > 0 {
		figures = append(figures, figure(t.SharedNs, unitShared))
	}
	if t.StartNs > 0 {
		figures = append(figures, figure(t.StartNs, unitStart), figure(t.NoiseNs, unitNoise))
	}
	for _, step := range t.SetUp {
		figures = append(figures, figure(float64(step.Time), unitSetUp+url.PathEscape(step.Name)))
	}
	return strings.Join(figures, "")
}

func writeSamples(out *strings.Builder, t *Timing) {
	if t.Timed() {
		writeConfig(out, keyInputs, inputsTaken(t))
	}
	for _, s := range t.Samples {
		figures := figure(s.Ns, unitNs)
		if t.HasAllocs() {
			figures += figure(s.Bytes, unitBytes) + figure(s.Allocs, unitAllocs)
		}
		if s.CPUNs > 0 {
			figures += figure(s.CPUNs, unitCPU)
		}
		writeResult(out, nameSample, t, "", s.Calls, figures)
	}
}

// writeResult writes one line. It ends the name with the core count, as go test
// does, since readers would take the end of a name like "v-2" for that.
func writeResult(out *strings.Builder, name string, t *Timing, more string, calls int, figures string) {
	if t.Member() != "" {
		more += "/member=" + url.PathEscape(t.Member())
	}
	fmt.Fprintf(out, "Benchmark%s/part=%s/solver=%s%s-%d %d%s\n",
		name, t.Part, t.Solver, more, t.Run.Machine.Cores, calls, figures)
}

func figure(value float64, unit string) string {
	return " " + strings.TrimSuffix(strconv.FormatFloat(value, 'f', 3, 64), ".000") + " " + unit
}

// writeConfig writes keys and values, each pair on one line of bounded length.
func writeConfig(out *strings.Builder, pairs ...string) {
	for i := 0; i < len(pairs); i += 2 {
		oneLine := strings.Join(strings.Fields(pairs[i+1]), " ")
		fmt.Fprintln(out, strings.TrimSpace(fmt.Sprintf("%s: %.1000s", pairs[i], oneLine)))
	}
}
