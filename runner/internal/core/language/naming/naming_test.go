package naming

import (
	"strings"
	"testing"
)

func TestPathsAreDated(t *testing.T) {
	repository := []string{
		"level1/a.go", "level2/a.go", "level7/a.go", "sleigh04/a.go", "sleigh05/a.go", "sleigh06/a.go",
	}
	for path, want := range map[string][3]int{
		"2022/day03/main.go":            {2022, 3, 0},
		"y2021/day-14/part2/main.go":    {2021, 14, 2},
		"aoc22/Day 3/part 1.js":         {2022, 3, 1},
		"2015/day-01/day-01-part-2.go":  {2015, 1, 2},
		"src/bin/07.rs":                 {0, 7, 0},
		"day9/day9_2.go":                {0, 9, 2},
		"day2/day2.go":                  {0, 2, 0},
		"advent12/advent12b.go":         {0, 12, 2},
		"daytwentyone.cpp":              {0, 21, 0},
		"level7/level7.go":              {0, 7, 0},
		"sleigh05/main.go":              {0, 5, 0},
		"2023/Puzzles/Day 4 - Cards.go": {2023, 4, 0},
		"202203.py":                     {2022, 3, 0},
		"inputs/2020/11.txt":            {2020, 11, 0},
		"util/base64.go":                {},
		"day26/main.go":                 {},
		"frames/frame3.ppm":             {},
	} {
		if got := NewReader(repository).Date(path); [3]int{got.Year, got.Day, got.Part} != want {
			t.Errorf("%s is %+v, want %v", path, got, want)
		}
	}
}

func TestNamesTellTheirPart(t *testing.T) {
	for name, want := range map[string]int{
		"part1": 1, "PartOne": 1, "solve_part_2": 2, "p2": 2, "secondStar": 2, "Day9b": 2, "day09_1": 1,
		"part1and2": 0, "parse": 0, "partition": 0, "day2": 0, "sha1": 0,
	} {
		if got := Part(name); got != want {
			t.Errorf("%s is for part %d, want %d", name, got, want)
		}
	}
}

func FuzzDate(f *testing.F) {
	f.Add("2022/day03/part1.go")
	f.Add("aoc22/202203/two.b")
	f.Add("ec/1/everybody_codes_e1_q02_p3.txt")
	f.Fuzz(func(t *testing.T, path string) {
		date := NewReader([]string{path}).Date(path)
		if date.Day < 0 || date.Day > lastDay || date.Part > 3 || date.Site == "" &&
			(date.Part > 2 || date.Year != 0 && date.Year < FirstYear) || !strings.HasPrefix(path, date.DayPath) {
			t.Errorf("%q is %+v", path, date)
		}
	})
}
