package league

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/cache"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/language/naming"
	"example.com/puzzlerunner/runner/internal/core/program"
	"example.com/puzzlerunner/runner/internal/core/timing"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A basis is what a day's race was of, and how long each solver had. A saved run has one for each day.
type basis struct {
	digest string
	budget time.Duration
}

func (b basis) String() string { return b.digest + "+" + b.budget.String() }

// isOfFirstRelease reports whether a timing is from the first release's league, whose bases have no budget.
func isOfFirstRelease(t *timing.Timing) bool {
	written := t.Run.League.Days[t.Puzzle()]
	return written != "" && !strings.Contains(written, "+")
}

// earlierRace returns the timings of a day's last race, if that was on the same basis or had longer.
func (l *League) earlierRace(d *Day, now basis) []*timing.Timing {
	digest, written, _ := strings.Cut(l.state.Days[d.Name], "+")
	if budget, _ := time.ParseDuration(written); l.Force || digest != now.digest || budget < now.budget {
		return nil
	}
	return subset.Where(timing.LeagueTimings(l.earlier), func(t *timing.Timing) bool { return t.Puzzle() == d.Name })
}

// isMended tries again the solutions that ended in an error or a crash in an earlier race, and reports whether one no
// longer does. Those, unlike a wrong answer, may be this computer's: a full disk, or a missing compiler or library.
func (d *Day) isMended(ctx context.Context, earlier []*timing.Timing) bool {
	isFault := func(status verdict.Status) bool { return status == verdict.Error || status == verdict.Crash }
	for _, t := range earlier {
		s := d.solutionOf(t)
		if !isFault(t.Status) || t.Solver != wire.Main || s == nil {
			continue
		}
		d.solve(ctx, []*solution{s})
		leftOut := slices.Concat(t.Disputed, t.SuspectInputs)
		fails := func(in *input) bool { return isFault(s.verdictOn(in)) && !slices.Contains(leftOut, in.name) }
		if !isFault(s.status) && !slices.ContainsFunc(s.part.inputs, fails) {
			return true
		}
	}
	return false
}

// digestOf identifies all that a day's answers and times depend on.
func (l *League) digestOf(d *Day) string {
	settings := l.host.Settings
	pieces := []string{fmt.Sprint(settings.League, settings.Timeout, settings.MaxMemory, l.isConfined)}
	for _, p := range d.parts {
		pieces = append(pieces, p.name)
		for _, in := range p.inputs {
			pieces = append(pieces, in.name, in.text, p.goldens[in])
		}
		for _, s := range p.solutions {
			pieces = append(pieces, s.member.Name, s.digest())
		}
	}
	return cache.Key(pieces...)
}

// digest identifies a solution's code.
func (s *solution) digest() string {
	m := s.member
	if s.solver != nil {
		return cache.Key(m.suite.Go.Version(), m.digestOf(m.suite.Go.Files(s.own.Puzzle.Name)))
	}
	covering, _ := program.Covering(m.entries, s.own)
	entry, _ := json.Marshal(covering) // it holds only text, numbers and lists
	return cache.Key(string(entry), m.digestOf(m.programFiles(s.own.Puzzle.Date(), covering)))
}

// programFiles returns the member's files that a day's program may open as it runs. Documents and later days are
// left out, so that pushing a new day races no old one. A later day's code still counts if this day names it.
func (m *member) programFiles(day event.Day, entry config.Entry) []string {
	tree, _ := m.suite.Tree() // the survey has had it
	if m.dates == nil {
		m.dates = map[string]naming.Date{}
		names := naming.NewReader(tree.Files).At(m.site())
		for _, file := range tree.Files {
			m.dates[file] = names.Date(file)
		}
	}
	dateOf := func(file string) event.Day {
		date := m.dates[file]
		return event.Day{Site: date.Site, Year: cmp.Or(date.Year, day.Year), Day: date.Day}
	}
	ownText := slices.Concat([]string{entry.Source}, entry.Build, entry.Command)
	for _, file := range tree.Files {
		if day.Day > 0 && dateOf(file) == day && program.IsCode(file) {
			code, _ := disk.ReadFile(tree.Abs(file)) // what cannot be read names nothing
			ownText = append(ownText, string(code))
		}
	}
	return subset.Where(tree.Files, func(file string) bool {
		date := dateOf(file)
		if day.Day == 0 || date.Day == 0 || date.Site != day.Site || event.Compare(date, day) <= 0 {
			return !program.IsDocument(file)
		}
		name, _, _ := strings.Cut(path.Base(m.dates[file].DayPath), ".")
		namesIt := func(text string) bool { return strings.Contains(text, name) }
		return program.IsCode(file) && slices.ContainsFunc(ownText, namesIt)
	})
}

func (m *member) digestOf(files []string) string {
	if m.digests == nil {
		m.digests = map[string]string{}
	}
	var pieces []string
	for _, file := range files {
		if _, read := m.digests[file]; !read {
			m.digests[file] = stamp.Take(stamp.Content, filepath.Join(m.root(), file)).Digest
		}
		pieces = append(pieces, file, m.digests[file])
	}
	return cache.Key(pieces...)
}
