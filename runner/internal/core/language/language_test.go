package language_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/language"
)

func repository(files map[string]string) language.Repository {
	return language.NewRepository(slices.Sorted(maps.Keys(files)), func(file string) string { return files[file] })
}

func TestEveryStubIsAProgramOfItsLanguage(t *testing.T) {
	for _, l := range language.All() {
		source, err := l.Source(language.Stub{Subject: "day 1", Parts: []language.StubPart{{Number: 1}}})
		if err != nil {
			t.Fatal(err)
		}
		file := l.FileFor("day01")
		repo, entry := repository(map[string]string{file: source}), l.Entry(file)
		if language.Of(file) != l || language.OfEntry(entry) != l || !l.Stdin.In(source) {
			t.Errorf("%s is not known for %s that reads standard input", file, l.Name)
		}
		found := l.Programs(repo, repo.Files)
		if len(found) == 0 {
			t.Fatalf("%s is not found to be a program", file)
		}
		// Only old code needs the compiler's leniency.
		found[0].Build = slices.DeleteFunc(found[0].Build, func(word string) bool { return word == "-fpermissive" })
		if got, want := config.Format(found[0].Entry), config.Format(entry); got != want {
			t.Errorf("it is adopted as\n%s\nand started as\n%s", got, want)
		}
	}
}

func TestALanguageGoesByItsNameExtensionOrTool(t *testing.T) {
	for name, want := range map[string]string{"Python": "python", "js": "javascript", "c++": "cpp", "cargo": "rust"} {
		if l, err := language.Named(name); err != nil || l.Name != want {
			t.Errorf("%q gave %v, %v, want %s", name, l, err, want)
		}
	}
	if _, err := language.Named("cobol"); err == nil || !strings.Contains(err.Error(), "go, python") {
		t.Errorf("an unknown language gave %v", err)
	}
}

func TestAnEntrysSourceTellsItsLanguageBeforeItsTool(t *testing.T) {
	for want, entry := range map[string]config.Entry{
		"python": {Source: "a.py", Command: []string{"go", "run", "./launcher"}},
		"go":     {Source: "day1", Build: []string{"/usr/bin/go", "build"}, Command: []string{"node"}},
	} {
		if l := language.OfEntry(entry); l == nil || l.Name != want {
			t.Errorf("%+v is not taken for %s", entry, want)
		}
	}
	if l := language.OfEntry(config.Entry{Command: []string{"ruby", "a.rb"}}); l != nil {
		t.Errorf("Ruby is taken for %s", l.Name)
	}
}

func TestAProgramIsBuiltWithWhatItNeeds(t *testing.T) {
	for _, c := range []struct {
		name, want string
		files      map[string]string
	}{
		{"rust", `"--bin", "day1"]`, map[string]string{
			"Cargo.toml": "[package]\nname = 'advent'", "src/bin/day1.rs": "fn main() {}", "src/lib.rs": "",
		}},
		{"cpp", `"-Ilib", "lib/grid.cpp"]`, map[string]string{
			"day1.cpp": "#include \"grid.h\"\nint main() {}", "lib/grid.h": "", "lib/grid.cpp": "",
		}},
		{"cpp", `"{source}", "days/b.cpp"]`, map[string]string{
			"main.cpp": "#include \"days/a.cpp\"\nint main() {}", "days/a.cpp": "", "days/b.cpp": "",
		}},
		{"cpp", `source = "day1.cpp"`, map[string]string{"day1.cpp": "#include \"a.h\"", "a.h": "int main() {}"}},
		{"rust", `env.RUSTC_BOOTSTRAP = "1"`, map[string]string{"day1.rs": "#![feature(test)]\nfn main() {}"}},
		{"python", `["python2", `, map[string]string{"day1.py": "print 'Part 1:', n"}},
		{"python", `"-m", "aoc.__main__"]`, map[string]string{"aoc/__main__.py": "from aoc import cli"}},
		{"go", `add."go.mod" = "module advent\n`, map[string]string{
			"1/main.go": "package main\nimport \"advent/aoc\"\nfunc main() {}", "aoc/aoc.go": "package aoc",
		}},
	} {
		l, _ := language.Named(c.name)
		repo := repository(c.files)
		found := l.Programs(repo, repo.Files)
		if len(found) == 0 || !strings.Contains(config.Format(found[0].Entry), c.want) {
			t.Errorf("%s gave %+v, want %s", c.name, found, c.want)
		}
	}
}

func TestAMissingLibraryIsFoundOrDoneWithout(t *testing.T) {
	repo := repository(map[string]string{
		"1/a.py": "print(1)", "aoc.py": "", "common/grid.py": "", "1/main.go": "package main\nfunc main() {}",
		"1/a.cpp": "int main() {}",
		"go.mod":  "module aoc\nrequire (\na.example/gone v1.0.0\nb.example/kept v1.0.0\n)\n",
	})
	for _, c := range []struct{ file, complaint, want string }{
		{"1/a.py", "ModuleNotFoundError: No module named 'aoc'", `env.PYTHONPATH = "{top}"`},
		{"1/a.py", "ModuleNotFoundError: No module named 'grid'", `env.PYTHONPATH = "{top}/common"`},
		{"1/a.py", "ModuleNotFoundError: No module named 'plots.bars'", `add."adopted/plots/bars/__init__.py"`},
		{"1/a.cpp", "a.cpp:1:10: fatal error: stdafx.h: No such file or directory", `add."adopted/stdafx.h"`},
		{"1/main.go", "go: a.example/gone@v1.0.0: module lookup disabled", "require b.example/kept v1.0.0"},
	} {
		l := language.Of(c.file)
		p := l.Programs(repo, []string{c.file})[0]
		got := config.Format(l.Supply(repo, p, l.Missing.Groups(c.complaint)[0]).Entry)
		if !strings.Contains(got, c.want) || strings.Contains(got, "gone") || p.Env != nil || p.Add != nil {
			t.Errorf("%q gave\n%s\nwant %s", c.complaint, got, c.want)
		}
	}
}

func TestAScriptsFunctionIsCalledInEachWayThatItsSourceAllows(t *testing.T) {
	for source, want := range map[string]string{
		"a.py def part1(lines: list[str]):":              "part1 lines",
		"a.py def part1(debug=False):":                   "part1",
		"a.py def part1(data):":                          "part1 text?part1 lines?part1 numbers?part1 file?",
		"a.py def read(path):\ndef part2(rows):":         "part2 lines?read,part2 file?",
		"a.py def solve(path):":                          "solve file",
		"a.py def solve(path):\nprint(1)":                "",
		"a.py def one(f): f.read()":                      "one stream",
		"a.py def test_part1(): print(1)":                "test_part1",
		"a.py def test_part1(): assert 1":                "",
		"a.js export default s => s.trim()":              "default text",
		"a.js class A {\n  part1() {":                    "part1?part1 text?part1 lines?part1 numbers?part1 file?",
		"a.js module.exports = s => s.trim()":            "exports text",
		"a.js export async function partTwo(lines, n) {": "partTwo lines",
	} {
		file, code, _ := strings.Cut(source, " ")
		got := ""
		for _, p := range language.Of(file).Callers(repository(map[string]string{file: code}), []string{file}) {
			if got += strings.TrimSuffix(strings.Join(p.Command[4:], " "), " {input}"); p.Guessed {
				got += "?"
			}
		}
		if got != want {
			t.Errorf("%q gave %q, want %q", source, got, want)
		}
	}
}
