package bench

import (
	"fmt"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// Finding is an input on which the solvers fail.
type Finding struct {
	Size    int // these two generate the input that it was shrunk from
	Seed    uint64
	Input   string
	Results []verdict.Result
}

// A Sequel is a command that takes a finding further.
type Sequel struct{ Purpose, Command string }

// Keep stores a finding, as a case if it is given a name, and returns the commands that take it further.
func (c Crosscheck) Keep(found *Finding, name string) ([]Sequel, error) {
	var solvers, flags []string
	for _, solver := range c.Solvers {
		solvers = append(solvers, solver.Name)
	}
	for _, arg := range c.Args {
		flags = append(flags, " --param "+human.ShellWord(arg.Name+"="+arg.Value))
	}
	selected, params := c.Part.Name+" --solver "+strings.Join(solvers, ","), strings.Join(flags, "")
	generate := Sequel{"The input as it was generated", fmt.Sprintf(
		"runner gen %s --size %d --seed %d | runner run %s%s --input -",
		c.Part.Puzzle.Name, found.Size, found.Seed, selected, params)}
	repeat := func(arguments string) Sequel { return Sequel{"To repeat it", "runner run " + selected + arguments} }

	if name != "" {
		stored, err := c.addCase(found, name)
		if err != nil {
			return []Sequel{generate}, fmt.Errorf("the input is not saved: %w", err)
		}
		return []Sequel{repeat(" --case " + stored), generate}, nil
	}
	ws := c.Suite.Workspace
	if ws.Ignore(workspace.StateDir) != nil {
		return []Sequel{generate}, nil //nolint:nilerr // with nowhere to write, the generating command has to do
	}
	path := ws.Abs(workspace.StateDir + "/crosscheck/" + c.Part.Name + ".txt")
	if err := disk.Write(path, found.Input, disk.Public); err != nil {
		return []Sequel{generate}, err
	}
	save := Sequel{"To keep it as a case", fmt.Sprintf(
		"runner crosscheck %s%s --seed %d --count %d --max-size %d --save NAME",
		selected, params, c.Seed, c.Count, c.MaxSize)}
	return []Sequel{repeat(params + " --input " + human.ShellWord(path)), generate, save}, nil
}

// addCase stores a finding as a public case for the failing part alone, and returns its name.
func (c Crosscheck) addCase(found *Finding, name string) (string, error) {
	ws := c.Suite.Workspace
	fresh := workspace.NewCase{Puzzle: c.Part.Puzzle.Name, Name: name, Stored: found.Input}
	if other, _ := ws.Case(fresh.Puzzle, name); other != nil && !other.Feeds(c.Part.Number) {
		// Another part has failed first.
		fresh.Name = fmt.Sprintf("%s-part%d", name, c.Part.Number)
	}
	if c.Part.Name != c.Part.Puzzle.Name {
		fresh.Parts = []int{c.Part.Number}
	}
	ws.SetArgs(&fresh, c.Args)
	return fresh.Name, ws.Add(fresh)
}
