// Package printout finds the answers among whatever a program prints, and the patterns that find them again.
// It declines where it is unsure.
package printout

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/core/program"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Output is what one run printed.
type Output struct{ Stdout, Stderr string }

// Evidence is all that is known of a run.
type Evidence struct {
	Output
	Input string // that the program was given
	// Controls are of runs without this input. What they print too is no answer to it.
	Controls []Output
	Again    *Output        // of a second run with this input, if there was one
	Inline   bool           // the input is in the source, so there can be none
	Part     int            // that the program was to answer; 0 for the day
	Sibling  bool           // the day has another program, so one line is unlikely to hold both answers
	Relabel  bool           // its labels are for another part
	Known    map[int]string // accepted answers, by part
	Code     string         // the program's source
	Notes    string         // text that may state its answers

	ThreeParts bool // the day has a third
	// Among is set if the program may answer other parts beside Part, each from its own input: it is how many inputs there are.
	Among   int
	OwnFile bool // the input was in a file that is named for Part
}

// An Answer is something that was printed, with the ways to pick it.
type Answer struct {
	Text  string // a picture's letters
	Line  string
	Picks []wire.Pick
}

// A Reading is what was made of a run.
type Reading struct {
	Parts map[int]Answer
	// Open lists what else depends on the input, and could be an answer: the last few, in order.
	Open []Answer
}

type reader struct {
	Evidence
	own, notes  vocabulary
	again       map[string]bool // the numbers of the second run
	control     map[string]bool // by settled line
	controlText string
	sizes       []string
	groups      bool // the program writes commas between thousands
}

// Read reads a run.
func Read(e Evidence) Reading {
	r := &reader{Evidence: e, own: vocabularyOf(e.Code), notes: vocabularyOf(e.Notes), control: map[string]bool{}, sizes: sizesOf(e.Input), groups: grouping.In(e.Code)}
	for _, control := range e.Controls {
		r.controlText += program.Plain(control.Stdout + "\n" + control.Stderr + "\n")
	}
	for _, text := range ends(strings.Split(r.controlText, "\n")) {
		r.control[settled(text[:min(len(text), longestLine)])] = true
	}
	if e.Again != nil {
		r.again = map[string]bool{}
		for _, number := range digits().FindAllString(program.Plain(e.Again.Stdout+" "+e.Again.Stderr), -1) {
			r.again[number] = true
		}
	}
	seen := slices.Concat(r.sightings(wire.Stderr, e.Stderr), r.sightings(wire.Stdout, e.Stdout))

	reading := Reading{Parts: map[int]Answer{}}
	chosen := r.choose(seen)
	for part := range e.Known {
		if s := r.known(seen, part); s != nil {
			if other := chosen[3-part]; other != nil && other.answer() == s.answer() {
				delete(chosen, 3-part)
			}
			chosen[part] = s
		}
	}
	for part, s := range chosen {
		if answer, ok := s.asAnswer(); ok {
			reading.Parts[part] = answer
		}
	}
	reading.Open = r.open(seen, reading.Parts)
	return reading
}

func ends(lines []string) []string {
	if len(lines) <= 2*endLines {
		return lines
	}
	return slices.Concat(lines[:endLines], lines[len(lines)-endLines:])
}

func (s *sighting) asAnswer() (Answer, bool) {
	if s == nil || s.idle || s.answer() == "" || isNull(s.answer()) {
		return Answer{}, false
	}
	answer := Answer{Text: s.answer(), Line: cmp.Or(strings.TrimSpace(s.line.text), s.picture), Picks: s.picks()}
	return answer, len(answer.Picks) > 0
}

func (r *reader) open(seen []*sighting, taken map[int]Answer) (open []Answer) {
	const most = 9
	var places []*sighting
	for _, s := range prefer(prefer(live(seen), isRare), func(s *sighting) bool { return !r.isSize(s.line) }) {
		if s = r.narrowed(s); s.picture != "" {
			places = append(places, s)
		}
		for _, v := range s.values {
			places = append(places, s.only(v))
		}
	}
	for _, s := range places[max(0, len(places)-most):] {
		repeated := slices.ContainsFunc(append(open, taken[1], taken[2], taken[3]), func(a Answer) bool { return a.Text == s.answer() })
		if answer, ok := s.asAnswer(); ok && !repeated {
			open = append(open, answer)
		}
	}
	return open
}

// known returns the best place where a part's accepted answer stands.
func (r *reader) known(seen []*sighting, part int) *sighting {
	var places []*sighting
	want := verdict.Spelled(r.Known[part])
	for _, s := range keep(seen, func(s *sighting) bool { return !s.idle }) {
		if s.picture == want && want != "" {
			places = append(places, s)
		}
		for _, v := range s.values {
			if s.text(v) == want {
				places = append(places, s.only(v))
			}
		}
	}
	return last(prefer(prefer(places, func(s *sighting) bool { return s.part == part }), isRare))
}

func last(seen []*sighting) *sighting {
	if len(seen) == 0 {
		return nil
	}
	return seen[len(seen)-1]
}

// isNoted reports whether the day's notes have a value, which is too long to be there by chance.
func (r *reader) isNoted(value string) bool { return len(value) > 3 && r.notes[value] }

func live(seen []*sighting) []*sighting {
	return keep(seen, func(s *sighting) bool { return !s.idle })
}

// isRare reports whether a line is not one of a loop's.
func isRare(s *sighting) bool { return s.repeats <= 2 }

var (
	stressed = lazy.Compile(`(?i)answer|result|solution|output|\b(?:ans|res|final)\b`)
	ofInput  = lazy.Compile(`(?i)input|data|real|actual|puzzle|answers?|results?|solutions?`)
	digits   = lazy.Compile(`\d+`)
)

// isStressed reports whether a line calls itself an answer. One such as "final position (3, 4)" is only a step to it.
func isStressed(s *sighting) bool {
	isPoint := len(s.values) > 1 && !slices.ContainsFunc(s.values, func(v value) bool { return !v.aside })
	return s.picture != "" || stressed.In(s.line.text) && !isPoint
}

// isDump reports whether a line shows several variables, as in "width=3, height=4".
func isDump(s *sighting) bool {
	return len(keep(s.values, func(v value) bool { return v.introduced && !v.aside })) > 1
}

// choose returns the sighting of each part that it is sure of.
func (r *reader) choose(seen []*sighting) map[int]*sighting {
	chosen := map[int]*sighting{}
	for part := 1; part <= 3 && !r.Relabel; part++ {
		under := keep(live(seen), func(s *sighting) bool { return s.part == part })
		if s := r.one(prefer(under, func(s *sighting) bool { return s.labelled || s.picture != "" })); s != nil {
			chosen[part] = s
		}
	}
	bare := keep(seen, func(s *sighting) bool { return (s.part == 0 || r.Relabel) && !r.isSize(s.line) })
	hasLabel := func(part int) bool {
		return !r.Relabel && slices.ContainsFunc(seen, func(s *sighting) bool { return s.part == part })
	}
	switch {
	case r.Part > 0 && hasLabel(r.Part):
		return map[int]*sighting{r.Part: chosen[r.Part]}
	case r.Among > 0:
		return map[int]*sighting{r.Part: r.inTurn(bare)}
	case r.Part > 0 && len(live(bare)) == 0 && len(live(seen)) == 1: // its label was copied from the other part's program
		return map[int]*sighting{r.Part: r.one(live(seen))}
	case r.Part > 0:
		return map[int]*sighting{r.Part: r.one(live(bare))}
	case !hasLabel(1) && !hasLabel(2):
		chosen[1], chosen[2] = r.two(bare)
	case !hasLabel(2):
		r.completeFirst(chosen, seen)
	case !hasLabel(1) && len(live(bare)) == 1 && chosen[2] != nil && live(bare)[0].at < chosen[2].at:
		chosen[1] = r.one(live(bare))
	}
	return chosen
}

// sizesOf returns what people print to see that an input has been read: how many lines, blocks or bytes it has.
func sizesOf(input string) (sizes []string) {
	const leastTelling = 20 // a smaller count equals an answer too often
	input = strings.ReplaceAll(input, "\r\n", "\n")
	body := strings.TrimRight(input, "\n")
	for _, size := range []int{strings.Count(body, "\n") + 1, strings.Count(input, "\n") + 1, strings.Count(body, "\n\n") + 1, len(body), len(input)} {
		if size >= leastTelling {
			sizes = append(sizes, strconv.Itoa(size))
		}
	}
	return sizes
}

func (r *reader) isSize(l line) bool {
	return len(l.values) == 1 && slices.Contains(r.sizes, l.textOf(l.values[0]))
}

// isSetting reports whether a line only repeats small numbers of the source, where there is no control to show that.
func (r *reader) isSetting(l line) bool {
	const longest = 2
	return r.Inline && len(l.values) > 0 && !slices.ContainsFunc(l.values, func(v value) bool { return v.end-v.start > longest || !r.own[l.textOf(v)] })
}

// isUnsteady reports whether a line's one value was different in a second run, as a time without a unit is.
func (r *reader) isUnsteady(l line) bool {
	return r.Again != nil && len(l.values) == 1 && l.values[0].number && !r.again[strings.TrimPrefix(l.textOf(l.values[0]), "-")]
}

// inTurn returns a part's answer among lines without labels, if there is one for each input, or if its own file changes only one.
func (r *reader) inTurn(bare []*sighting) *sighting {
	answers := keep(bare, func(s *sighting) bool { return s.repeats <= r.Among && !ofExample.In(s.line.text) })
	if answers = prefer(answers, isStressed); len(answers) == r.Among && r.Among >= max(r.Part, 2) {
		return r.narrowed(answers[r.Part-1])
	} else if r.OwnFile && len(live(bare)) == 1 {
		return r.narrowed(live(bare)[0])
	}
	return nil
}

// completeFirst looks for part 2 in output whose only label is for part 1.
func (r *reader) completeFirst(chosen map[int]*sighting, seen []*sighting) {
	both := live(seen)
	if len(both) != 2 || both[0].part != 1 || both[0].stream != both[1].stream {
		if drawn := last(both); drawn != nil && drawn.picture != "" && drawn.part == 0 {
			chosen[2] = drawn
		}
		return
	}
	if both[0].labelled { // the second has no label, or the first one's again
		chosen[1], chosen[2] = r.one(both[:1]), r.one(both[1:])
	}
}

// one returns the answer among the lines of one part: the last, unless another stands out.
func (r *reader) one(seen []*sighting) *sighting {
	seen = prefer(seen, func(s *sighting) bool { return r.isNoted(r.narrowed(s).answer()) && isRare(s) })
	seen = prefer(seen, func(s *sighting) bool { return isStressed(s) && isRare(s) })
	if s := last(seen); s != nil && !isRare(s) { // the answer may be on the other stream
		seen = prefer(seen, func(other *sighting) bool { return other.stream != s.stream && isRare(other) })
	}
	s := last(seen)
	if s == nil || !isRare(s) && !s.labelled && !r.endsLoop(seen) {
		return nil
	}
	return r.narrowed(s)
}

// two returns the answers among lines that have no labels, if just two stand out. An unfinished part's 0 holds its place.
func (r *reader) two(seen []*sighting) (first, second *sighting) {
	seen = keep(seen, func(s *sighting) bool { return !s.idle || isNull(s.answer()) && !ofExample.In(s.line.text) })
	if len(live(seen)) >= 2 {
		seen = live(seen)
	}
	rare := keep(seen, isRare)
	if len(rare) == 1 && len(rare[0].values) == 2 && !token.In(ofInput().ReplaceAllString(rare[0].line.shape(), "")) && !r.Sibling {
		return rare[0].only(rare[0].values[0]), rare[0].only(rare[0].values[1])
	}
	for _, standsOut := range []func(*sighting) bool{
		func(s *sighting) bool { return r.isNoted(r.narrowed(s).answer()) },
		isStressed,
		func(s *sighting) bool { return !isDump(s) },
		func(s *sighting) bool { return s.stream == wire.Stdout && len(s.values) < 2 },
		func(s *sighting) bool { return s.repeats == 2 && last(rare).repeats == 2 },
	} {
		if pair := keep(rare, standsOut); len(pair) == 2 && pair[0].stream == pair[1].stream && !slices.ContainsFunc(pair, isDump) {
			return r.narrowed(pair[0]), r.narrowed(pair[1])
		}
	}
	return nil, nil
}

// Same reports whether two runs printed the same, but for times.
func Same(a, b Output) bool {
	lines := func(o Output) []string { return ends(strings.Split(o.Stdout+"\n"+o.Stderr, "\n")) }
	return slices.EqualFunc(lines(a), lines(b), func(x, y string) bool { return x == y || settled(x) == settled(y) })
}

// IsTiming reports whether a line says how long something took.
func IsTiming(line string) bool { return closing.In(line) }

// IsPicture reports whether the answer was drawn.
func (a Answer) IsPicture() bool { return strings.Contains(a.Picks[0].Pattern, "{picture}") }

// Described returns the answer with the line that it stands in, if that has more.
func (a Answer) Described() string {
	if a.Line == a.Text || a.Line == "" {
		return a.Text
	}
	return a.Text + ", in: " + a.Line
}
