package timing

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/perf/benchfmt"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

var errDamaged = errors.New("it is damaged or cut short")

// A decoder reads saved runs. It keeps its buffers from one to the next.
type decoder struct {
	reader benchfmt.Reader
	run    *Run
	left   int // results that the header promises, and that are yet to come
}

func (d *decoder) readFile(path string) ([]*Run, error) {
	file, err := disk.OpenOrPipe(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	stored, err := disk.ReadText(file, text.MaxSize)
	if err != nil {
		return nil, err
	}
	return d.decodeAll(stored.Text)
}

// decodeAll reads a file that holds one run, or several in a row.
func (d *decoder) decodeAll(stored string) (runs []*Run, err error) {
	for {
		end := len(stored)
		if next := strings.Index(stored, "\n"+keyFormat+":"); next >= 0 && strings.Contains(stored[:next], keyFormat) {
			end = next + 1
		}
		run, err := d.decode(stored[:end])
		if err != nil && runs != nil {
			return nil, fmt.Errorf("run %d: %w", len(runs)+1, err)
		} else if err != nil {
			return nil, err
		}
		if runs, stored = append(runs, run), stored[end:]; stored == "" {
			return runs, nil
		}
	}
}

func (d *decoder) decode(stored string) (*Run, error) {
	if !strings.HasSuffix(stored, "\n") {
		return nil, errDamaged
	}
	d.run = nil
	d.reader.Reset(strings.NewReader(text.Clean(stored)), "")
	for d.reader.Scan() {
		switch record := d.reader.Result().(type) {
		case *benchfmt.SyntaxError:
			return nil, fmt.Errorf("line %d: %s", record.Line, record.Msg)
		case *benchfmt.Result:
			if err := d.add(record); err != nil {
				_, line := record.Pos()
				return nil, fmt.Errorf("line %d: %w", line, err)
			}
		}
	}
	switch {
	case d.run == nil:
		return nil, errors.New("it holds no saved run")
	case d.reader.Err() != nil || d.left != 0:
		return nil, errDamaged
	}
	return d.run, nil
}

func (d *decoder) add(r *benchfmt.Result) error {
	if d.run == nil {
		if err := d.readHeader(r); err != nil {
			return err
		}
	}
	d.left--
	if slices.ContainsFunc(r.Values, func(v benchfmt.Value) bool { return !(v.Value >= 0) || math.IsInf(v.Value, 0) }) {
		return errDamaged
	}
	name := string(r.Name.Base())
	switch name {
	case nameSolver:
		return d.addSolver(r)
	case nameMember, nameDay:
		d.addToLeague(name, r)
		return nil
	}
	if len(d.run.Timings) == 0 {
		return errDamaged
	}
	t, ns := d.run.Timings[len(d.run.Timings)-1], value(r, unitNs)
	switch {
	case name == nameSample && ns > 0 && !t.Status.Fails():
		t.Samples = append(t.Samples, Sample{
			Calls: r.Iters, Ns: ns, Allocs: value(r, unitAllocs), Bytes: value(r, unitBytes), CPUNs: value(r, unitCPU),
		})
	case name == nameCase:
		t.Cases = append(t.Cases, Case{
			Name: field(r, "case"), Hash: field(r, "input"), Whole: field(r, "whole"), Ns: ns,
		})
	case name == nameLap:
		constant := field(r, "constant") == "true"
		t.Laps = append(t.Laps, wire.Lap{Name: field(r, "lap"), Time: time.Duration(ns), Constant: constant})
	default:
		return errDamaged
	}
	return nil
}

func (d *decoder) readHeader(r *benchfmt.Result) error {
	switch version, err := strconv.Atoi(r.GetConfig(keyFormat)); {
	case err != nil:
		return errors.New("it is not a saved run, which starts with " + keyFormat)
	case version > formatVersion:
		return fmt.Errorf("it has format %d, and this runner reads up to %d; update the runner", version, formatVersion)
	}
	date, dateErr := time.Parse(time.RFC3339Nano, r.GetConfig(keyDate))
	cores, coresErr := strconv.Atoi(r.GetConfig(keyCores))
	lines, linesErr := strconv.Atoi(r.GetConfig(keyLines))
	d.left, d.run = lines, &Run{Date: date, Machine: Machine{Cores: cores}}
	for _, s := range d.run.settings() {
		s.set(r.GetConfig(s.key))
	}
	if errors.Join(dateErr, coresErr, linesErr) != nil || d.run.ID == "" {
		return errDamaged
	}
	return nil
}

func (d *decoder) addSolver(r *benchfmt.Result) error {
	t := &Timing{Run: d.run, Part: field(r, "part"), Solver: field(r, "solver"), Inputs: field(r, "inputs")}
	for _, s := range t.settings() {
		s.set(r.GetConfig(s.key))
	}
	for _, f := range t.figures() {
		f.set(value(r, f.unit))
	}
	member := field(r, "member")
	if t.StartNs > 0 || t.WithStart && member != "" { // a league's process, whether or not its clock was saved
		t.Clock = Cold
	}
	t.Owner = cmp.Or(member, d.run.Owner)
	for _, v := range r.Values {
		unit := cmp.Or(v.OrigUnit, v.Unit)
		if escaped, ok := strings.CutPrefix(unit, unitSetUp); ok {
			name, _ := url.PathUnescape(escaped) // a damaged name reads as empty
			t.SetUp = append(t.SetUp, wire.Lap{Name: name, Time: time.Duration(value(r, unit))})
		}
	}
	named := wire.CheckName(t.Part) == nil && wire.CheckName(t.Solver) == nil
	if !named || !slices.Contains(verdict.Statuses, t.Status) {
		return errDamaged
	}
	d.run.Timings = append(d.run.Timings, t)
	return nil
}

func (d *decoder) addToLeague(name string, r *benchfmt.Result) {
	if d.run.League == nil {
		d.run.League = &League{Days: map[string]string{}}
	}
	if league := d.run.League; name == nameDay {
		league.Days[field(r, "day")] = field(r, "digest")
	} else {
		league.Members = append(league.Members, Member{
			Name: field(r, "member"), Commit: field(r, "commit"),
			Dirty: field(r, "dirty") == "true", Fault: field(r, "fault"),
		})
	}
}

// value returns a figure as it was written, or 0. The reader also offers it in tidied units.
func value(r *benchfmt.Result, unit string) float64 {
	for _, v := range r.Values {
		if v.OrigUnit == unit {
			return v.OrigValue
		} else if v.Unit == unit {
			return v.Value
		}
	}
	return 0
}

// field returns the value of /key=value in a result's name.
func field(r *benchfmt.Result, key string) string {
	_, parts := r.Name.Parts()
	for _, part := range parts {
		if escaped, ok := strings.CutPrefix(string(part), "/"+key+"="); ok {
			unescaped, _ := url.PathUnescape(escaped) // a damaged name reads as empty
			return unescaped
		}
	}
	return ""
}
