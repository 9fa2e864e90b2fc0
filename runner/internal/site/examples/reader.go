package examples

import (
	"cmp"
	"slices"
	"strings"
)

// An introduction is how firmly the text introduces a block as an input.
type introduction int

const (
	unintroduced introduction = iota
	mentioned                 // "For example, this tile has two exits:"
	presented                 // "Suppose you have the following map:"
	declared                  // "You draw a map (your puzzle input):"
	further                   // "Here is a larger example:"
)

// maxExamples is how many a reader can tell apart. It keeps the work linear in a page's size.
const maxExamples = 32

// A reader follows which example a puzzle's statements are about.
type reader struct {
	examples []*block // in order of appearance
	current  *block   // nil before the first
	opening  *block   // the one that this part took over from the last
}

// read notes in each sentence the example that it is about.
func (r *reader) read(s statement) {
	r.opening = r.current
	for i, sentence := range s {
		r.current = cmp.Or(r.recalled(sentence.text), r.current)
		before := r.current
		if b := sentence.block; b != nil {
			b.intro = introductionOf(s[:i+1])
			if r.current == nil && b.intro == unintroduced && introducedAfterwards(s[i:]) {
				b.intro = mentioned
			}
			r.meet(b)
		}
		// A sentence that leads into a block speaks of that block.
		if sentence.about = before; strings.HasSuffix(sentence.text, ":") {
			sentence.about = r.current
		}
	}
}

// recalled returns the earlier example that a sentence turns to, or nil.
func (r *reader) recalled(sentence string) *block {
	named := phrases().named.FindAllStringSubmatch(sentence, -1)
	if len(named) == 0 || len(r.examples) == 0 {
		if phrases().original.MatchString(sentence) {
			return r.opening
		}
		return nil
	}
	bySize := func(a, b *block) int { return cmp.Compare(len(a.clean), len(b.clean)) }
	switch name := named[len(named)-1][1]; name {
	case "first", "second", "third":
		place := slices.Index([]string{"first", "second", "third"}, name)
		return r.examples[min(place, len(r.examples)-1)]
	case "last":
		return r.examples[len(r.examples)-1]
	case "small", "smaller":
		return slices.MinFunc(r.examples, bySize)
	default:
		return slices.MaxFunc(r.examples, bySize)
	}
}

// meet makes a block the current example, if it is one.
func (r *reader) meet(b *block) {
	if i := slices.IndexFunc(r.examples, func(known *block) bool { return known.clean == b.clean }); i >= 0 {
		r.current = r.examples[i]
		return
	}
	couldBeInput := b.intro != unintroduced && strings.TrimSpace(b.clean) != "" && !b.isTrace()
	if !couldBeInput || len(r.examples) == maxExamples || !r.yieldsTo(b) {
		return
	}
	if r.current != nil && b.intro != further && !b.resembles(r.current) { // what came before was only a drawing
		r.examples = slices.DeleteFunc(r.examples, func(known *block) bool { return known == r.current })
	}
	r.examples, r.current = append(r.examples, b), b
}

// yieldsTo reports whether a block takes over from the current example, and does not just illustrate it.
func (r *reader) yieldsTo(b *block) bool {
	switch current := r.current; {
	case current == nil:
		return true
	case b.intro == further:
		unsettled := r.opening == nil && current.intro < declared
		return b.resembles(current) || unsettled || len(b.clean) > len(current.clean)
	case b.redraws(current):
		return false
	case r.opening != nil: // the input's format is known by now
		return b.intro >= presented && b.resembles(r.opening)
	case b.resembles(current):
		return b.intro > current.intro || b.intro >= presented && len(b.clean) > len(current.clean)
	default:
		return b.intro > current.intro || b.intro == current.intro && b.intro < declared
	}
}

// introductionOf returns how the last of some sentences introduces its block.
func introductionOf(s statement) introduction {
	last, say := s[len(s)-1], phrases()
	start := len(s) - 1 // of its paragraph
	for start > 0 && s[start-1].paragraph == last.paragraph {
		start--
	}
	namesInput := func(s *sentence) bool { return say.input.MatchString(s.text) }
	first := last.block.number == 1
	switch {
	case worksThroughItsValue(last):
		return unintroduced
	case say.another.MatchString(last.text):
		return further
	case namesInput(last):
		return declared
	case !first && (say.earlier.MatchString(last.text) || say.worked.MatchString(last.text)):
		return unintroduced
	case slices.ContainsFunc(s[start:], namesInput):
		return declared
	case say.presented.MatchString(last.text):
		return presented
	case say.mentioned.MatchString(last.text), first && slices.ContainsFunc(s, namesInput):
		return mentioned
	}
	return unintroduced
}

// introducedAfterwards reports whether the first of some sentences has a block that the next calls an example.
func introducedAfterwards(s statement) bool {
	return len(s) > 1 && !worksThroughItsValue(s[0]) && phrases().justShown.MatchString(s[1].text)
}

// worksThroughItsValue reports whether the input stands in the sentence, and the block only starts from it.
func worksThroughItsValue(s *sentence) bool {
	const shortest = 8 // a shorter value is more likely a token of the input than all of it
	return len(s.block.lines) > 1 && slices.ContainsFunc(s.values, func(v value) bool {
		return len(v.text) >= shortest && strings.HasPrefix(s.block.clean, v.text)
	})
}
