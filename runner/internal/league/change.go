package league

import (
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/core/cache"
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

// earlierRace returns the timings of a day's last race, if that was on the same basis or had longer.
func (l *League) earlierRace(d *Day, now basis) []*timing.Timing {
	digest, written, _ := strings.Cut(l.state.Days[d.Name], "+")
	if budget, _ := time.ParseDuration(written); l.Force || digest != now.digest || budget < now.budget {
		return nil
	}
	return where(timing.LeagueTimings(l.earlier), func(t *timing.Timing) bool {
		day, _ := wire.SplitPart(t.Part)
		return day == d.Name
	})
}

// isMended tries again the solutions that ended in an error in an earlier race, and reports whether one no
// longer does. An error, unlike a wrong answer, may be this computer's: a full disk, or a missing compiler.
func (d *Day) isMended(ctx context.Context, earlier []*timing.Timing) bool {
	for _, t := range earlier {
		s := d.solutionOf(t)
		if t.Status != verdict.Error || t.Solver != wire.Main || s == nil {
			continue
		}
		d.solve(ctx, []*solution{s})
		leftOut := slices.Concat(t.Disputed, t.SuspectInputs)
		errs := func(in *input) bool { return s.verdictOn(in) == verdict.Error && !slices.Contains(leftOut, in.name) }
		if s.status != verdict.Error && !slices.ContainsFunc(s.part.inputs, errs) {
			return true
		}
	}
	return false
}

// digestOf identifies all that a day's answers and times depend on.
func (l *League) digestOf(d *Day) string {
	settings := l.host.Settings
	pieces := []string{fmt.Sprint(settings.League, settings.Timeout, settings.MaxMemory, l.IsConfined)}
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

// digest identifies a solution's code. That of a program is all its member's files, since it may open any as it runs.
func (s *solution) digest() string {
	m := s.member
	if s.solver != nil {
		return cache.Key(m.suite.GoVersion(), m.digestOf(m.suite.GoFiles(s.own.Puzzle.Name)))
	}
	covering, _ := program.Covering(m.entries, s.own)
	entry, _ := json.Marshal(covering) // it holds only text, numbers and lists
	tree, _ := m.suite.Tree()          // the survey has had it
	return cache.Key(string(entry), m.digestOf(tree.Files))
}

func (m *Member) digestOf(files []string) string {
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
