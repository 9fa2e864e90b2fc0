package site

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"slices"
	"time"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// Download asks for a day's inputs as cases of a puzzle.
type Download struct {
	Day    event.Day
	Puzzle string
	Again  bool // ask even if the cases are there, and correct them

	// Waiting is set if the user will wait for the unlock. It is called as the
	// count-down starts, and what it returns is called each second.
	Waiting func(length time.Duration) (tick func(left time.Duration))
}

// Stored says what became of one case of a [Download].
type Stored struct {
	Case    string
	Path    string // the file that was written, if any
	Backup  string // where that file's earlier content is, if it had any
	Warning error  // what is amiss with a case that was left as it is
}

// StoreInputs makes the inputs of a day's open parts the account's private cases. Of runners that
// start together, only one downloads them. With an error, it returns what was done before it.
func (a *Account) StoreInputs(ctx context.Context, ws *workspace.Workspace, d Download) (stored []Stored, err error) {
	if err := ws.CanAdd(a.newCase(d, 1)); err != nil && !errors.Is(err, workspace.ErrTaken) {
		return nil, err // now, rather than after the count-down
	}
	err = d.whenOpen(ctx, func() error {
		return a.home.locked(ctx, "input", func() error {
			cases, err := a.openCases(ctx, ws, d)
			for _, fresh := range cases {
				one, err := a.storeCase(ws, fresh, d.Again)
				if err != nil {
					return err
				}
				stored = append(stored, one)
			}
			return err
		})
	})
	return stored, err
}

// newCase returns the case for a part's input, without its text.
func (a *Account) newCase(d Download, part int) workspace.NewCase {
	fresh := workspace.NewCase{Puzzle: d.Puzzle, Name: d.Day.Case(a.Name, part), Private: true}
	fresh.Parts = d.Day.CaseParts(part)
	return fresh
}

// openCases returns the cases for a day's open parts. They have their text only if one had to be downloaded.
func (a *Account) openCases(ctx context.Context, ws *workspace.Workspace, d Download) ([]workspace.NewCase, error) {
	ledger, err := a.Ledger()
	if err != nil {
		return nil, err
	}
	cases := []workspace.NewCase{a.newCase(d, 1)}
	for part := 2; part <= ledger.open(d.Day); part++ {
		if !d.Day.SharesInput(part-1, part) {
			cases = append(cases, a.newCase(d, part))
		}
	}
	if !d.Again && !slices.ContainsFunc(cases, func(fresh workspace.NewCase) bool { return !isTaken(ws, fresh) }) {
		return cases, nil
	}
	texts, err := a.inputs(ctx, d)
	if err != nil {
		return nil, err
	}
	cases = nil
	for i, input := range texts {
		cases = append(cases, a.newCase(d, i+1))
		cases[i].Stored = input
	}
	return cases, nil
}

func isTaken(ws *workspace.Workspace, fresh workspace.NewCase) bool {
	fresh.Stored = "" // only the name is in question
	return errors.Is(ws.CanAdd(fresh), workspace.ErrTaken)
}

// inputs downloads a day's inputs. They give the account's witness if there is
// none, or if the one that there is may have come from a faulty reply.
func (a *Account) inputs(ctx context.Context, d Download) ([]string, error) {
	inputs, err := a.client.Inputs(ctx, d.Day)
	if err != nil {
		return nil, a.advise(err)
	}
	return inputs.Texts, a.update(ctx, func(l *Ledger) error {
		if l.Witness == nil || l.Witness.Day == d.Day || d.Again {
			l.Witness = &Witness{d.Day, digest(inputs.Witness)}
		}
		return nil
	})
}

func (a *Account) storeCase(ws *workspace.Workspace, fresh workspace.NewCase, correct bool) (stored Stored, err error) {
	switch {
	case !isTaken(ws, fresh):
		stored.Path, err = fresh.Path(), ws.Add(fresh)
	case correct:
		stored, err = a.correctCase(ws, fresh)
	default:
		stored.Warning = checkCase(ws, fresh)
	}
	stored.Case = fresh.Name
	return stored, err
}

// correctCase replaces a plain private input that differs from the site's. What
// it held may not be had again, so that is kept beside the ledger.
func (a *Account) correctCase(ws *workspace.Workspace, fresh workspace.NewCase) (Stored, error) {
	file := ws.Abs(fresh.Path())
	old, err := os.ReadFile(file)
	if err != nil || string(old) == fresh.Stored {
		return Stored{Warning: checkCase(ws, fresh)}, nil //nolint:nilerr // a sealed or borrowed input stays
	}
	backup := a.home.path("accounts", a.Name, "replaced", fresh.Puzzle+"-"+digest(string(old))+".txt")
	if err := disk.Write(backup, string(old), disk.Secret); err != nil {
		return Stored{}, err
	}
	if err := ws.Ignore(path.Dir(fresh.Path())); err != nil {
		return Stored{}, err
	}
	if err := disk.Write(file, fresh.Stored, disk.Public); err != nil {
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
