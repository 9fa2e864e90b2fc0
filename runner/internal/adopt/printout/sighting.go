package printout

import (
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/core/program"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A sighting is a place in the output where an answer may stand.
type sighting struct {
	*page
	at      int // its line
	line    line
	values  []value
	picture string // its letters, if it is one

	part     int  // by its label or the heading above it
	labelled bool // the label is on its own line
	idle     bool // it does not depend on the input, or speaks of an example
	repeats  int  // how many lines that are not idle have its shape
}

// A page is what a program printed on one stream.
type page struct {
	stream wire.Stream
	plain  string
	lines  []string
	own    vocabulary
	labels []lazy.Regexp
	groups bool
}

const (
	// Of a long output only the ends are read, and the lines between them that could have a label.
	endLines    = 2000
	longestLine = 400
	mostValues  = 6 // a line with more is a list
	mostLabels  = 6 // for three parts, on an example and on the input
)

var (
	ofExample = lazy.Compile(`(?i)\b(?:tests?|testing|examples?|samples?|demo|expect\w*|debug|warning)\b|\berror\b\s*(?::|$)|^\W*error\b|test_|_test|^(?-i:PASS|FAIL)$|^(?:=== RUN|--- PASS)`)
	closing   = lazy.Compile(`(?i)\b(?:done|finished|took|elapsed|complete\w*|duration|runtime|timing)\b|\btime (?:taken|spent)|\b(?:execution|run|running|total) time`)
	listing   = lazy.Compile(`map\[|\[\[|\{\{|\[\{|\[\(|\], ?\[|\d, +-?\d+, +-?\d|\d+,$|\] \S+ \[`)
	numbered  = lazy.Compile(`(?m)^[^\w\n]*\d+[:)\]]`)
	grouping  = lazy.Compile(`:[<>^]?\d*,d?\}|toLocaleString|NumberFormat|message\.NewPrinter|humanize\.Comma`)
	thousands = lazy.Compile(`^-?[1-9]\d{0,2}(?:,\d{3})+$`)
)

// Abridged returns a flood of output without its middle, but for the first lines there that could have a label.
func Abridged(output string) string {
	const kept = 512 << 10 // at each end, and between them
	if len(output) <= 4*kept {
		return output
	}
	start, end := strings.LastIndexByte(output[:kept], '\n')+1, len(output)-kept
	end += strings.IndexByte(output[end:], '\n') + 1
	var middle strings.Builder
	for line := range strings.Lines(output[start:end]) {
		if middle.Len() < kept && len(line) <= longestLine && mayLabel(line) {
			middle.WriteString(line)
		}
	}
	return output[:start] + middle.String() + output[end:]
}

// mayLabel looks at millions of lines, for which a regular expression is too slow.
func mayLabel(line string) bool {
	line = strings.ToLower(line)
	return slices.ContainsFunc([]string{"part", "answer", "result", "solution"}, func(word string) bool { return strings.Contains(line, word) })
}

// sightings returns, in order, what could be an answer on one stream.
func (r *reader) sightings(stream wire.Stream, output string) (found []*sighting) {
	p := &page{stream: stream, plain: program.Plain(output), own: r.own, labels: labelsOfTwo, groups: r.groups}
	if r.ThreeParts {
		p.labels = labelsOfThree
	}
	if len(numbered().FindAllString(p.plain, mostLabels+1)) > mostLabels { // then numerals count a loop's rounds
		p.labels = p.labels[:len(p.labels)-1]
	}
	p.lines = strings.Split(p.plain, "\n")
	pictures := p.pictures()
	heading := 0
	shapes := map[string]int{}
	for at := 0; at < len(p.lines); at++ {
		text := p.lines[at]
		if drawn, ok := pictures[at]; ok {
			found = append(found, &sighting{page: p, at: at, picture: verdict.Letters(drawn), part: heading, idle: strings.Contains(r.controlText, drawn), repeats: 1})
			at += strings.Count(drawn, "\n")
			continue
		}
		if len(text) > longestLine || at > endLines && at < len(p.lines)-endLines && !mayLabel(text) {
			continue
		}
		l := parse(text, r.own, p.labels)
		idle := ofExample.In(settled(text)) || r.control[settled(text)] || r.isSetting(l) || r.isUnsteady(l)
		if !idle && !r.isSize(l) {
			shapes[l.shape()]++
		}
		if len(l.values) == 0 {
			heading = l.asHeading(heading)
			continue
		}
		for _, s := range l.sightings(heading) {
			s.page, s.at, s.idle = p, at, idle
			found = append(found, s)
		}
		if l.labels != nil {
			heading = 0
		}
	}
	for _, s := range found {
		s.repeats = max(s.repeats, shapes[s.line.shape()]*min(len(s.values), 1))
	}
	return found
}

// pictures returns those that can be read as letters, by their first line.
func (p *page) pictures() map[int]string {
	pictures := map[int]string{}
	picker, _ := program.NewPicker(wire.Pick{Pattern: "{picture}", Stream: p.stream}) // which is well formed
	for _, drawn := range picker.Matches(p.plain) {
		if verdict.Letters(drawn) != "" {
			pictures[strings.Count(p.plain[:strings.LastIndex(p.plain, drawn)], "\n")] = drawn
		}
	}
	return pictures
}

// asHeading returns the part that the lines after this one are about, given that of those before it.
func (l line) asHeading(part int) int {
	switch {
	case l.labels == nil:
		return part
	case l.timed || closing.In(l.text) || len(l.labels) > 1:
		return 0
	}
	return l.labels[0].part
}

// sightings returns one for the line, or one for each of its labels if it has several.
func (l line) sightings(heading int) (found []*sighting) {
	isTiming := closing.In(l.text) && !l.timed && len(l.values) == 1
	if len(l.values) > mostValues || listing.In(l.text) || isTiming {
		return nil
	}
	if l.labels == nil {
		return []*sighting{{line: l, values: l.values, part: heading}}
	}
	if l.labels[0].part == l.labels[len(l.labels)-1].part {
		return []*sighting{{line: l, values: l.values, part: l.labels[0].part, labelled: true}}
	}
	for i, label := range l.labels {
		values := slices.DeleteFunc(slices.Clone(l.values), func(v value) bool {
			return v.start < label.end || i+1 < len(l.labels) && v.start > l.labels[i+1].start
		})
		if len(values) > 0 {
			found = append(found, &sighting{line: l, values: values, part: label.part, labelled: true})
		}
	}
	return found
}

func (s *sighting) text(v value) string {
	if s.isGrouped(v) {
		return strings.ReplaceAll(s.line.textOf(v), ",", "")
	}
	return s.line.textOf(v)
}

// isGrouped reports whether a value is one number with commas in it. Without a sign of that in the source, "235,268" is a point.
func (s *sighting) isGrouped(v value) bool {
	return s.groups && thousands.In(s.line.textOf(v))
}

// only returns the sighting with one of its values.
func (s *sighting) only(v value) *sighting {
	narrowed := *s
	narrowed.values = []value{v}
	return &narrowed
}

// answer returns its answer, if it has come down to one.
func (s *sighting) answer() string {
	if len(s.values) != 1 {
		return s.picture
	}
	return s.text(s.values[0])
}

// narrowed leaves out the values on a line that are less likely than another to be its answer.
func (r *reader) narrowed(s *sighting) *sighting {
	if len(s.values) < 2 {
		return s
	}
	last := s.values[len(s.values)-1]
	size := func(v value) (n int) {
		if v.number {
			n = v.end - v.start
		}
		return n
	}
	values := s.values
	for _, likely := range []func(value) bool{
		func(v value) bool { return r.isNoted(s.text(v)) },
		func(v value) bool { return !v.aside },
		func(v value) bool { return !slices.Contains(r.sizes, s.text(v)) },
		func(v value) bool { return !r.own[s.text(v)] },
		func(v value) bool {
			return v == last && strings.HasSuffix(strings.TrimSpace(s.line.text[:v.start]), "=")
		},
		func(v value) bool { return v.introduced && v.start > 0 },
		func(v value) bool {
			return v == last && v.introduced || !slices.ContainsFunc(s.values, func(other value) bool { return other != v && size(other) >= size(v) })
		},
	} {
		values = prefer(values, likely)
	}
	if len(values) > 1 {
		return s
	}
	return s.only(values[0])
}

// prefer returns those that have a quality, or all if none has it.
func prefer[T any](all []T, has func(T) bool) []T {
	if some := keep(all, has); len(some) > 0 {
		return some
	}
	return all
}

func keep[T any](all []T, has func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(item T) bool { return !has(item) })
}
