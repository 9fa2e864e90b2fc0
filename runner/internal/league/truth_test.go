package league

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"testing"

	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/testkit/fake"
)

// A friend has day 1, whose answer is its input. Their solver is right unless it has another reply to an input.
type friend struct {
	name, input, golden string
	replies             map[string]string // "error" is one
	skips               []string
}

func (f *friend) member(t *testing.T) *member {
	solver := &fake.Solver{Answer: func(_ int, input string) (string, error) {
		if f.replies[input] == "error" {
			return "", errors.New("it cannot read that")
		}
		return cmp.Or(f.replies[input], input), nil
	}}
	files := map[string]string{"inputs/2022-day1/mine.txt": f.input}
	if f.golden != "" {
		files["golden/2022-day1-part1/mine.golden"] = f.golden
	}
	m := &member{Member: config.Member{Name: f.name, SkipInputs: f.skips}, solutions: map[string]*solution{}}
	m.suite = fake.Suite(t, fake.Solvers{"2022-day1-part1": solver}, files)
	part := m.suite.Catalog.Parts[0]
	m.add(&solution{own: part, solver: part.Solvers[0]})
	return m
}

// meet returns the league of some friends, and their day with its inputs.
func meet(t *testing.T, friends ...friend) (*League, *Day) {
	l := &League{host: fake.Suite(t, fake.Solvers{}, nil)}
	for _, f := range friends {
		l.members = append(l.members, f.member(t))
	}
	d := l.allDays()[0]
	d.gatherInputs(l.checkedInputs())
	return l, d
}

// replies takes inputs and what is said to each, in turn.
func replies(pairs ...string) map[string]string {
	all := map[string]string{}
	for pair := range slices.Chunk(pairs, 2) {
		all[pair[0]] = pair[1]
	}
	return all
}

func TestWhoIsRight(t *testing.T) {
	type said = map[string]string
	for _, c := range []struct {
		name, golden  string // of ana's input, which is a
		ana, bob, cat said
		want          string // who is in, then the suspect inputs and the disputed ones
	}{
		{name: "a majority", cat: replies("a", "x"), want: "[ana bob] [] []"},
		{name: "no majority", bob: replies("a", "x"), cat: replies("a", "y"), want: "[ana bob cat] [] [ana]"},
		{name: "an odd input", bob: replies("a", "error"), cat: replies("a", "error"), want: "[ana bob cat] [ana] []"},
		{
			name: "an odd input with a golden", golden: "a",
			bob: replies("a", "x"), cat: replies("a", "error"), want: "[ana bob cat] [ana] []",
		},
		{
			name: "two odd inputs", ana: replies("b", "error"), bob: replies("a", "error"),
			cat: replies("a", "error", "b", "error"), want: "[ana bob cat] [ana bob] []",
		},
		{
			name: "an odd input whose owner solves no other", ana: replies("b", "x", "c", "x"),
			bob: replies("a", "error"), cat: replies("a", "error"), want: "[bob cat] [ana] []",
		},
		{name: "an input that another solves too", cat: replies("a", "error"), want: "[ana bob] [] []"},
		{
			name: "an odd input with a golden, which the others misread as its owner does theirs", golden: "a",
			ana: replies("b", "x", "c", "x"), bob: replies("a", "0"), cat: replies("a", "0"),
			want: "[bob cat] [ana] []",
		},
		{
			name: "those who solve only their own", bob: replies("a", "error", "c", "error"),
			cat: replies("a", "error", "b", "error"), want: "[ana] [] []",
		},
	} {
		_, d := meet(t, friend{name: "ana", input: "a", golden: c.golden, replies: c.ana},
			friend{name: "bob", input: "b", replies: c.bob}, friend{name: "cat", input: "c", replies: c.cat})
		if err := d.check(t.Context()); err != nil {
			t.Fatal(err)
		}
		var in []string
		for _, s := range subset.Where(d.solutions(), (*solution).isIn) {
			in = append(in, s.member.Name)
		}
		if got := fmt.Sprint(in, namesOf(d.parts[0].suspect), namesOf(d.parts[0].disputed())); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestAnInputThatTwoOwnersSolveIsNotSuspect(t *testing.T) {
	_, d := meet(t, friend{name: "ana", input: "a"}, friend{name: "bob", input: "a"},
		friend{name: "cat", input: "c", replies: replies("a", "error")})
	if err := d.check(t.Context()); err != nil {
		t.Fatal(err)
	}
	if in := subset.Where(d.solutions(), (*solution).isIn); len(in) != 2 || d.parts[0].suspect != nil {
		t.Errorf("%d members are in, and %v is suspect", len(in), namesOf(d.parts[0].suspect))
	}
}

func TestAnInputThatLostItsTrailingSpacesDecidesNothing(t *testing.T) {
	const a, b = "a \n1", "b \n2"
	for _, c := range []struct {
		name, cats string            // cat's input
		bob        map[string]string // the others are right on all
		want       string            // the suspect inputs, and whether bob is in
	}{
		{"it is trimmed", "c\n3", replies("c\n3", "error"), "[cat] true"},
		{"it is like the others", "c \n3", replies("c \n3", "error"), "[] false"},
		{"nobody minds", "c\n3", nil, "[] true"},
		{"bob solves only his own", "c\n3", replies("c\n3", "error", a, "error"), "[] false"},
	} {
		_, d := meet(t, friend{name: "ana", input: a}, friend{name: "bob", input: b, replies: c.bob},
			friend{name: "cat", input: c.cats})
		if err := d.check(t.Context()); err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(namesOf(d.parts[0].suspect), d.solutions()[1].isIn()); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestALargeLeagueIsCheckedOnFiveInputsThatNobodySkips(t *testing.T) {
	var friends []friend
	for i := range 12 {
		friends = append(friends, friend{name: fmt.Sprint("m", i), input: fmt.Sprint(i)})
	}
	friends[1].skips, friends[2].skips = []string{"2022/1"}, []string{"2022/2"}
	_, d := meet(t, friends...)
	if err := d.check(t.Context()); err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(namesOf(d.inputs)); got != "[m0 m2 m3 m4 m5]" {
		t.Errorf("the inputs are %s", got)
	}
	for _, s := range d.solutions() {
		if len(s.outcomes) != 5 || !s.isIn() {
			t.Errorf("%s solved %d inputs, and is %q", s.member.Name, len(s.outcomes), s.status)
		}
	}
	if answer := d.parts[0].answerTo(t.Context(), "11"); answer != "11" {
		t.Errorf("the answer to an input beyond those is %q", answer)
	}
}
