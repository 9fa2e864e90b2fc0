package adopt

import (
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/core/program"
)

// Where an answer has no label, the rest of its day may tell which part it is for.

// placeTheRest gives the one part that is left to the one program that printed something else.
func (t *trial) placeTheRest() {
	taken, left := t.day.with(Taken), t.wanted(0)
	if len(taken) != 1 || len(left) != 1 {
		return
	}
	var others []experiment
	for _, x := range t.unplaced {
		x = t.reread(x, left[0].Number)
		answer, gives := x.Parts[left[0].Number]
		if gives && !strings.Contains(x.Stdout+x.Stderr, taken[0].Answer.Text) && !slices.ContainsFunc(others, func(other experiment) bool { return other.Parts[left[0].Number].Text == answer.Text }) {
			others = append(others, x)
		}
	}
	if len(others) == 1 {
		t.take(others[0], left[0].Number)
	}
}

// doubtTwins leaves out a part 2 that gives part 1's answer, as a copy of that program does.
// But if part 1's program seems to print both answers, its other one is taken.
func (t *trial) doubtTwins() {
	taken := t.day.with(Taken, Kept)
	if len(taken) != 2 || taken[1].Status == Kept || t.known(taken[1].Input)[2] != "" {
		return
	}
	if taken[0].Status == Kept && t.resolves(t.entries, taken[0].Part) {
		e, _ := program.Covering(t.entries, taken[0].Part)
		taken[0].Answer.Text = picked(e.Pick(1), t.run(e, 1, taken[1].Input.Text, 0).output())
	}
	if taken[0].Answer.Text != taken[1].Answer.Text {
		return
	}
	if first, second := taken[0], taken[1]; len(first.others) == 1 && first.Answer.IsPicture() {
		first.Choose(first.others[0])
	} else if len(first.others) == 1 && len(second.others) == 1 && first.others[0].Text == second.others[0].Text {
		first.Choose(first.others[0]) // each prints both, in order
	} else {
		second.Status, second.Reason, second.Choices = Doubtful, "it gives the same answer as part 1", append(slices.Clone(second.others), second.Answer)
	}
}
