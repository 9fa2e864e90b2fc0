package legocheats

import (
	"fmt"
	"strings"

	"example.com/puzzlerunner/puzzles/legocheats/internal/cheatlist"
	"example.com/puzzlerunner/puzzles/legocheats/internal/lock"
	"example.com/puzzlerunner/puzzles/legocheats/internal/tsp"
	"example.com/puzzlerunner/runner/puzzle"
)

// A task is a case, read and checked.
type task struct {
	alphabet *lock.Alphabet
	method   string
	effort   int

	// stops is the start position, then every other code in listed order.
	stops []cheatlist.Cheat

	clicks tsp.Distance // between stops

	// startIsCheat says that the list holds the start position. Every method
	// enters that code first, for nothing.
	startIsCheat bool
}

func readTask(in *puzzle.Input) (*task, error) {
	t := &task{method: methodParam.Get(in), effort: effortParam.Get(in)}
	if t.effort < 0 || t.effort > maxEffort {
		return nil, fmt.Errorf("%s: want 0 to %d, not %d", effortParam.Mention(), maxEffort, t.effort)
	}
	var err error
	if t.alphabet, err = lock.NewAlphabet(alphabetParam.Get(in)); err != nil {
		return nil, fmt.Errorf("%s: %w", alphabetParam.Mention(), err)
	}
	dials := dialsParam.Get(in)
	if dials < 0 || dials > lock.MaxDials {
		return nil, fmt.Errorf("%s: want 1 to %d, or 0 to go by the list, not %d",
			dialsParam.Mention(), lock.MaxDials, dials)
	}
	start, err := t.alphabet.Parse(strings.TrimSpace(startParam.Get(in)))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", startParam.Mention(), err)
	}

	cheats, err := cheatlist.Read(in, t.alphabet, dials, cheatlist.Params{Dials: dialsParam, Alphabet: alphabetParam})
	if err != nil {
		return nil, err
	}
	if dials = len(cheats[0].Code); start == "" {
		start = lock.Zero(dials)
	} else if len(start) != dials {
		return nil, fmt.Errorf("%s: it has %d symbols and the codes have %d; give one for each dial",
			startParam.Mention(), len(start), dials)
	}

	t.stops = append(make([]cheatlist.Cheat, 0, len(cheats)+1), cheatlist.Cheat{Code: start})
	for _, cheat := range cheats {
		if cheat.Code == start {
			t.stops[0], t.startIsCheat = cheat, true
		} else {
			t.stops = append(t.stops, cheat)
		}
	}
	codes := make([]lock.Code, len(t.stops))
	for i, stop := range t.stops {
		codes[i] = stop.Code
	}
	t.clicks = t.alphabet.Clicks(codes)
	return t, nil
}
