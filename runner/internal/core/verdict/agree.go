package verdict

// An Agreement is all that some answers to one input can tell without a golden.
type Agreement struct {
	Answer       string // the one that most gave, and of equals the earliest
	For, Against int
}

// Agree compares the answers that several solvers gave to one input.
func Agree(answers ...string) (best Agreement) {
	for _, answer := range answers {
		this := Agreement{Answer: answer}
		for _, other := range answers {
			if Matches(other, answer) {
				this.For++
			}
		}
		if this.Against = len(answers) - this.For; this.For > best.For {
			best = this
		}
		if best.HasMajority() { // which no other answer can then have
			break
		}
	}
	return best
}

// IsUnanimous reports whether no answer differed.
func (a Agreement) IsUnanimous() bool { return a.Against == 0 }

// HasMajority reports whether more than half gave the answer.
func (a Agreement) HasMajority() bool { return a.For > a.Against }
