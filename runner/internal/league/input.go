package league

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/adopt"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// mostOffered is how many inputs one member brings to a part.
const mostOffered = 3

// An input is one that everyone is to solve. It goes by the name of the first member who has it.
type input struct {
	name, text string
	ending     string // the final newline, if the site's files have one
	owners     []*member
	companions map[int]string // the inputs that go with it for the other parts, where each has its own
}

// given returns the input as its site serves it, however its owner has saved it.
func (in *input) given() wire.Input {
	return wire.Input{Stored: in.text + in.ending, Companions: in.companions}
}

// asCase returns the input as a case, with the answer that it must give, if that is known.
func (in *input) asCase(want *string) *catalog.Case {
	return &catalog.Case{
		Name: in.name, Private: true,
		Load:   func() (wire.Input, error) { return in.given(), nil },
		Golden: func() (*string, error) { return want, nil },
	}
}

func namesOf(inputs []*input) (names []string) {
	for _, in := range inputs {
		names = append(names, in.name)
	}
	return names
}

func listOf(inputs []*input) string { return strings.Join(namesOf(inputs), ", ") }

// An offer is an input that a member has, with their golden for it, or "".
type offer struct {
	text, golden string
	isPrivate    bool
}

// gatherInputs gives each part up to so many inputs: every member's first, then their second, and so on.
func (d *Day) gatherInputs(most int) {
	all := d.solutions()
	for _, p := range d.parts {
		p.goldens = map[*input]string{}
		offers := map[*member][]offer{}
		for _, m := range d.members {
			offers[m] = m.offers(p, cmp.Or(m.solutions[p.name], m.own(all)[0]))
		}
		for n := range mostOffered {
			for _, m := range subset.Where(d.members, func(m *member) bool { return n < len(offers[m]) }) {
				d.accept(p, m, n, offers[m][n], most)
			}
		}
	}
	if event.InName(d.Name).Inputs() > 1 {
		d.pairInputs()
	}
}

// accept adds a member's nth offer to a part's inputs, unless it is among them or they are full.
func (d *Day) accept(p *part, m *member, n int, o offer, most int) {
	at := slices.IndexFunc(p.inputs, func(in *input) bool { return text.Same(in.text, o.text) })
	if at < 0 && len(p.inputs) == most {
		return
	} else if at < 0 {
		name := m.Name
		if n > 0 {
			name = fmt.Sprint(name, "#", n+1)
		}
		at, p.inputs = len(p.inputs), append(p.inputs, d.input(name, text.Clean(o.text)))
	}
	in := p.inputs[at]
	in.owners = append(in.owners, m)
	if _, has := p.goldens[in]; !has && o.golden != "" {
		p.goldens[in] = o.golden
	}
}

// input returns the day's input with a name and a text, so that one run can answer it for several parts.
func (d *Day) input(name, text string) *input {
	if at := slices.IndexFunc(d.inputs, func(in *input) bool { return in.name == name && in.text == text }); at >= 0 {
		return d.inputs[at]
	}
	in := &input{name: name, text: text}
	if event.InName(d.Name).Calendar().FinalNewline {
		in.ending = "\n"
	}
	d.inputs = append(d.inputs, in)
	return in
}

// pairInputs gives each input one for each other part, for the programs that read them all:
// its namesake, or else the first.
func (d *Day) pairInputs() {
	for _, in := range d.inputs {
		in.companions = map[int]string{}
		for _, p := range d.parts {
			if len(p.inputs) > 0 {
				in.companions[p.number] = p.inputs[max(0, slices.Index(namesOf(p.inputs), in.name))].text
			}
		}
	}
}

// offers returns the member's inputs for a part, given their solution to it or else to its day:
// their private cases, or else the largest that is no example, or else the file that a survey found.
func (m *member) offers(p *part, ofDay *solution) []offer {
	alone := new(catalog.Catalog).Of(p.name)
	if slices.ContainsFunc(m.SkipInputs, func(selector string) bool { return len(alone.Match(selector)) > 0 }) {
		return nil
	}
	stored := m.cases(p, ofDay.own.Puzzle.Name)
	if private := subset.Where(stored, func(o offer) bool { return o.isPrivate }); private != nil {
		return private
	} else if stored != nil {
		return []offer{slices.MaxFunc(stored, func(a, b offer) int { return len(a.text) - len(b.text) })}
	}
	if ofDay.surveyed != nil {
		if found, ok := ofDay.surveyed.For(p.number).Input(); ok {
			return []offer{{text: found.Text}}
		}
	}
	return nil
}

// cases returns those of a member's cases that anyone could solve a part on.
// One with parameters, or that names another file, is for its owner's solver alone.
func (m *member) cases(p *part, puzzle string) (offers []offer) {
	ws := m.suite.Workspace
	stored, _ := ws.Cases(puzzle) // a member need have none that can be read
	for _, c := range stored {
		if catalog.IsExample(c.Name) || !c.Feeds(p.number) || len(c.Params) > 0 || c.Input != "" {
			continue
		}
		content, err := c.Read()
		if err != nil || text.Same(content, adopt.Inline) { // as when it is sealed with their key
			continue
		}
		o := offer{text: content, isPrivate: c.IsPrivate()}
		if s := m.solutions[p.name]; s != nil {
			if golden, _ := ws.Golden(s.own.Name, c.Name); golden != nil { // or else the others say what is right
				o.golden = *golden
			}
		}
		offers = append(offers, o)
	}
	return offers
}
