package printout

import (
	"slices"
	"strings"
	"unicode"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/language/naming"
)

// A span is a stretch of a line, in bytes.
type span struct{ start, end int }

// A line of output, taken apart.
type line struct {
	text    string
	labels  []label
	values  []value
	strays  []value // words that are not the program's own, and stand where no answer is expected
	words   []value // the program's own, where an answer would stand
	varying []span  // all that another run or input could change, in order
	timed   bool
	shape   string // the same for the lines that one statement prints
}

func (l line) textOf(v value) string { return l.text[v.start:v.end] }

// A label names a part.
type label struct {
	span
	part    int
	isLoose bool
}

// A value could be an answer.
type value struct {
	span
	number     bool
	introduced bool // a colon or the like stands before it
	aside      bool // it is in brackets
}

var (
	stamp    = lazy.Compile(`\d{4}[/-]\d\d[/-]\d\d[ T]\d\d:\d\d:\d\d\S*|\b\d+:\d\d:\d\d(?:\.\d+)?|\S+\.go:\d+:`)
	duration = lazy.Compile(`(?i)\b(?:(?:\d+[hm])*\d+(?:\.\d+)?(?:e-\d+)? ?` +
		`(?:[nµμum]s\b|(?:milli|micro|nano)sec\w*|millis\b)|` +
		`(?:\d+[hm])*\d+(?:\.\d+)?s\b|\d+\.\d+(?:e-\d+)? ?s(?:ec\w*)?\b|\d{1,3}\.\d*[1-9]\d*(?:e-\d+|\b))`)
	date = lazy.Compile(`(?i)\b(?:day|dia|tag|jour|quest)[ _#=-]?\d\d?\b|\b(?:year|aoc|code)\W{0,2}20\d\d\b|` +
		`\b20[12]\d\W{1,3}(?:day\W?\d\d?\b)`)
	field      = lazy.Compile(`[^\s\x00]+`)
	wrapped    = lazy.Compile(`\b(?:(?:Some|Ok)\()+([^()\s]+)\)+`) // as Rust prints an answer that might be lacking
	keyed      = lazy.Compile(`^[\pL_][\pL\d_.]*[:=]+`)
	integer    = lazy.Compile(`^(-?\d+)(?:n|\.0+)?$`)
	introduces = lazy.Compile(`(?i)(?:[:=>→\x00]|\bis|\bwas|\bare|\s-)[\s"'(\[]*$|^[\s"']*$`)
	wordBefore = lazy.Compile(`\pL+ $`)
	wordAfter  = lazy.Compile(`^ \pL+`)
	plainWord  = lazy.Compile(`^[\pL\d]{3,}$`)
	opening    = lazy.Compile(`[(\[{]`)
	closes     = lazy.Compile(`[)\]}]`)
	token      = lazy.Compile(`[\pL\d]+`)
)

// sureForms is how many of the forms of a label can mean nothing but a part.
const sureForms = 5

const numeral = `(0?[123]|one|two|three|iii|ii|i|[abc])`

const numbering = `[ _#-]{0,2}` + numeral + `\b(?:\s*[:=)\]>-]|\s+\S)`

// labelForms are the ways to name a part. Each has one group, for the part. The surest comes first.
var labelForms = []lazy.Regexp{
	lazy.Compile(`(?i)(?:part[ei]?e?|teil|deel|\bpt)[ _.#=-]{0,2}` + numeral + `\b`),
	lazy.Compile(`(?i)\b(?:day|quest|d)[ _]?\d\d?[ ._/-]?([abc])\b`),
	lazy.Compile(`(?i)\b(?:day|quest|d)[ _]?\d\d?(?:[ _-]?p|[._/-])([123])\b`),
	lazy.Compile(`(?i)\b(first|second|third|1st|2nd|3rd)(?: (?:part|half|star|puzzle|task|problem|` +
		`question|solution|answer|result|challenge|exercise)\b|\s*[:=])`),
	lazy.Compile(`(?i)\b(?:puzzle|question|star|task|problem|solution|sol|answer|ans|exercise|challenge)` + numbering),
	lazy.Compile(`(?i)\b(?:result|res|step|level|ex|half|stage|phase|sum|total|score|p|q)` + numbering),
	lazy.Compile(`(?i)^\W*(silver|gold)\s*(?:star)?[:=]`),
	lazy.Compile(`(?i)^\W*(?:\d\d?[.-]?)??([123abc])(?:[:)\]]|\.\s)`),
}

// A vocabulary is the words and numbers in some text, and each pair of them that has just a space between.
type vocabulary map[string]bool

func vocabularyOf(text string) vocabulary {
	v := vocabulary{}
	// In source, an escape may run into the next word.
	text += "\n" + strings.NewReplacer(`\n`, "\n", `\t`, "\t").Replace(text)
	before := []int{0, 0}
	for _, at := range token().FindAllStringIndex(text, -1) {
		v[text[at[0]:at[1]]] = true
		if text[before[1]:at[0]] == " " {
			v[text[before[0]:at[1]]] = true
		}
		before = at
	}
	return v
}

func (v vocabulary) hasAll(text string) bool {
	return !slices.ContainsFunc(token().FindAllString(text, -1), func(word string) bool { return !v[word] })
}

// hasPhrase reports whether a number stands beside the same word as it does in some text, as in "after 100 rounds".
func (v vocabulary) hasPhrase(before, number, after string) bool {
	before, after = wordBefore().FindString(before), wordAfter().FindString(after)
	return before != "" && v[before+number] || after != "" && v[number+after]
}

// parse takes one of the page's lines apart.
func (p *page) parse(text string) line {
	l := line{text: text}
	rest := []byte(text) // with a NUL for each byte that has been accounted for
	take := func(s span) { copy(rest[s.start:s.end], make([]byte, s.end-s.start)) }
	for i, form := range []lazy.Regexp{stamp, duration} {
		for _, at := range form().FindAllIndex(rest, -1) {
			l.varying, l.timed = append(l.varying, span{at[0], at[1]}), l.timed || i > 0
			copy(rest[at[0]:at[1]], strings.Repeat(" ", at[1]-at[0]))
		}
	}
	for i, form := range p.labels {
		for _, at := range form().FindAllSubmatchIndex(rest, -1) {
			if part := naming.Numeral(text[at[2]:at[3]]); part <= p.Parts {
				l.labels = append(l.labels, label{span{at[0], at[3]}, part, i >= sureForms})
				take(span{at[0], at[3]})
			}
		}
		if l.labels != nil {
			break
		}
	}
	for _, at := range date().FindAllIndex(rest, -1) {
		take(span{at[0], at[1]})
	}
	for _, at := range wrapped().FindAllSubmatchIndex(rest, -1) {
		take(span{at[0], at[2]})
		take(span{at[3], at[1]})
	}
	for _, at := range field().FindAllIndex(rest, -1) {
		l.addField(string(rest), span{at[0], at[1]}, p.own)
	}
	slices.SortFunc(l.varying, func(a, b span) int { return a.start - b.start })
	// The one word of a sentence that is not the program's own is what the sentence tells.
	const shortestSentence = 4
	isSentence := len(strings.Fields(text)) >= shortestSentence
	if isSentence && len(l.values) == 0 && len(l.strays) == 1 && plainWord.In(l.textOf(l.strays[0])) {
		l.values = l.strays
	}
	l.shape = l.pattern(span{}, "")
	return l
}

// addField notes a run of characters between spaces, unless it is one of the program's own words.
func (l *line) addField(rest string, s span, own vocabulary) {
	const punctuation = `"'()[]{}<>.,:;!?*|=#`
	s.start = s.end - len(strings.TrimLeft(rest[s.start:s.end], punctuation))
	if key := keyed().FindString(rest[s.start:s.end]); own.hasAll(key) {
		s.start = s.end - len(strings.TrimLeft(rest[s.start+len(key):s.end], punctuation))
	}
	word := strings.TrimRight(rest[s.start:s.end], punctuation)
	if strings.Trim(rest[s.start+len(word):], "= \t") == "" { // nothing follows, so a sign is part of the answer
		word = rest[s.start:s.end]
	}
	s.end = s.start + len(word)
	before := rest[:s.start]
	isAside := len(opening().FindAllString(before, -1)) > len(closes().FindAllString(before, -1))
	v := value{span: s, introduced: introduces.In(before), aside: isAside}
	switch number := integer.Groups(word); {
	case !token.In(word), number != nil && own.hasPhrase(before, word, rest[s.end:]):
		return
	case number != nil:
		v.number, v.end = true, v.start+len(number[0])
	case own.hasAll(word) && !unicode.IsDigit(rune(word[0])) && !null.In(word):
		if v.introduced && strings.TrimSpace(rest[s.end:]) == "" && !strings.HasSuffix(word, ":") && l.values == nil {
			l.words = append(l.words, v)
		}
		return
	}
	l.varying = append(l.varying, v.span)
	// A word counts only where an answer would stand, since a library's words are not among the program's own.
	after := strings.Trim(rest[s.end:], punctuation+" \t")
	if v.number || v.introduced && (after == "" || after[0] == 0 || l.timed) {
		l.values = append(l.values, v)
	} else if !unicode.IsDigit(rune(word[0])) || !own[word] {
		l.strays = append(l.strays, v)
	}
}

// null matches what an unfinished part prints.
var null = lazy.Compile(`(?i)^(?:0|-1|none|nil|null|undefined|nan|todo|true|false|infinity|inf)$`)

// pattern writes the line with a hole in place of one span, and a star for each other that varies.
func (l line) pattern(at span, hole string) string {
	var out strings.Builder
	done, spans := 0, l.varying
	if hole != "" && !slices.Contains(spans, at) { // it is one of the program's words, which ends the line
		spans = append(subset.Where(spans, func(s span) bool { return s.end <= at.start }), at)
	}
	for _, s := range spans {
		out.WriteString(l.text[done:s.start])
		if done = s.end; s == at {
			out.WriteString(hole)
		} else {
			out.WriteString("*")
		}
	}
	spaced := strings.Join(strings.Fields(out.String()+l.text[done:]), " ")
	return stars().ReplaceAllString(collection().ReplaceAllString(spaced, "*"), "*")
}

var (
	stars      = lazy.Compile(`\*(?: ?\*)+`)
	collection = lazy.Compile(`[\[{][^\[\]{}]*\*[^\[\]{}]*[\]}]`) // whose length and order may change
)

// partAt returns the part whose label a value stands after, or that the whole line is about, or 0.
func (l line) partAt(v value) (part int) {
	for _, label := range l.labels {
		if label.end <= v.start || l.labels[0].part == l.labels[len(l.labels)-1].part {
			part = label.part
		}
	}
	return part
}

// announces matches a line that says what is about to be done.
var announces = lazy.Compile(`(?i)^\W*(?:solving|running|starting|computing|calculating)\b.*(?:\.\.\.|…|:)\W*$`)

// isHeading reports whether a line names a part, and its values only count what that works on, as in "(61 elves)".
func (l line) isHeading() bool {
	isNoCount := func(v value) bool { return !v.aside || !wordAfter.In(l.text[v.end:]) }
	return l.labels != nil && l.values != nil && (announces.In(l.text) || !slices.ContainsFunc(l.values, isNoCount))
}

// headingAfter returns the label that the lines after this one stand under, given that of those before it.
func (l line) headingAfter(heading label) label {
	switch {
	case l.labels == nil:
		return heading
	case l.values != nil && !l.isHeading() || l.timed || closing.In(l.text) || len(l.labels) > 1:
		return label{}
	}
	return l.labels[0]
}

// settled returns a line without its times, which no two runs share.
func settled(text string) string {
	return strings.TrimSpace(duration().ReplaceAllString(stamp().ReplaceAllString(text, ""), ""))
}
