package league

import (
	"strings"
	"testing"

	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// answering returns a part whose members gave some answers to one input, which the first owns. A dash is a crash.
func answering(answers ...string) (*part, *input) {
	p, in := &part{number: 1}, &input{name: "ana", parts: []int{1}}
	for _, answer := range answers {
		outcome := wire.Outcome{Answer: answer}
		if answer == "-" {
			outcome = wire.Outcome{Failure: wire.Failf(wire.Crashed, "exit status 1")}
		}
		p.solutions = append(p.solutions, &solution{member: &Member{}, outcomes: map[*input]wire.Outcome{in: outcome}})
	}
	in.owners = []*Member{p.solutions[0].member}
	return p, in
}

func TestTheTruthIsWhatMoreThanHalfOfThoseWhoAnsweredSay(t *testing.T) {
	for answers, want := range map[string]string{
		"1 1 2": "1", "2 1 1 - -": "1", "1 -": "1", "1 2": "", "1 1 2 3": "", "- -": "",
	} {
		p, in := answering(strings.Fields(answers)...)
		if p.findTruths([]*input{in}); p.truths[in].answer != want {
			t.Errorf("of %s, the truth is %q", answers, p.truths[in].answer)
		}
	}
}

func TestAGoldenOutvotesEveryone(t *testing.T) {
	p, in := answering("1", "1", "2")
	in.goldens = map[int]string{1: "2"}
	p.findTruths([]*input{in})
	for i, s := range p.solutions {
		if s.judge(p, []*input{in}); (s.status == verdict.Wrong) != (i < 2) {
			t.Errorf("member %d is %q", i, s.status)
		}
	}
}
