package scaffold

import (
	"path"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/config"
)

// A Language is one that a program can be started in. Its stub is the template of its name.
type Language struct {
	Name           string
	file           string // what follows the day's name in a new program's path
	build, command []string

	// How it is known in other people's entries.
	endings, tools []string
	inFolder       string // the file of a program that its tools take by its folder
	home           string // a folder in which they take each file for a program
}

var languages = []Language{
	{Name: "python", file: ".py", command: []string{"python3", "{source}"}, endings: []string{".py"}, tools: []string{"python3", "python", "pypy3", "pypy"}},
	{Name: "javascript", file: ".js", command: []string{"node", "{source}"}, endings: []string{".js", ".mjs", ".cjs"}, tools: []string{"node"}},
	{
		Name: "go", file: "/main.go", build: []string{"go", "build", "-o", "{exe}", "{source}"}, command: []string{"{exe}"},
		endings: []string{".go"}, tools: []string{"go"}, inFolder: "main.go",
	},
	{
		Name: "rust", file: ".rs", build: []string{"rustc", "-O", "--edition", "2021", "-o", "{exe}", "{source}"}, command: []string{"{exe}"},
		endings: []string{".rs"}, tools: []string{"rustc", "cargo"}, home: "src/bin",
	},
	{
		Name: "cpp", file: ".cpp", build: []string{"c++", "-O2", "-std=c++20", "-o", "{exe}", "{source}"}, command: []string{"{exe}"},
		endings: []string{".cpp", ".cc", ".cxx"}, tools: []string{"c++", "g++", "clang++"},
	},
}

// LanguageNamed returns the language that a user asks for.
func LanguageNamed(name string) (*Language, error) {
	var known []string
	for i, l := range languages {
		if strings.EqualFold(l.Name, name) || slices.Contains(l.endings, "."+name) || slices.Contains(l.tools, name) {
			return &languages[i], nil
		}
		known = append(known, l.Name)
	}
	return nil, usage.Errorf("there is no stub for %q; --lang takes %s", name, strings.Join(known, ", "))
}

// languageOf returns the language of an entry's programs, or nil.
func languageOf(p config.Entry) *Language {
	words := slices.Concat(p.Build, p.Command)
	for i, l := range languages {
		if slices.Contains(l.endings, path.Ext(p.Source)) || len(words) > 0 && slices.Contains(l.tools, path.Base(words[0])) {
			return &languages[i]
		}
	}
	return nil
}
