package account

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"time"

	"example.com/puzzlerunner/runner/internal/base/atomicfile"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/site"
	"example.com/puzzlerunner/runner/internal/site/calendar"
	"example.com/puzzlerunner/runner/internal/store/workspace"
)

// triesAtUnlock allows for a site whose clock is a few seconds behind. The throttle spaces the tries.
const triesAtUnlock = 3

// Download asks for a day's input as a case of a puzzle.
type Download struct {
	Day    calendar.Day
	Puzzle string
	Again  bool                     // ask even if the case is there, and correct it
	Tick   func(left time.Duration) // is called each second until the day unlocks
}

// Stored says what became of a [Download].
type Stored struct {
	Path    string // the file that was written, if any
	Backup  string // where that file's earlier content is, if it had any
	Warning error  // what is amiss with a case that was left as it is
}

// StoreInput makes a day's input the account's private case, waiting for the
// unlock if need be. Of runners that start together, only one downloads it.
func (a *Account) StoreInput(ctx context.Context, ws *workspace.Workspace, d Download) (stored Stored, err error) {
	fresh := workspace.NewCase{Puzzle: d.Puzzle, Name: a.Name, Private: true}
	if err := ws.CanAdd(fresh); err != nil && !errors.Is(err, workspace.ErrTaken) {
		return Stored{}, err // now, rather than after the count-down
	}
	tries := 1
	if d.Day.Wait() > 0 {
		tries = triesAtUnlock
		if err := d.Day.CountDown(ctx, d.Tick); err != nil {
			return Stored{}, err
		}
	}
	err = a.home.locked(ctx, "input", func() error {
		taken := errors.Is(ws.CanAdd(fresh), workspace.ErrTaken)
		if taken && !d.Again {
			stored.Warning = checkCase(ws, fresh)
			return nil
		}
		if fresh.Stored, err = a.input(ctx, d, tries); err != nil {
			return err
		}
		if taken {
			stored, err = a.correctCase(ws, fresh)
			return err
		}
		stored.Path = fresh.Path()
		return ws.Add(fresh)
	})
	return stored, err
}

// input downloads an input. It becomes the account's witness if there is none,
// or if the one that there is may have come from a faulty reply.
func (a *Account) input(ctx context.Context, d Download, tries int) (string, error) {
	input, err := a.client.Input(ctx, d.Day)
	for ; tries > 1 && errors.Is(err, site.ErrLocked); tries-- {
		input, err = a.client.Input(ctx, d.Day)
	}
	if err != nil {
		return "", err
	}
	return input, a.update(ctx, func(l *Ledger) error {
		if l.Witness == nil || l.Witness.Day == d.Day || d.Again {
			l.Witness = &Witness{d.Day, digest(input)}
		}
		return nil
	})
}

// correctCase replaces a plain private input that differs from the site's. What
// it held may not be had again, so that is kept beside the ledger.
func (a *Account) correctCase(ws *workspace.Workspace, fresh workspace.NewCase) (Stored, error) {
	file := ws.Abs(fresh.Path())
	old, err := os.ReadFile(file)
	if err != nil || string(old) == fresh.Stored {
		return Stored{Warning: checkCase(ws, fresh)}, nil //nolint:nilerr // the case is sealed or kept elsewhere, and stays
	}
	backup := a.home.path("accounts", a.Name, "replaced", fresh.Puzzle+"-"+digest(string(old))+".txt")
	if err := atomicfile.Write(backup, string(old), atomicfile.Secret); err != nil {
		return Stored{}, err
	}
	if err := ws.Ignore(path.Dir(fresh.Path())); err != nil {
		return Stored{}, err
	}
	if err := atomicfile.Write(file, fresh.Stored, atomicfile.Public); err != nil {
		return Stored{}, err
	}
	return Stored{Path: fresh.Path(), Backup: backup, Warning: checkCase(ws, fresh)}, nil
}

// checkCase says why the stored case cannot be read, or that it is not the input just downloaded, if one was.
func checkCase(ws *workspace.Workspace, fresh workspace.NewCase) error {
	existing, err := ws.Case(fresh.Puzzle, fresh.Name)
	if existing == nil {
		return err
	}
	content, err := existing.Read()
	if err != nil {
		return fmt.Errorf("%w; or remove %s, and fetch again", err, existing.Path())
	}
	if fresh.Stored != "" && !text.Same(content, fresh.Stored) {
		return fmt.Errorf("%s is not the site's input; move it away, and fetch again", existing.Path())
	}
	return nil
}
