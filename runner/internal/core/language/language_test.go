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
		{"python", `env.PYTHONPATH = "{top}"`, map[string]string{"1/a.py": "import aoc\nprint(1)", "aoc.py": ""}},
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
