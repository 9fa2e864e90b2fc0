package suite_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/puzzlerunner/runner/internal/testkit/fake"
)

func TestAProgramIsKnownByTheDaysThatItNames(t *testing.T) {
	for _, c := range []struct {
		source, second, third string // the pattern of the files, and the code of days 2 and 3
		wantChanged           bool   // day 3, by a change to day 1
	}{
		{"day{day02}.py", "", "print(1, 'day010')", false},
		{"day{day02}.py", "", "from day01 import run", true},
		{"day{day02}.py", "import day01", "import day02", true},
		{"lib/day_{day02}.ex", "", "Day01.run()", true},
		{"2022/{day02}/main.js", "", "require('../01/main.js')", true},
		{"2022/{day02}/main.js", "", "main(01)", false},
	} {
		digest := func(first string) string {
			entry := fmt.Sprintf("[[program]]\nselector = '2022'\nsource = %q\ncommand = ['run']\n", c.source)
			files := map[string]string{"runner.toml": entry}
			for day, code := range map[string]string{"01": first, "02": c.second, "03": c.third} {
				files[strings.Replace(c.source, "{day02}", day, 1)] = code
			}
			return fake.Suite(t, fake.Solvers{}, files).SourceDigests()["2022-day3-part1/main"]
		}
		if changed := digest("slow") != digest("fast"); changed != c.wantChanged {
			t.Errorf("with %q in %s, changed is %t", c.third, c.source, changed)
		}
	}
}
