package printout

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/program"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

var (
	ofExample = lazy.Compile(`(?i)\b(?:tests?|testing|examples?|samples?|demo|expect\w*|debug|warning)\b|` +
		`\berror\b\s*(?::|$)|^\W*error\b|test_|_test|^(?-i:PASS|FAIL)$|^(?:=== RUN|--- PASS)`)
	closing = lazy.Compile(`(?i)\b(?:done|finished|took|elapsed|complete\w*|duration|runtime|timing)\b|` +
		`\btime (?:taken|spent)|\b(?:execution|run|running|total|\d|one|two) time\b|[(\[][nµum]s[)\]]`)
	givesUp = lazy.Compile(`(?i)\b(?:no (?:solution|answer|result|path)|not (?:found|solved|implemented)|` +
		`skipp?(?:ing|ed)?|todo|failed|unsolved|g[ia]v(?:e|ing) up|timed out|aborted)\b`)
	stressed = lazy.Compile(`(?i)answer|result|solution|output|\b(?:ans|res|final)\b`)
	ofInput  = lazy.Compile(`(?i)input|data|real|actual|puzzle|answers?|results?|solutions?`)
	listing  = lazy.Compile(`map\[|\[\[|\{\{|\[\{|\[\(|\], ?\[|\d, +-?\d+, +-?\d|\d+,$|\] \S+ \[|` +
		`\d(?:\.\d{3}){2}`)
	grouping   = lazy.Compile(`:[<>^]?\d*,d?\}|toLocaleString|NumberFormat|message\.NewPrinter|humanize\.Comma`)
	thousands  = lazy.Compile(`^-?[1-9]\d{0,2}(?:,\d{3})+$`)
	answerLike = lazy.Compile(`^[\pL\d,=_.-]+$`)
)

// A page is what a run printed on one stream.
type page struct {
	Run
	stream       wire.Stream
	plain, again string
	lines        []string
	own          vocabulary
	labels       []lazy.Regexp
	groups       bool // the program writes commas between thousands
	sizes        []string
	controls     string
	idle, steady map[string]bool // the controls' settled lines, and the second run's values after their shapes
}

// Read returns the values of a run, in order: those of standard error first.
func Read(r Run) (values []Value) {
	p := page{Run: r, own: vocabularyOf(r.Code), groups: grouping.In(r.Code), sizes: sizesOf(r.Input)}
	for _, control := range r.Controls {
		p.controls += program.Plain(control.Stdout + "\n" + control.Stderr + "\n")
	}
	p.idle = map[string]bool{}
	for text := range strings.SplitSeq(p.controls, "\n") {
		p.idle[settled(text[:min(len(text), longestLine)])] = true
	}
	if r.Merged {
		return p.read(wire.Both)
	}
	return slices.Concat(p.read(wire.Stderr), p.read(wire.Stdout))
}

// read takes a loose label such as "Step 1" or "a:" for a part's only if those have the last word. Otherwise they
// count something else.
func (p page) read(stream wire.Stream) []Value {
	values := p.readWith(labelForms, stream)
	told := subset.Where(values, func(v Value) bool { return v.Role <= Unclear })
	isLoose := func(v Value) bool { return v.isLoose }
	if slices.ContainsFunc(told, isLoose) && !isLoose(told[len(told)-1]) {
		return p.readWith(labelForms[:sureForms], stream)
	}
	return values
}

func (p page) readWith(labels []lazy.Regexp, stream wire.Stream) (values []Value) {
	p.stream, p.plain, p.labels = stream, program.Plain(p.of(stream)), labels
	p.lines, p.again = strings.Split(p.plain, "\n"), p.plain
	p.noteSteady()
	pictures, heading := p.pictures(), label{}
	for row := 0; row < len(p.lines); row++ {
		if drawn, ok := pictures[row]; ok {
			values = append(values, p.picture(row, drawn, heading.part))
			row += strings.Count(drawn, "\n")
		} else if len(p.lines[row]) <= longestLine {
			l := p.parse(p.lines[row])
			own := p.valuesOf(row, l, heading)
			if last := len(values) - 1; own == nil && last >= 0 && values[last].Part == heading.part && p.mayAnswer(l) {
				values[last].Followed = true
			}
			values = append(values, own...)
			heading = l.headingAfter(heading)
		}
	}
	p.markLoops(values)
	return values
}

// mayAnswer reports whether a line without values could still be an answer, such as a list or a row of a picture.
func (p *page) mayAnswer(l line) bool {
	isShown := len(l.varying) > 0 || strings.ContainsAny(l.text, "#█")
	return isShown && !l.timed && l.labels == nil && !closing.In(l.text) && !p.idle[settled(l.text)]
}

// noteSteady notes the values of the second run, if that printed anything else.
func (p *page) noteSteady() {
	if p.Again == nil || p.Again.of(p.stream) == p.of(p.stream) {
		return
	}
	p.again, p.steady = program.Plain(p.Again.of(p.stream)), map[string]bool{}
	for text := range strings.SplitSeq(p.again, "\n") {
		if len(text) <= longestLine {
			l := p.parse(text)
			for _, v := range slices.Concat(l.values, l.words) {
				p.steady[l.shape+l.textOf(v)] = true
			}
		}
	}
}

func (p *page) repeats(l line, v value) bool { return p.steady == nil || p.steady[l.shape+l.textOf(v)] }

// pictures returns those that can be read as letters, by their first row.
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

func (p *page) picture(row int, drawn string, heading int) Value {
	text := verdict.Letters(drawn)
	v := Value{Text: text, Line: text, Shape: text, Stream: p.stream, Row: row, Part: heading, Stressed: true}
	if strings.Contains(p.controls, drawn) {
		v.Role = Idle
	}
	v.picks = sync.OnceValue(func() []wire.Pick { return p.picks(row, text, []string{"{picture}"}) })
	return v
}

// valuesOf returns those of a line, which has a stretch for each part that it names.
func (p *page) valuesOf(row int, l line, heading label) (values []Value) {
	const mostValues = 6 // a line with more is a list
	isTiming := closing.In(l.text) && !l.timed && len(l.values) == 1
	if len(l.values) > mostValues || listing.In(l.text) || isTiming {
		return nil
	}
	for _, v := range slices.Concat(l.values, l.words) {
		if !v.number && (ofExample.In(settled(l.text)) || closing.In(l.textOf(v))) { // as "PASS" and "done" are
			continue
		}
		text, part := l.textOf(v), l.partAt(v)
		if p.isGrouped(text) {
			text = strings.ReplaceAll(text, ",", "")
		}
		peers := subset.Where(l.values, func(other value) bool { return l.partAt(other) == part })
		value := Value{
			Text: text, Line: strings.TrimSpace(l.text), Shape: l.shape, Stream: p.stream, Row: row,
			Role: p.roleOf(l, v, peers), Part: part, Labelled: part > 0, Stressed: stressed.In(l.text) && !isPoint(peers),
			Crowded: len(subset.Where(peers, func(v value) bool { return v.introduced && !v.aside })) > 1,
			picks:   sync.OnceValue(func() []wire.Pick { return p.picks(row, text, p.patterns(l, v)) }),
		}
		if l.labels == nil {
			value.Part, value.isLoose = heading.part, heading.isLoose
		} else {
			value.isLoose = l.labels[0].isLoose
			value.Wordy = len(l.labels) == 1 && token.In(l.text[min(l.labels[0].end, v.start):v.start])
		}
		values = append(values, value)
	}
	return values
}

// isGrouped reports whether a text is one number with commas. Without a sign in the source, "235,268" is a point.
func (p *page) isGrouped(text string) bool { return p.groups && thousands.In(text) }

func (p *page) roleOf(l line, v value, peers []value) Role {
	text, isExample := l.textOf(v), ofExample.In(settled(l.text))
	// Where there is no control, a line with only small numbers of the source shows a setting.
	isSetting := p.Inline && !slices.ContainsFunc(peers, func(v value) bool {
		return v.end-v.start > 2 || !p.own[l.textOf(v)]
	})
	steady := subset.Where(peers, func(v value) bool { return p.repeats(l, v) })
	switch likeliest := p.likeliest(l, peers); {
	case null.In(text) && len(peers) == 1 && !isExample:
		return Blank
	case null.In(text) || p.idle[settled(l.text)] || isSetting:
		return Idle
	case !p.repeats(l, v):
		return Unsteady
	case isExample || !answerLike.In(text) || l.labels == nil && slices.Contains(p.sizes, text):
		return Lesser
	case l.isHeading(), givesUp.In(l.text[:v.start]) && (!v.introduced || v.aside):
		return Lesser
	case len(peers) == 2 && l.isBare():
		return Unclear // and may be both answers
	case !v.aside && l.isListed(v, steady) || isPoint(peers):
		return Unclear // and may be a piece of one
	case !slices.Contains(likeliest, v):
		return Lesser
	case len(likeliest) > 1:
		return Unclear
	}
	return Told
}

// isPoint reports whether there are several values, and all are in brackets.
func isPoint(values []value) bool {
	return len(values) > 1 && !slices.ContainsFunc(values, func(v value) bool { return !v.aside })
}

// isListed reports whether only a comma or a space parts a value from another.
func (l line) isListed(v value, others []value) bool {
	return slices.ContainsFunc(others, func(other value) bool {
		return other != v && strings.Trim(l.text[min(v.end, other.end):max(v.start, other.start)], ", ") == ""
	})
}

// isBare reports whether a line says no more of its values than their day, or that they are an input's answers.
func (l line) isBare() bool {
	words := ofInput().ReplaceAllString(date().ReplaceAllString(l.shape, ""), "")
	return l.labels == nil && l.strays == nil && !token.In(words)
}

// likeliest leaves out the values on a line that are less likely than another to be what it tells.
func (p *page) likeliest(l line, values []value) []value {
	if len(values) < 2 {
		return values
	}
	all, last := values, values[len(values)-1]
	isLongest := func(v value) bool {
		return v.number && !slices.ContainsFunc(all, func(other value) bool {
			return other != v && other.number && other.end-other.start >= v.end-v.start
		})
	}
	for _, isLikely := range []func(value) bool{
		func(v value) bool { return !v.aside },
		func(v value) bool { return p.repeats(l, v) || !all[0].introduced },
		func(v value) bool { return !slices.Contains(p.sizes, l.textOf(v)) },
		func(v value) bool { return !p.own[l.textOf(v)] },
		func(v value) bool { return v.introduced && v.start > 0 },
		func(v value) bool { return v == last && v.introduced || isLongest(v) },
	} {
		values = subset.Prefer(values, isLikely)
	}
	return values
}

// markLoops finds the statements that printed more lines than a day has parts. Only the last can be an answer,
// if it is labelled, or bare, or ends a total or a best so far, which only rises or only falls.
func (p *page) markLoops(values []Value) {
	byShape := map[string][]*Value{}
	for i, v := range values {
		if v.Role == Told || v.Role == Unclear {
			byShape[v.Shape] = append(byShape[v.Shape], &values[i])
		}
	}
	for shape, loop := range byShape {
		rows, final := map[int]bool{}, loop[len(loop)-1]
		var numbers []int
		for _, v := range loop {
			rows[v.Row] = true
			if n, err := strconv.Atoi(v.Text); err == nil {
				numbers = append(numbers, n)
			}
		}
		if len(rows) <= p.Parts {
			continue
		}
		isFalling := slices.IsSortedFunc(numbers, func(a, b int) int { return b - a })
		isSteady := len(numbers) == len(loop) && (slices.IsSorted(numbers) || isFalling)
		endsBare := shape == "*" && (integer.In(final.Text) || len(numbers) == len(loop)-1)
		endsWell := final.Role == Told && (final.Labelled || isSteady || endsBare)
		for _, v := range loop {
			v.Role = Unclear
		}
		if endsWell {
			final.Role = Final
		}
	}
}

// sizesOf returns what people print to see that an input has been read: how many lines, blocks or bytes it has.
func sizesOf(input string) (sizes []string) {
	const leastTelling = 20 // a smaller count equals an answer too often
	input = strings.ReplaceAll(input, "\r\n", "\n")
	body := strings.TrimRight(input, "\n")
	lines, blocks := strings.Count(body, "\n")+1, strings.Count(body, "\n\n")+1
	for _, size := range []int{lines, strings.Count(input, "\n") + 1, blocks, len(body), len(input)} {
		if size >= leastTelling {
			sizes = append(sizes, strconv.Itoa(size))
		}
	}
	return sizes
}
