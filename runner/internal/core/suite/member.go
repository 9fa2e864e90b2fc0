package suite

import (
	"context"
	"path/filepath"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/sandbox"
	"example.com/puzzlerunner/runner/internal/core/worker"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// A Place is a folder of code, with what that code is to be kept from.
type Place struct {
	Root string
	Top  string // of the repository that Root lies in
	// Foreign code is not the user's own: its Go source is built and run confined too, and no build has a network.
	Foreign bool
	Hide    []string // other people's folders, which are no part of it even if they lie in it
	GoEnv   []string // variables for the go command
}

// Beside returns a suite for the code in another folder, under this one's limits. It has all the
// folder's Go solvers, if it uses the runner, and no program yet. Nothing is written in the folder,
// and no link is followed out of a foreign one's repository. The suite must be closed, even after an error.
func (s *Suite) Beside(ctx context.Context, place Place) (*Suite, error) {
	settings, ws := s.Settings, &workspace.Workspace{Root: place.Root}
	settings.Programs, settings.Rivals, settings.TimeoutForAll = nil, nil, true
	if place.Foreign {
		place.Hide = slices.Concat(place.Hide, secretsOf(s.Workspace))
		for _, name := range []string{".", workspace.InputsDir, workspace.GoldenDir, workspace.StateDir} {
			place.Hide = append(place.Hide, s.Workspace.Abs(name))
		}
		ws.Bounds = disk.NewBounds([]string{place.Root, place.Top}, place.Hide)
	}
	return Load(ctx, ws, settings, s.Go.self, Request{Lasting: true, elsewhere: &place})
}

// secretsOf returns the folders of the user's cookies and key, and of a workspace's private cases.
func secretsOf(ws *workspace.Workspace) []string {
	folders := ws.PrivateFolders()
	if secrets, err := config.UserPath(); err == nil {
		folders = append(folders, secrets)
	}
	return folders
}

// placeOf returns where the code is that a request is for.
func placeOf(ws *workspace.Workspace, members []config.Member, r Request) Place {
	if r.elsewhere != nil {
		return *r.elsewhere
	}
	place := Place{Root: ws.Root, Top: ws.Root, Foreign: r.Foreign}
	if r.Foreign {
		place.Hide = append(secretsOf(ws), ws.Abs(workspace.StateDir))
		for _, m := range members {
			if folder := ws.Abs(filepath.Join(m.Repo, m.Dir)); !m.IsURL() && !disk.Holds(folder, ws.Root) {
				place.Hide = append(place.Hide, folder)
			}
		}
	}
	return place
}

// linkBounds returns where the links among the programs' files may lead.
func (s *Suite) linkBounds() disk.Bounds {
	if s.isBeside && s.place.Foreign {
		return s.Workspace.Bounds
	}
	return disk.NewBounds(nil, secretsOf(s.Workspace))
}

// hiddenBelow returns the hidden folders that lie in the place, by their paths from its root.
func (p Place) hiddenBelow() (folders []string) {
	for _, hidden := range p.Hide {
		if below, ok := disk.Below(p.Root, hidden); ok {
			folders = append(folders, below)
		}
	}
	return folders
}

// goPolicy returns what the place's Go source may touch as it is built and run, or nil if it is not confined.
func (p Place) goPolicy(ctx context.Context) *sandbox.Policy {
	if !p.Foreign || !sandbox.Applies(ctx) {
		return nil
	}
	policy := &sandbox.Policy{Read: []string{p.Root}, Hide: p.Hide, HideSecrets: true}
	if disk.NewBounds([]string{p.Top}, p.Hide).Check(p.Top) == nil { // or else it is someone else's own folder
		policy.Read = append(policy.Read, p.Top)
	}
	return policy
}

// CheckStart reports why no worker can be started, if none can.
func (s *Suite) CheckStart(ctx context.Context) error {
	_, spare, err := worker.Manifest(ctx, s.Go.self, s.limits())
	if err == nil {
		spare.Close()
	}
	return err
}
