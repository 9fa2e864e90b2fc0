package league

import (
	"slices"

	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// A truth is the answer that an input is taken to have.
type truth struct {
	answer string
	alone  bool // it is one member's word
}

// findTruths settles each input by its golden, or else by more than half of the members who answered it.
func (p *part) findTruths(inputs []*input) {
	p.truths = map[*input]truth{}
	for _, in := range inputs {
		if golden, ok := in.goldens[p.number]; ok {
			p.truths[in] = truth{answer: golden}
		} else if agreed, ok := p.vote(in); ok {
			p.truths[in] = agreed
		}
	}
}

func (p *part) vote(in *input) (truth, bool) {
	var voters []*solution
	var answers []string
	working := 0
	for _, s := range p.solutions {
		if outcome, tried := s.outcomes[in]; tried && outcome.Failure == nil {
			voters, answers = append(voters, s), append(answers, outcome.Answer)
		}
		if s.answersAny() {
			working++
		}
	}
	// Where working programs fail, a lone answer is more likely a sign that the file is no input.
	if len(voters) == 1 {
		return truth{answers[0], true}, working == 1 || slices.Contains(in.owners, voters[0].member)
	}
	agreed := verdict.Agree(answers...)
	return truth{answer: agreed.Answer}, agreed.HasMajority()
}

func (s *solution) answersAny() bool {
	for _, outcome := range s.outcomes {
		if outcome.Failure == nil {
			return true
		}
	}
	return false
}

// disputed returns the names of the inputs that have no truth, unless nobody has answered any.
func (p *part) disputed(inputs []*input) (names []string) {
	for _, in := range inputs {
		if _, settled := p.truths[in]; !settled && slices.ContainsFunc(p.solutions, (*solution).answersAny) {
			names = append(names, in.name)
		}
	}
	return names
}
