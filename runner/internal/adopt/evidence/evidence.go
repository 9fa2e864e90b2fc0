// Package evidence decides which of the values that a day's programs printed answers which part, and how that is
// known. It starts no process and reads no file.
package evidence

import (
	"fmt"
	"slices"

	"example.com/puzzlerunner/runner/internal/adopt/printout"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// A Kind says how an answer is known to be its part's.
type Kind string

// The kinds, the strongest first. Users' scripts depend on these words.
const (
	Site     Kind = "site"
	Golden   Kind = "golden"
	Entry    Kind = "entry"    // the user has said where it stands
	Recorded Kind = "record"   // the repository states it
	Label    Kind = "label"    // the output, the arguments, the file's name or the function names the part
	Position Kind = "position" // a guess
)

// Known is an answer that has been accepted.
type Known struct {
	Text string
	By   Kind
}

// An Observation is what one program printed, when it was started in one way.
type Observation struct {
	Values  []printout.Value
	Known   map[int]Known           // for the input that it was given
	Written map[int]printout.Answer // what the user's own patterns pick, which may be nothing
	Habit   map[int]string          // what the patterns of other days pick
	Records []Record                // that could be about that input

	Part     int  // that its name or arguments say it answers; 0 for the day
	Likely   int  // that its source suggests, if nothing says so
	Reversed bool // its source has part 2 before part 1
	Only     bool // it can answer no other part than Part
	Alone    bool // nothing else could answer the day's other parts
	Aside    bool // it is named like a second attempt or a tool
	Called   bool // it is no program of the author's, but calls their functions
	Guessed  bool // it may be the wrong way to call a function, or have been cut short

	// Among is set if it may answer other parts too, each from its own input. It is how many inputs there are.
	Among   int
	OwnFile bool // the input was in a file that is named for Part
}

// A Finding is a part's answer, or why it has none.
type Finding struct {
	printout.Answer
	By   Kind // "" if there is no answer
	From int  // the observation

	Doubt   string            // why there is none. It quotes nothing that was printed.
	Choices []printout.Answer // that there could be
	Dispute string            // what weaker or stronger evidence says instead

	place int // among the observation's values
}

// A rule returns the place of a part's answer among some values, and how it is known, or "" if it cannot tell.
type rule func(d *day, o *Observation, part int) (int, Kind)

type day struct {
	parts int
	seen  []Observation
	found map[int]Finding
}

// Assign returns what some observations, the likeliest first, show of each of a day's parts.
// A part that none of them could answer is absent.
func Assign(parts int, observations []Observation) map[int]Finding {
	d := &day{parts: parts, seen: slices.Clone(observations), found: map[int]Finding{}}
	isOutOfOrder := slices.ContainsFunc(d.seen, func(o Observation) bool { return o.Reversed || o.Likely == 1 })
	for i, o := range d.seen {
		d.seen[i].Values = withoutCopiedLabels(o)
		d.seen[i].Records = subset.Where(o.Records, func(r Record) bool { return !r.isPrinted || !isOutOfOrder })
	}
	for _, r := range []rule{accepted, written, recorded, labelled, named, habitual, paired, likely, beside, leftOver} {
		for part := parts; part > 0; part-- { // a program for an early part may print a later one's answer too
			d.apply(r, part)
		}
	}
	d.doubtTwins()
	for part := 1; part <= parts; part++ {
		d.explain(part)
	}
	return d.found
}

// apply gives a part that has no answer the first that a rule finds, and nothing stronger denies.
func (d *day) apply(r rule, part int) {
	for i := 0; i < len(d.seen) && d.found[part].By == ""; i++ {
		o := &d.seen[i]
		if o.Only && o.Part != part {
			continue
		}
		place, by := r(d, o, part)
		if by == "" {
			continue
		}
		answer, isWritten := o.Written[part]
		if !isWritten {
			answer, _ = o.Values[place].Answer()
		}
		if by == Label && o.Guessed {
			by = Position
		}
		if len(answer.Picks) == 0 || isWeak(by) && d.isMiscalled(o, answer.Text) {
			continue
		}
		f := Finding{Answer: answer, By: by, From: i, place: place}
		if f.Doubt, f.Dispute = d.denial(o, part, answer.Text, by); f.Doubt != "" {
			f.By, f.Choices = "", []printout.Answer{answer}
		} else if own, kind := labelled(d, o, part); kind == Label && o.Values[own].Text != answer.Text {
			f.Dispute = "its label is on " + o.Values[own].Text
		}
		if f.By != "" || d.found[part].Doubt == "" {
			d.found[part] = f
		}
	}
}

// isWeak reports whether only the program itself speaks for an answer.
func isWeak(by Kind) bool { return by == Label || by == Position }

// denial says what speaks against an answer, and is stronger than its evidence.
func (d *day) denial(o *Observation, part int, answer string, by Kind) (doubt, dispute string) {
	if known, ok := o.Known[part]; ok && !verdict.Matches(answer, known.Text) {
		return "it does not print the answer that was accepted", fmt.Sprintf("the %s has %s", known.By, known.Text)
	}
	for _, r := range o.Records {
		stated := r.states(part, answer, o.Values)
		isCopied := r.isComments && stated == d.found[part-1].Text // with the earlier part's program
		if stated == "" || stated == answer || isCopied {
			continue
		}
		if dispute = r.File + " has " + stated; isWeak(by) {
			return "it does not print the answer in " + r.File, dispute
		}
	}
	return "", dispute
}

// isMiscalled reports whether a function may have been called wrongly: another way to call it gives something else,
// or the author's own program prints several values and not this one.
func (d *day) isMiscalled(o *Observation, answer string) bool {
	return o.Called && slices.ContainsFunc(d.seen, func(other Observation) bool {
		isRival := o.Guessed && other.Guessed && other.Part == o.Part && other.told() != nil
		isUnread := !other.Called && other.Part == 0 && !other.hasLabels() && len(other.told()) > 1
		return (isRival || isUnread) && other.find(answer) == nil
	})
}

// doubtTwins leaves out one of two parts that have the same answer. A later part's program may be an unchanged copy.
// Where each has its own input, a program may read them all and print only the last part's answer.
func (d *day) doubtTwins() {
	for first := 1; first < d.parts; first++ {
		for second := first + 1; second <= d.parts; second++ {
			a, b := d.found[first], d.found[second]
			if a.By == "" || b.By == "" || a.Text != b.Text {
				continue
			}
			twin, other := second, first
			if d.seen[a.From].Among > 0 || b.isAttested() {
				twin, other = first, second
			}
			if f := d.found[twin]; !f.isAttested() {
				f.By, f.Choices = "", []printout.Answer{f.Answer}
				f.Doubt = fmt.Sprint("it gives the same answer as part ", other)
				d.found[twin] = f
			}
		}
	}
}

// isAttested reports whether something beside the program bears the answer out.
func (f Finding) isAttested() bool { return f.By == Site || f.By == Golden || f.By == Recorded }

// explain says why a part has no answer, by the first observation that could have given one.
func (d *day) explain(part int) {
	for i := 0; i < len(d.seen) && d.found[part].By == "" && d.found[part].Doubt == ""; i++ {
		o := &d.seen[i]
		if o.Part != 0 && o.Part != part {
			continue
		}
		f := Finding{From: i, Choices: d.choices(o), Doubt: "several lines could be the answer"}
		known, isKnown := o.Known[part]
		switch {
		case o.where(func(v printout.Value) bool { return v.Part == part && v.Role == printout.Unsteady }) != nil:
			f.Doubt = "it prints something else each time"
		case f.Choices == nil:
			continue
		case isKnown:
			f.Doubt, f.Dispute = d.denial(o, part, "", known.By)
		case o.Guessed && o.Called:
			f.Doubt = "nothing says whether its function takes the text, the lines or a file"
		case len(f.Choices) == 1:
			f.Doubt = "nothing says which part this line answers"
		case len(f.Choices) == 2 && o.Reversed:
			f.Doubt = "its source seems to print part 2 first"
			slices.Reverse(f.Choices)
		}
		d.found[part] = f
	}
}

// choices returns the last few values of an observation that are no part's answer.
func (d *day) choices(o *Observation) (choices []printout.Answer) {
	const most = 9
	listed := map[string]bool{}
	for _, f := range d.found {
		listed[f.Text] = listed[f.Text] || f.By != ""
	}
	live := o.where(printout.Value.IsLive)
	for _, place := range live[max(0, len(live)-most):] {
		if answer, ok := o.Values[place].Answer(); ok && !listed[answer.Text] {
			choices, listed[answer.Text] = append(choices, answer), true
		}
	}
	return choices
}

// withoutCopiedLabels drops labels that came with a copy of the other part's code:
// those of a part's program that never names that part, and one that stands before both of a day's two values.
func withoutCopiedLabels(o Observation) []printout.Value {
	told := o.told()
	isStale := o.Part > 0 && o.Among == 0 && !o.HasLabel(o.Part)
	isDoubled := o.Part == 0 && len(told) == 2 && o.HasLabel(1) != o.HasLabel(2) &&
		o.Values[told[0]].Labelled && o.Values[told[1]].Labelled
	values := slices.Clone(o.Values)
	for i := 0; i < len(values) && (isStale || isDoubled); i++ {
		values[i].Part = 0
	}
	return values
}
