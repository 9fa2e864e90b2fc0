package scaffold

import (
	"strings"
	"testing"

	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/language"
)

func TestANewProgramFollowsAnEntryThatAStubCanServe(t *testing.T) {
	const year = "[[program]]\nselector = '2015'\nsource = 'd{day}.py'\ncommand = ['python3', '{source}']\n" +
		"answer = 'Part {part}: {answer}'\n"
	for _, c := range []struct {
		settings, language string
		file, key          string // a line of its own entry, or "" if it needs none
	}{
		{"", "rust", "2015/day02.rs", `selector = "2015"`},
		{"", "go", "2015/day02/main.go", `source = "2015/day{day02}/main.go"`},
		{year, "", "d2.py", ""},
		{year + "input = 'in.txt'", "", "d2.py", ""},
		{year + "self-timed = true", "", "d2.py", "self-timed = false"},
		{year + "stream = 'stderr'", "", "d2.py", `stream = "stdout"`},
		{year, "js", "2015/day02.js", `selector = "2015/2"`},
	} {
		var settings config.Settings
		if _, err := config.DecodeTOML(c.settings, &settings); err != nil {
			t.Fatal(err)
		}
		l, _ := language.Named(c.language) // which is nil for no name
		p, err := ForDay(event.Named("2015/2")).planProgram(l, settings.Programs)
		if err != nil {
			t.Fatal(err)
		}
		var entry string
		if p.entry != nil {
			entry = config.Format(*p.entry)
		}
		if p.stubs[0].file != c.file || (entry == "") != (c.key == "") || !strings.Contains(entry, c.key) {
			t.Errorf("%+v gave %s and\n%s", c, p.stubs[0].file, entry)
		}
	}
}

func TestANameBecomesAPackageThatBuilds(t *testing.T) {
	for name, want := range map[string]string{
		"my-puzzle": "mypuzzle", "main": "puzzlemain", "func": "puzzlefunc", "con": "puzzlecon", "sum-part1": "",
	} {
		if p, err := Named(name); p.Package != want || (err != nil) != (want == "") {
			t.Errorf("%q gave package %q, %v, want %q", name, p.Package, err, want)
		}
	}
}
