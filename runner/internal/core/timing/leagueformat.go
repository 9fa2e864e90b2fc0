package timing

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/perf/benchfmt"

	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// LeagueRunsDir holds a league's runs. They are kept from the benches, where
// a release that knows no league would take every member's times for one's own.
const LeagueRunsDir = workspace.StateDir + "/league/runs"

// leagueLines returns the results that hold the state of a run's league, if it has one.
func leagueLines(run *Run) (lines []string) {
	if run.League == nil {
		return nil
	}
	add := func(name string, pairs ...string) {
		for i := 0; i < len(pairs); i += 2 {
			name += "/" + pairs[i] + "=" + url.PathEscape(pairs[i+1])
		}
		lines = append(lines, fmt.Sprintf("Benchmark%s-%d 1 1 entry\n", name, run.Machine.Cores))
	}
	for _, m := range run.League.Members {
		pairs := []string{"member", m.Name, "commit", m.Commit, "fault", m.Fault}
		if m.Dirty {
			pairs = append(pairs, "dirty", "true")
		}
		add(nameMember, pairs...)
	}
	for _, day := range slices.Sorted(maps.Keys(run.League.Days)) {
		add(nameDay, "day", day, "digest", run.League.Days[day])
	}
	return lines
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

// memberKeys returns the keys and values that only a member's timing has.
func memberKeys(t *Timing) (pairs []string) {
	if t.Language != "" {
		pairs = append(pairs, keyLanguage, t.Language)
	}
	if t.WholeDay {
		pairs = append(pairs, keyWholeDay, "true")
	}
	if t.Disputed != nil {
		pairs = append(pairs, keyDisputed, strings.Join(t.Disputed, ","))
	}
	if t.SuspectInputs != nil {
		pairs = append(pairs, keySuspect, strings.Join(t.SuspectInputs, ","))
	}
	var checks []string
	for _, c := range t.Checks {
		checks = append(checks, c.Input+"="+string(c.Status))
	}
	if checks != nil {
		pairs = append(pairs, keyChecks, strings.Join(checks, ","))
	}
	return pairs
}

func readMemberFacts(r *benchfmt.Result) MemberFacts {
	s := MemberFacts{
		Language: r.GetConfig(keyLanguage), WholeDay: r.GetConfig(keyWholeDay) == "true",
		StartNs: value(r, unitStart), NoiseNs: value(r, unitNoise),
		Disputed: listIn(r, keyDisputed), SuspectInputs: listIn(r, keySuspect),
	}
	for _, check := range listIn(r, keyChecks) {
		input, status, _ := strings.Cut(check, "=")
		s.Checks = append(s.Checks, Check{input, verdict.Status(status)})
	}
	return s
}

func listIn(r *benchfmt.Result, key string) []string {
	if list := r.GetConfig(key); list != "" {
		return strings.Split(list, ",")
	}
	return nil
}
