package site

import (
	"context"
	"maps"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/event"
)

// HasLogin reports whether there is a cookie for a day's site. It asks the site nothing.
func (e Env) HasLogin(d event.Day) bool {
	home, err := e.Home(d.Calendar())
	if err == nil {
		_, err = home.cookie(e.Account)
	}
	return err == nil
}

// AcceptedFor returns the answers that the site has accepted for some inputs, both by part. It
// leaves out each part whose input is not the account's, and stores nothing in the workspace.
func (e Env) AcceptedFor(ctx context.Context, d event.Day, inputs map[int]string) (map[int]string, error) {
	user, err := e.Open(ctx, d)
	if err != nil {
		return nil, err
	}
	own, err := user.inputs(ctx, Download{Day: d})
	if err != nil {
		return nil, err
	}
	isOwn := func(part int) bool {
		at := min(part, d.Inputs()) - 1
		return at < len(own) && text.Same(own[at], inputs[part])
	}
	if !slices.ContainsFunc(slices.Collect(maps.Keys(inputs)), isOwn) {
		return nil, nil
	}
	guesses, err := user.Answers(ctx, d, false)
	accepted := map[int]string{}
	for _, guess := range guesses {
		if isOwn(guess.Part) {
			accepted[guess.Part] = guess.Answer
		}
	}
	return accepted, err
}
