package program

import "testing"

func TestAPathOfWindowsIsShownAsTheUsersHoweverItIsSpelled(t *testing.T) {
	own := movedPaths(`C:\copy\aoc`, ".", `\`)
	for printed, want := range map[string]string{
		`File "C:\copy\aoc\day1\a.py"`: `File "day1\a.py"`,
		`'C:\\copy\\aoc\\input.txt'`:   `'input.txt'`,
		`C:/copy/aoc/day1/main.go:7`:   `day1/main.go:7`,
		`C:\copy\lib and C:\copy\aoc`:  `..\lib and .`,
	} {
		if got := own.Replace(printed); got != want {
			t.Errorf("%s is shown as %s, want %s", printed, got, want)
		}
	}
}
