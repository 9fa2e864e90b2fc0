package league

import (
	"fmt"
	"slices"

	"example.com/puzzlerunner/runner/internal/adopt"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/workspace"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// mostInputs is how many inputs one member brings to a part.
const mostInputs = 3

// An input is one that everyone is to solve. It goes by the name of the first member who has it.
type input struct {
	name, text string
	owners     []*Member
	parts      []int          // that it is for
	goldens    map[int]string // by part
	companions map[int]string // the inputs that go with it for the other parts, where each has its own
}

// given returns the input as a solver is given it.
func (in *input) given() wire.Input { return wire.Input{Stored: in.text, Companions: in.companions} }

// asCase returns the input as a case, with the answer that it must give, if that is known.
func (in *input) asCase(want *string) *catalog.Case {
	return &catalog.Case{
		Name: in.name, Private: true,
		Load:   func() (wire.Input, error) { return in.given(), nil },
		Golden: func() (*string, error) { return want, nil },
	}
}

func (d *Day) inputsOf(p *part) []*input {
	return slices.DeleteFunc(slices.Clone(d.inputs), func(in *input) bool { return !slices.Contains(in.parts, p.number) })
}

// gatherInputs adds the inputs of the member who has some solutions: their cases, or else the file that a survey found.
func (d *Day) gatherInputs(own []*solution) {
	m := own[0].member
	brought := 0
	for _, p := range d.parts {
		if !event.InName(d.Name).SharesInput(p.number-1, p.number) {
			brought = 0
		}
		at := slices.IndexFunc(own, func(s *solution) bool { return s.part.Number == p.number })
		stored, _ := m.suite.Workspace.Cases(own[max(at, 0)].part.Puzzle.Name) // a member need have none that can be read
		cases := realCases(stored, p.number)
		for _, c := range cases {
			in := d.bring(m, c.text, p, &brought)
			if at >= 0 && in.goldens[p.number] == "" {
				if golden, _ := m.suite.Workspace.Golden(own[at].part.Name, c.Name); golden != nil && *golden != "" { // the others can say what is right
					in.goldens[p.number] = *golden
				}
			}
		}
		if own[0].day != nil && cases == nil {
			if found, ok := own[0].day.For(p.number).Input(); ok {
				d.bring(m, found.Text, p, &brought)
			}
		}
	}
}

// pairInputs gives each input one for each other part, for the programs that read them all: its namesake, or else the first.
func (d *Day) pairInputs() {
	if event.InName(d.Name).Inputs() == 1 {
		return
	}
	for _, in := range d.inputs {
		in.companions = map[int]string{}
		for _, p := range d.parts {
			if others := d.inputsOf(p); len(others) > 0 {
				in.companions[p.number] = others[max(0, slices.IndexFunc(others, func(other *input) bool { return other.name == in.name }))].text
			}
		}
	}
}

// bring adds an input for a part, or finds that it is there. It counts those that are named after the member.
func (d *Day) bring(m *Member, stored string, p *part, brought *int) *input {
	at := slices.IndexFunc(d.inputs, func(in *input) bool { return text.Same(in.text, stored) })
	if at < 0 {
		name := m.Name
		if *brought++; *brought > 1 {
			name = fmt.Sprint(name, "#", *brought)
		}
		at, d.inputs = len(d.inputs), append(d.inputs, &input{name: name, text: text.Clean(stored), goldens: map[int]string{}})
	}
	in := d.inputs[at]
	if in.owners = append(in.owners, m); !slices.Contains(in.parts, p.number) {
		in.parts = append(in.parts, p.number)
	}
	return in
}

type readCase struct {
	*workspace.Case
	text string
}

// realCases returns those of a member's cases that anyone could solve a part on: the private ones, or else the
// largest that is no example. One with parameters, or that names another file, is for its owner's solver alone.
func realCases(stored []*workspace.Case, number int) []readCase {
	var private, public []readCase
	for _, c := range stored {
		if catalog.IsExample(c.Name) || !c.Feeds(number) || len(c.Params) > 0 || c.Input != "" {
			continue
		}
		switch content, err := c.Read(); {
		case err != nil || text.Same(content, adopt.Inline): // as when it is sealed with their key
		case c.Private:
			private = append(private, readCase{c, content})
		default:
			public = append(public, readCase{c, content})
		}
	}
	if private != nil || public == nil {
		return private[:min(len(private), mostInputs)]
	}
	return []readCase{slices.MaxFunc(public, func(a, b readCase) int { return len(a.text) - len(b.text) })}
}
