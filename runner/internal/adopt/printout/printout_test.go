package printout

import (
	"fmt"
	"strings"
	"testing"
)

var roleNames = map[Role]string{
	Told: "told", Final: "final", Unclear: "unclear", Lesser: "lesser",
	Blank: "blank", Unsteady: "unsteady", Idle: "idle",
}

func printed(text string) Output { return Output{Stdout: text} }

// described writes each value of a run with its role, and any part that it is labelled with.
func described(r Run) string {
	r.Parts = max(r.Parts, 2)
	var all []string
	for _, v := range Read(r) {
		all = append(all, strings.TrimSuffix(fmt.Sprint(v.Text, " ", roleNames[v.Role], " ", v.Part), " 0"))
	}
	return strings.Join(all, ", ")
}

func TestALabelNamesItsPart(t *testing.T) {
	for _, text := range []string{
		"Part 2: 17", "part_two=17", "Parte II -> 17", "Day 3b: 17", "d03p2 17", "Second star: 17", "gold: 17",
		"Question2: 17", "2) 17", "--- Part Two ---\n17", "17 (part 2)", "\x1b[1mPart 2:\x1b[0m 17 (3.5 ms)",
		"2024/12/03 10:15:00 part 2: Some(17)",
	} {
		if got := described(Run{Output: printed(text), Code: "Part Two star"}); got != "17 told 2" {
			t.Errorf("%q gave %s", text, got)
		}
	}
}

func TestOnlyADayOfThreePartsHasAThird(t *testing.T) {
	for parts, want := range map[int]string{2: "17 told", 3: "17 told 3"} {
		if got := described(Run{Output: printed("c: 17"), Code: "c", Parts: parts}); got != want {
			t.Errorf("with %d parts it gave %s, want %s", parts, got, want)
		}
	}
}

func TestEachValueHasItsRole(t *testing.T) {
	for want, r := range map[string]Run{
		"99 idle, 17 told":                {Output: printed("99\n17"), Controls: []Output{printed("99\n0")}},
		"17 told, 35 unsteady":            {Output: printed("17\n35"), Again: new(printed("17\n41"))},
		"None blank 2":                    {Output: printed("Part 2: None")},
		"3 lesser, 17 told":               {Output: printed("example: 3\nsum: 17"), Code: "example sum"},
		"20 lesser, 17 told":              {Output: printed("20\n17"), Input: strings.Repeat("a\n", 20)},
		"17 told, 4 lesser":               {Output: printed("best 17 (at 4)"), Code: "best at"},
		"3 lesser, 4 lesser, 12 told":     {Output: printed("3 * 4 = 12")},
		"17 unclear, 18 unclear":          {Output: printed("17 18")},
		"1 unclear, 5 unclear, 9 final":   {Output: printed("sum 1\nsum 5\nsum 9"), Code: "sum"},
		"7 unclear, 2 unclear, 9 unclear": {Output: printed("at 7\nat 2\nat 9"), Code: "at"},
		"2 told":                          {Output: printed("adding plaid silver: 2"), Code: "adding plaid silver"},
		"18 told":                         {Output: printed("after 100 rounds 18"), Code: "after 100 rounds"},
		"":                                {Output: printed("[3, 0, 5]\ntook 12\n1.5ms"), Code: "took"},
	} {
		if got := described(r); got != want {
			t.Errorf("%q gave %q, want %q", r.Stdout, got, want)
		}
	}
}

func TestAPickHoldsForOtherOutput(t *testing.T) {
	for first, other := range map[string]string{
		"Part 1: 17 in 3ms\nPart 2: 5 in 1ms": "Part 1: 4242 in 1.5s\nPart 2: 6 in 2s",
		"17\n5":                               "4242\n6",
		"sum 1\nsum 5\nsum 17":                "sum 1\nsum 2\nsum 3\nsum 4242",
		"9\nsum\n17\n5":                       "9\n8\nsum\n4242\n6",
	} {
		var picked []string
		for _, v := range Read(Run{Output: printed(first), Code: "in sum", Parts: 2}) {
			if answer, ok := v.Answer(); ok && v.Text == "17" {
				picked = append(picked, Picked(answer.Picks[0], printed(other)))
			}
		}
		if got := strings.Join(picked, " "); got != "4242" {
			t.Errorf("what was learnt from %q finds %q in %q", first, got, other)
		}
	}
}

func TestRunsAreTheSameButForTimes(t *testing.T) {
	if a := printed("17 in 3ms"); !Same(a, printed("17 in 1.5s")) || Same(a, printed("18 in 3ms")) {
		t.Error("a time counts, or an answer does not")
	}
}

func TestAFloodKeepsItsAnswers(t *testing.T) {
	flood := strings.Repeat(strings.Repeat("-", 99)+"\n", 1<<15)
	out := Abridged(flood + "Part 1: 17\n" + flood + "Part 2: 18\n")
	if got := described(Run{Output: printed(out)}); len(out) > len(flood)/2 || got != "17 told 1, 18 told 2" {
		t.Errorf("%d bytes are left, with the values %s", len(out), got)
	}
}

// Whatever is printed, every pick of a value finds just that value, in both runs.
func FuzzRead(f *testing.F) {
	f.Add("Part 1: 17 (3ms)\np2=18\n", "Part 1: 17 (4ms)\np2=19\n", "Part")
	f.Add("* {answer} [1, *] 5\n1,700\n", "5", "{n:,}")
	f.Add("2024/12/03 10:15:00 a: Some(x)\r\xff", "", "a x")
	f.Fuzz(func(t *testing.T, first, second, code string) {
		for _, again := range []Output{printed(first), printed(second)} {
			for _, v := range Read(Run{Output: printed(first), Again: &again, Code: code, Parts: 3}) {
				answer, _ := v.Answer()
				for _, pick := range answer.Picks {
					if Picked(pick, printed(first)) != v.Text || Picked(pick, again) != v.Text {
						t.Errorf("%+v does not find %q", pick, v.Text)
					}
				}
			}
		}
	})
}
