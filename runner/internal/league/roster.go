package league

import (
	"slices"

	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/timing"
)

// ShowRoster shows the listed members' code that is about to run, and what of it has changed since the last time.
func (l *League) ShowRoster(screen term.Screen) {
	for _, m := range subset.Where(l.members, func(m *member) bool { return !m.unlisted && m.hasCode() }) {
		screen.Say(term.Strong, "%s  %s", m.Name, m.source())
		screen.Say(term.Plain, "  %s", m.revision(l.before().Members))
	}
	if l.isConfined {
		screen.Note(term.Plain, "", "Their code runs confined: "+
			"it sees the inputs, but not your other files or the network.")
	} else {
		screen.Note(term.Caution, "", "Their code runs unconfined: it can reach your files and the network.")
	}
	if len(l.wrapper) > 0 {
		screen.Note(term.Plain, "", "Every build and run passes through `wrap`.")
	}
}

// source says where the member's code comes from, without any password.
func (m *member) source() string {
	source := m.Address()
	if m.Revision != "" {
		source += " at " + m.Revision
	}
	if m.Dir != "" {
		source += ", in " + m.Dir
	}
	return source
}

// revision names the member's commit, and says whether it is new beside those of the last league.
func (m *member) revision(before []timing.Member) string {
	const short, widest = 7, 60
	if m.Commit == "" {
		return "the folder as it stands"
	}
	line := m.Commit[:short] + " " + term.Truncate(m.Subject, widest)
	if m.Dirty {
		return line + " (with changes)"
	}
	if before != nil && !slices.ContainsFunc(before, func(was timing.Member) bool { return was.Commit == m.Commit }) {
		return line + " (new)"
	}
	return line
}
