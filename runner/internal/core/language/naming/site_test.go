package naming

import (
	"testing"

	"example.com/puzzlerunner/runner/internal/core/event"
)

func TestAQuestsPathsAreDated(t *testing.T) {
	quests, _ := event.Find("ec")
	for path, want := range map[string][3]int{
		"everybody_codes_e2024_q03_p1.txt":             {2024, 3, 1},
		"inputs/everybody_codes_e1_q02_p3.txt":         {1, 2, 3},
		"2024/03/everybody_codes_e2024_q03_p2.txt":     {2024, 3, 2},
		"story2/everybody_codes_e2_q01_p2.txt":         {2, 1, 2},
		"2025/Quest12/PartThree.go":                    {2025, 12, 3},
		"stories/1/quest2/part3.py":                    {1, 2, 3},
		"ec/1/quest2/quest2.go":                        {1, 2, 0},
		"2024/q01.py":                                  {2024, 1, 0},
		"2024/q02/q02.py":                              {2024, 2, 0},
		"2024/q01_p3.py":                               {2024, 1, 3},
		"2024/day07/input3.txt":                        {2024, 7, 3},
		"2024/03/03.py":                                {2024, 3, 0},
		"2024/03/2.txt":                                {2024, 3, 2},
		"src/bin/quest_05c.rs":                         {0, 5, 3},
		"part2/quest9.js":                              {0, 9, 2},
		"ec2024/4_3.in":                                {2024, 4, 3},
		"lib/grid.py":                                  {},
		"2024/quest10/everybody_codes_e2024_q10_p2.in": {2024, 10, 2},
	} {
		if got := NewReader(nil).At(quests).Date(path); [3]int{got.Year, got.Day, got.Part} != want ||
			got.Site != "ec" {
			t.Errorf("%s is %+v, want %v", path, got, want)
		}
	}
}

func TestAPathMayNameItsSite(t *testing.T) {
	for path, want := range map[string]string{
		"EverybodyCodes/2024/day3.py": "ec", "ec/2024/3.py": "ec", "2024/quest03.py": "ec", "aoc/2024/quest3.py": "aoc",
		"2024/day03/q1.py": "", "2024/day03/request2.py": "", "2024/day03/vec.rs": "",
		"2024/day03/ec.go": "", "day3/input-4ec1.txt": "",
	} {
		if got := SiteOf(path); got == nil && want != "" || got != nil && got.Key != want {
			t.Errorf("%s is not for %q", path, want)
		}
	}
}

func TestOnlyThePartsDigitBecomesAPlaceholder(t *testing.T) {
	for path, want := range map[string]string{
		"everybody_codes_e1_q01_p1.txt": "everybody_codes_e1_q01_p{part}.txt",
		"quest2/part2/input.v2":         "quest2/part{part}/input.v2",
		"quest1/input.txt":              "quest1/input.txt",
		"quest1/b.txt":                  "quest1/b.txt",
	} {
		if got, _ := NewReader(nil).ForAnyPart(path); got != want {
			t.Errorf("%s gives %s", path, got)
		}
	}
}
