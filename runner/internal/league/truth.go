package league

import (
	"fmt"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

const noInput = "no member has an input for it; `runner fetch` gets yours"

// A truth is the answer that an input is taken to have.
type truth struct {
	answer string
	alone  bool // it is one member's word
}

// findTruths settles each input by its golden, or else by the members' answers, and leaves out the suspect ones.
func (p *part) findTruths() {
	p.truths = map[*input]truth{}
	for _, in := range p.inputs {
		if golden, ok := p.goldens[in]; ok {
			p.truths[in] = truth{answer: golden}
		} else if agreed, ok := p.vote(in); ok {
			p.truths[in] = agreed
		}
	}
	shared := subset.Where(p.counted(), func(in *input) bool {
		right := subset.Where(p.solutions, func(s *solution) bool { return s.verdictOn(in) == verdict.Pass })
		return len(right) > 1 || len(right) == 1 && !right[0].owns(in)
	})
	p.suspect = subset.Where(p.counted(), func(in *input) bool {
		return p.isTrimmed(in) || !slices.Contains(shared, in) && p.isOdd(in, shared)
	})
	for _, in := range p.suspect {
		delete(p.truths, in)
	}
}

// vote settles an input by more than half of the members who answered it.
func (p *part) vote(in *input) (truth, bool) {
	voters := subset.Where(p.solutions, func(s *solution) bool { return s.answers(in) })
	var answers []string
	for _, s := range voters {
		answers = append(answers, s.outcomes[in].Answer)
	}
	// Where working programs fail, a stranger's lone answer is more likely a sign that the file is no input.
	if len(voters) == 1 {
		return truth{answers[0], true}, voters[0].owns(in) || len(subset.Where(p.solutions, (*solution).works)) == 1
	}
	agreed := verdict.Agree(answers...)
	return truth{answer: agreed.Answer}, agreed.HasMajority()
}

// isOdd reports whether an input that nobody but its owner solves is more
// likely at fault than the others are, given the inputs that they do solve.
func (p *part) isOdd(in *input, shared []*input) bool {
	return slices.ContainsFunc(p.solutions, func(s *solution) bool {
		// A wrong answer may also come of knowing just one's own by heart.
		return !s.owns(in) && s.isRightOn(shared) && (!s.answers(in) || s.isProvenOn(shared))
	})
}

// isTrimmed reports whether an input has lost the spaces that end some lines of
// the others, as an editor may cause, and a member who solves those fails on it.
func (p *part) isTrimmed(in *input) bool {
	intact := subset.Where(p.counted(), func(in *input) bool { return strings.Contains(in.text+"\n", " \n") })
	return !slices.Contains(intact, in) && slices.ContainsFunc(p.solutions, func(s *solution) bool {
		return s.verdictOn(in).Fails() && s.isProvenOn(intact)
	})
}

// counted returns the inputs that have a truth.
func (p *part) counted() []*input { return subset.Where(p.inputs, p.counts) }

func (p *part) counts(in *input) bool {
	_, settled := p.truths[in]
	return settled
}

// disputed returns the inputs that have no truth and are not suspect, unless nobody has answered any.
func (p *part) disputed() []*input {
	if !slices.ContainsFunc(p.solutions, (*solution).works) {
		return nil
	}
	return subset.Where(p.inputs, func(in *input) bool { return !p.counts(in) && !slices.Contains(p.suspect, in) })
}

func (s *solution) owns(in *input) bool { return slices.Contains(in.owners, s.member) }

func (s *solution) answers(in *input) bool {
	outcome, tried := s.outcomes[in]
	return tried && outcome.Failure == nil
}

func (s *solution) works() bool { return slices.ContainsFunc(s.part.inputs, s.answers) }

// verdictOn judges a solution on one input. It is empty if the solution has not had that.
func (s *solution) verdictOn(in *input) verdict.Status {
	outcome, tried := s.outcomes[in]
	if !tried {
		return ""
	} else if known, settled := s.part.truths[in]; settled {
		return verdict.Judge(outcome, &known.answer)
	}
	return verdict.Judge(outcome, nil)
}

// isRightOn reports whether a solution is right on all of some inputs, and there is one.
func (s *solution) isRightOn(inputs []*input) bool {
	return len(inputs) > 0 && !slices.ContainsFunc(inputs, func(in *input) bool {
		return s.verdictOn(in) != verdict.Pass
	})
}

// isProvenOn reports whether a solution is right on all of some inputs, and one of them is not its member's own.
func (s *solution) isProvenOn(inputs []*input) bool {
	return s.isRightOn(inputs) && len(subset.Where(inputs, s.owns)) < len(inputs)
}

// judge retires a solution unless it is right on every input that counts, and there is one.
func (s *solution) judge() {
	p, inputs := s.part, s.part.counted()
	if !s.works() { // then its failures say most, whatever has become of the inputs
		inputs = p.inputs
	}
	right := subset.Where(inputs, func(in *input) bool { return s.verdictOn(in) == verdict.Pass })
	missed := subset.Where(inputs, func(in *input) bool { return s.verdictOn(in) != "" && !slices.Contains(right, in) })
	if missed == nil {
		if len(inputs) == 0 {
			s.retire(verdict.Skipped, "no input is left to race on", "")
		}
		return
	}
	status, outcome := s.verdictOn(missed[0]), s.outcomes[missed[0]]
	detail := fmt.Sprintf("want %.60q, got %.60q", p.truths[missed[0]].answer, outcome.Answer)
	if outcome.Failure != nil {
		detail = outcome.Failure.Message
	}
	alike := subset.Where(missed, func(in *input) bool { return s.verdictOn(in) == status })
	reason := fmt.Sprintf("%s on the input of %s", status, listOf(alike))
	if right != nil && !s.isProvenOn(right) {
		reason = "it is right only on its own input: " + reason
	}
	s.retire(status, reason, detail)
}
