package hotspot

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path"
	"slices"

	"github.com/google/pprof/profile"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/timing"
)

// TryPGO merges some profiles into the file that guides builds, has the guided build raced against a plain one,
// and shows the gain. The file stays only if the solvers that it guides have raced, and are right.
func TryPGO(to report.Terminal, file string, profiles []*Profile, race func() ([]timing.Change, error)) error {
	merged, err := PGO(profiles)
	if err != nil {
		return err
	}
	restore := func() error { return os.Remove(file) }
	if earlier, err := os.ReadFile(file); err == nil {
		restore = func() error { return disk.Write(file, string(earlier), disk.Public) }
	} else if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := disk.Write(file, merged, disk.Public); err != nil {
		return err
	}
	to.Err.Say(term.Faint, "building with %s, which compiles the standard library again", human.Path(file))
	changes, err := race()
	to.Err.Status("")
	if err != nil {
		return errors.Join(err, restore())
	}

	section := report.Changes("a build without PGO", changes, to.Audience)
	if slices.ContainsFunc(changes, func(c timing.Change) bool { return c.After.Status.Fails() }) {
		err = errors.Join(fmt.Errorf("a solver failed, so %s is as it was", human.Path(file)), restore())
	} else {
		section.Notes = append(section.Notes, gain(changes))
		section.Remark(term.Faint, "every build now uses "+human.Path(file))
	}
	fmt.Fprintln(to.Out)
	return errors.Join(report.WriteText(to.Out, section), err)
}

// PGO merges some solvers' profiles into a default.pgo. That file gets committed,
// so it names no folder of this computer; the compiler goes by functions and lines alone.
func PGO(profiles []*Profile) (string, error) {
	var sampled []*profile.Profile
	for _, p := range profiles {
		if len(p.cpu.Sample) > 0 {
			sampled = append(sampled, p.cpu)
		}
	}
	if sampled == nil {
		return "", errors.New("the profiles hold no sample to guide a build by; raise --time")
	}
	merged, err := profile.Merge(sampled)
	if err != nil {
		return "", err
	}
	for _, function := range merged.Function {
		function.Filename = path.Base(function.Filename)
	}
	for _, mapping := range merged.Mapping {
		mapping.File = ""
	}
	return encode(merged), nil
}

// gain says what a profile did for the total of the first solver among some, each raced without it and with it.
func gain(changes []timing.Change) report.Note {
	const advice = "; delete default.pgo to build without it"
	total := timing.SumChanges(changes, changes[0].After.Solver)
	before := timing.TotalNs(total.Before)
	amount := fmt.Sprintf("%.1f%%, or %s of %s", 100*math.Abs(total.Slowdown),
		human.Nanoseconds(math.Abs(total.Slowdown)*before), human.Nanoseconds(before))
	switch {
	case total.Slowdown < 0:
		return report.Note{Tone: term.Good, Text: "PGO gained " + amount}
	case total.Slowdown > 0:
		return report.Note{Tone: term.Caution, Text: "PGO lost " + amount + advice}
	}
	return report.Note{Tone: term.Caution, Text: "PGO gained nothing that can be told from noise" + advice}
}
