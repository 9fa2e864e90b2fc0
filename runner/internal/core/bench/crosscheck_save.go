package bench

import (
	"fmt"

	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// Save stores a finding as a public case for the failing part alone, and returns its name.
func (c Crosscheck) Save(found *Finding, name string) (string, error) {
	ws := c.Suite.Workspace
	fresh := workspace.NewCase{Puzzle: c.Part.Puzzle.Name, Name: name, Stored: found.Input}
	if other, _ := ws.Case(fresh.Puzzle, name); other != nil &&
		!other.Feeds(c.Part.Number) { // another part failed first
		fresh.Name = fmt.Sprintf("%s-part%d", name, c.Part.Number)
	}
	if c.Part.Name != c.Part.Puzzle.Name {
		fresh.Parts = []int{c.Part.Number}
	}
	ws.SetArgs(&fresh, c.Args)
	return fresh.Name, ws.Add(fresh)
}
