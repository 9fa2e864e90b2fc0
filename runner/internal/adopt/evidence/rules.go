package evidence

import (
	"slices"

	"example.com/puzzlerunner/runner/internal/adopt/printout"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

type value = printout.Value

// where returns the places of the values that have a quality.
func (o *Observation) where(has func(value) bool) (places []int) {
	for i, v := range o.Values {
		if has(v) {
			places = append(places, i)
		}
	}
	return places
}

func (o *Observation) those(places []int, has func(value) bool) []int {
	return subset.Where(places, func(i int) bool { return has(o.Values[i]) })
}

func (o *Observation) prefer(places []int, has func(value) bool) []int {
	return subset.Prefer(places, func(i int) bool { return has(o.Values[i]) })
}

func (o *Observation) told() []int { return o.where(isTold) }

func (o *Observation) find(text string) []int {
	return o.where(func(v value) bool { return v.IsLive() && v.Text == text })
}

// HasLabel reports whether the output names a part.
func (o *Observation) HasLabel(part int) bool {
	return slices.ContainsFunc(o.Values, func(v value) bool { return v.Part == part })
}

func (o *Observation) hasLabels() bool { return o.HasLabel(1) || o.HasLabel(2) }

// bare returns the live values that name no part.
func (o *Observation) bare() []int {
	return o.where(func(v value) bool { return v.Part == 0 && v.IsLive() })
}

func isTold(v value) bool     { return v.Role == printout.Told }
func isStressed(v value) bool { return v.Stressed && isTold(v) }

// isNoted reports whether a record has a value, for whatever part.
func (o *Observation) isNoted(v value) bool {
	return slices.ContainsFunc(o.Records, func(r Record) bool { return r.claims[v.Text] != nil && isTelling(v.Text) })
}

// best returns the place to pick a text from, among some that have it.
func (o *Observation) best(places []int, part int) int {
	places = o.prefer(o.prefer(places, func(v value) bool { return v.Part == part }), isTold)
	return places[len(places)-1]
}

// one returns the answer among the live values of one part: the last, unless another stands out.
// It is by label if no other line has another.
func (o *Observation) one(places []int) (int, Kind) {
	main := o.those(places, func(v value) bool { return v.Role != printout.Lesser })
	main = o.prefer(o.prefer(main, o.isNoted), isStressed)
	if main == nil || o.isFollowed(main[len(main)-1]) {
		return 0, ""
	}
	if end := o.Values[main[len(main)-1]]; !isTold(end) { // a loop may be logged on the other stream
		main = o.prefer(main, func(v value) bool { return v.Stream != end.Stream && isTold(v) })
	}
	place := main[len(main)-1]
	last := o.Values[place]
	switch rivals := o.those(places, func(v value) bool { return v.Line != last.Line && v.Text != last.Text }); {
	case last.Role == printout.Unclear:
		return 0, ""
	case rivals != nil || last.Crowded:
		return place, Position
	}
	return place, Label
}

// isFollowed reports whether a guess would pass over a later line that may be the
// part's answer instead: a list, a word alone, or the "Result: 0" of a part that is unfinished.
func (o *Observation) isFollowed(place int) bool {
	guess := o.Values[place]
	if guess.Labelled || guess.Stressed {
		return false
	}
	return guess.Followed || slices.ContainsFunc(o.Values[place+1:], func(v value) bool {
		isWord, isUnfinished := v.Role == printout.Lesser && v.Line == v.Text, v.Role == printout.Blank && v.Stressed
		return v.Part == guess.Part && (isWord || isUnfinished)
	})
}

// accepted looks anywhere for an answer that is known.
func accepted(_ *day, o *Observation, part int) (int, Kind) {
	known, isKnown := o.Known[part]
	if answer, isWritten := o.Written[part]; isKnown && isWritten && verdict.Matches(answer.Text, known.Text) {
		return 0, known.By
	} else if places := o.find(verdict.Spelled(known.Text)); places != nil && !isWritten {
		return o.best(places, part), known.By
	}
	return 0, ""
}

// written takes the user's word.
func written(_ *day, o *Observation, part int) (int, Kind) {
	switch answer := o.Written[part]; {
	case answer.Picks == nil:
		return 0, ""
	case answer.Picks[0].Guessed:
		return 0, Position
	}
	return 0, Entry
}

// recorded takes the one printed value that a record has for the part. Only a plain statement overrules the program.
func recorded(_ *day, o *Observation, part int) (int, Kind) {
	for _, r := range o.Records {
		places := o.where(func(v value) bool {
			agrees := (v.Part == 0 || v.Part == part) && (o.Part == 0 || o.Part == part) && isTold(v)
			return v.IsLive() && r.supports(part, v.Text, agrees)
		})
		if places != nil &&
			o.those(places, func(v value) bool { return v.Text != o.Values[places[0]].Text }) == nil {
			return o.best(places, part), Recorded
		}
	}
	return 0, ""
}

// labelled takes what stands after the part's label, or under its heading.
func labelled(_ *day, o *Observation, part int) (int, Kind) {
	if o.Part > 0 && o.Part != part && !o.Alone {
		return 0, ""
	}
	under := o.where(func(v value) bool { return v.Part == part && v.Role != printout.Idle })
	under = o.prefer(under, func(v value) bool { return v.Labelled && v.Role != printout.Lesser })
	live := o.those(under, value.IsLive)
	place, by := o.one(live)
	if by != "" && o.isPrelude(place) {
		return 0, ""
	}
	if by == Label && !o.Values[place].Labelled && len(live) < len(under) { // the answer may be the one that changes
		return place, Position
	}
	return place, by
}

// isPrelude reports whether a labelled line may only lead up to the next, as "Part 1: width 5" does to "result 17".
func (o *Observation) isPrelude(place int) bool {
	later := subset.Where(o.told(), func(i int) bool { return i > place })
	if v := o.Values[place]; !v.Wordy || v.Stressed || later == nil || o.Values[later[0]].Part > 0 {
		return false
	}
	return len(later) == 1 && o.Values[place].Part > 1 || o.Values[later[0]].Stressed
}

// named takes the answer of a program that is for the part.
func named(d *day, o *Observation, part int) (int, Kind) {
	switch {
	case o.Part != part || o.HasLabel(part):
		return 0, ""
	case o.Among > 0:
		return o.inTurn()
	}
	place, by := d.ownAnswer(o, part)
	isRival := func(v value) bool {
		if v.Role == printout.Idle {
			return v.Line == v.Text && v.Row > o.Values[place].Row && !o.Values[place].Stressed
		}
		return !v.IsLive() && v.Shape == o.Values[place].Shape
	}
	// This may be debugging, and the answer a 0, a value that changes, or a word that other inputs give too.
	if by == Label && o.where(isRival) != nil {
		by = Position
	}
	return place, by
}

// ownAnswer returns the answer of a program for one part, unless it may have grown to print the next part's too.
func (d *day) ownAnswer(o *Observation, part int) (int, Kind) {
	bare, next := o.bare(), d.found[part+1]
	own := o.prefer(bare, func(v value) bool { return next.By == "" || v.Text != next.Text })
	if o.Alone && part < d.parts && len(o.prefer(o.those(own, isTold), isStressed)) > 1 {
		return 0, ""
	}
	place, by := o.one(own)
	if by != "" && len(own) < len(bare) {
		by = Position
	}
	return place, by
}

// inTurn finds a part's answer where there is a line for each input, or where its own file changes only one.
func (o *Observation) inTurn() (int, Kind) {
	lines := o.where(func(v value) bool { return v.Part == 0 && (isTold(v) || v.Role == printout.Idle) })
	if lines = o.prefer(lines, func(v value) bool { return v.Stressed }); len(lines) == o.Among && o.Among >= o.Part {
		if o.OwnFile && slices.Equal(o.bare(), lines[o.Part-1:o.Part]) {
			return lines[o.Part-1], Label
		} else if o.Among > 1 {
			return lines[o.Part-1], Position
		}
	}
	if place, by := o.one(o.bare()); by == Label && o.OwnFile {
		return place, Position
	}
	return 0, ""
}

// habitual takes what stands where other days have their answer, if there is no more than a value for each part.
func habitual(d *day, o *Observation, part int) (int, Kind) {
	places := o.those(o.find(o.Habit[part]), func(v value) bool { return v.Part == 0 })
	if places == nil || len(o.told()) != d.parts || o.Likely == 1 || o.Reversed {
		return 0, ""
	}
	return o.best(places, part), Position
}

// paired takes the two values that stand out among a day's, in order, unless the source casts doubt on that.
func paired(d *day, o *Observation, part int) (int, Kind) {
	isForOnePart := o.Part > 0 || o.Likely == 1 || o.Likely > 0 && !o.Alone || len(o.Habit) > 0
	if isForOnePart || part > 2 || o.hasLabels() {
		return 0, ""
	}
	pair := o.pair()
	if pair == nil || o.Reversed || o.isFollowed(pair[1]) {
		return 0, ""
	}
	if other := d.found[3-part]; other.By != "" && other.Text != o.Values[pair[2-part]].Text {
		return 0, ""
	}
	return pair[part-1], Position
}

func (o *Observation) pair() []int {
	if both := o.bare(); len(both) == 2 && o.Values[both[0]].Row == o.Values[both[1]].Row && o.Alone &&
		o.Values[both[0]].Role == printout.Unclear && o.Values[both[0]].Stream == o.Values[both[1]].Stream {
		return both
	}
	told := o.told()
	if len(told) == 1 { // an unfinished part holds its place
		told = o.where(func(v value) bool { return isTold(v) || v.Role == printout.Blank })
	}
	isPlain := func(v value) bool { return !v.Crowded }
	for _, standsOut := range []func(value) bool{
		o.isNoted, isStressed, isPlain,
		func(v value) bool { return v.Stream == o.Values[told[len(told)-1]].Stream },
		func(v value) bool { return v.Shape == o.Values[told[len(told)-1]].Shape },
	} {
		pair := o.those(told, standsOut)
		if len(pair) == 2 && len(o.those(pair, isPlain)) == 2 && o.Values[pair[0]].Stream == o.Values[pair[1]].Stream {
			return pair
		}
	}
	return nil
}

// likely takes the answer of a program whose source suggests that it is for the part.
func likely(d *day, o *Observation, part int) (int, Kind) {
	if o.Part > 0 || o.Likely != part || o.hasLabels() || o.Reversed {
		return 0, ""
	}
	if place, by := d.ownAnswer(o, part); by != "" {
		return place, Position
	}
	return 0, ""
}

// beside takes the one value that follows part 1's answer for part 2, and the one before part 2's for part 1.
func beside(d *day, o *Observation, part int) (int, Kind) {
	other := d.found[3-part]
	if other.By == "" || o != &d.seen[other.From] || o.Part > 0 || o.HasLabel(part) || o.Written[3-part].Picks != nil {
		return 0, ""
	}
	places := subset.Where(o.those(o.bare(), isTold), func(i int) bool {
		v := o.Values[i]
		return v.Text != other.Text && v.Stream == o.Values[other.place].Stream && i > other.place == (part == 2)
	})
	if places = o.prefer(places, isStressed); len(places) != 1 || o.Reversed {
		return 0, ""
	}
	return places[0], Position
}

// leftOver gives the one part that is left to the one program that prints something else.
func leftOver(d *day, o *Observation, part int) (int, Kind) {
	other := d.found[3-part]
	offer := func(o *Observation) (int, Kind) {
		if other.By == "" || o.Part > 0 || o.Aside || o.Likely == 3-part || o.find(other.Text) != nil {
			return 0, ""
		}
		return o.one(o.where(value.IsLive))
	}
	place, by := offer(o)
	if by == "" || slices.ContainsFunc(d.seen, func(rival Observation) bool {
		at, by := offer(&rival)
		return by != "" && rival.Values[at].Text != o.Values[place].Text
	}) {
		return 0, ""
	}
	return place, Position
}
