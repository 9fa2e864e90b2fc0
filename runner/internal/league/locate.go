package league

import (
	"path/filepath"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/timing"
)

// Locate returns where the solver of one of a day's timings failed. That is
// unknown unless its member's code stands in the league's own workspace.
func (l *League) Locate(d *Day, t *timing.Timing) catalog.Location {
	for _, p := range d.parts {
		for _, s := range p.solutions {
			if p.name != t.Part || s.member.Name != t.Owner || s.solver == nil || s.member.isClone {
				continue
			}
			if below, err := filepath.Rel(l.host.Workspace.Root, s.member.root()); err == nil && filepath.IsLocal(below) {
				return s.member.suite.Locate(s.part, s.solver, t.Stack, t.Detail)
			}
		}
	}
	return catalog.Location{}
}
