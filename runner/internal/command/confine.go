package command

import (
	"fmt"

	"example.com/puzzlerunner/runner/internal/core/sandbox"
)

// confineFlag is for the commands that run other people's code.
type confineFlag struct {
	Unconfined bool `help:"Let the code do whatever you can. Needed where the system cannot confine it."`
}

// settle turns confinement off if the user says so, and otherwise insists that it holds.
func (f confineFlag) settle(a *app) error {
	if f.Unconfined {
		a.ctx = sandbox.Off(a.ctx)
	} else if err := sandbox.Check(); err != nil {
		return fmt.Errorf("nothing was run, since code cannot be confined here: %w; "+
			"if you trust the code with your files and your network, add --unconfined", err)
	}
	return nil
}
