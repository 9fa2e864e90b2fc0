package language

import (
	"path"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/core/config"
)

var cpp = Language{
	Name: "cpp", Extensions: []string{".cpp", ".cc", ".cxx", ".h", ".hpp"}, Comment: "//",
	Empty:     "#include <cstdio>\nint main() { std::puts(\"0\"); }\n",
	Prints:    lazy.Compile(`\bcout\b|\bprint(?:f|ln)?\(`),
	Stdin:     lazy.Compile(`\bcin\b|\bscanf\(|\bstdin\b|getchar\(`),
	Arguments: lazy.Compile(`\bargv\s*[\[+]\s*\w`),
	Flags:     quotedFlag,
	Programs:  cppPrograms,
}

var (
	cppMain     = lazy.Compile(`(?m)^\s*(?:int|int32_t|signed|auto)?\s*main\s*\(`)
	cppRedirect = lazy.Compile(`((?:std::)?freopen\(\s*"[^"]*"\s*,\s*"\w+\+?"\s*,\s*stdout\s*\))`)
	cppIncludes = lazy.Compile(`(?m)^\s*#\s*include\s*(?:"|<)([^">]+\.\w+)[">]`)
)

func cppPrograms(repo Repository, files []string) (programs []Program) {
	for _, file := range files {
		if isHeader(file) || !cppMain.In(repo.Read(file)) {
			continue
		}
		// A function that lacks its return statement is common, and runs only unoptimised. So is code that only Clang takes as it is.
		for _, level := range []string{"-O2", "-O0"} {
			build := append([]string{"g++", level, "-std=c++23", "-fpermissive", "-o", "{exe}", "{source}"}, cppCompanions(repo, files, file)...)
			programs = append(programs, Program{Entry: config.Entry{Source: file, Build: build, Command: []string{"{exe}"}, Replace: unredirected(repo.Read(file))}, Code: []string{file}})
		}
	}
	return programs
}

// unredirected returns the changes that keep a program's answers on standard output, where it would send them to a file.
func unredirected(code string) (changes [][2]string) {
	for _, call := range cppRedirect.Groups(code) {
		changes = append(changes, [2]string{call, "(void)0"})
	}
	return changes
}

func isHeader(file string) bool { return strings.HasPrefix(path.Ext(file), ".h") }

// cppCompanions returns the folders of the headers that a program includes, and the sources that go with those headers.
func cppCompanions(repo Repository, files []string, main string) (args []string) {
	stem := func(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }
	reached := []string{main}
	for i := 0; i < len(reached); i++ {
		for _, name := range cppIncludes.Groups(repo.Read(reached[i])) {
			header := path.Join(path.Dir(reached[i]), name)
			if at := slices.IndexFunc(files, func(file string) bool { return strings.HasSuffix("/"+file, "/"+name) }); !repo.Has(header) && at >= 0 {
				header = files[at]
				args = append(args, "-I"+path.Clean(strings.TrimSuffix(header, name)))
			}
			if !repo.Has(header) || slices.Contains(reached, header) {
				continue
			}
			reached = append(reached, header)
			for _, file := range files {
				if isHeader(header) && !isHeader(file) && stem(file) == stem(header) && !slices.Contains(reached, file) && !cppMain.In(repo.Read(file)) {
					reached, args = append(reached, file), append(args, file)
				}
			}
		}
	}
	slices.Sort(args)
	return slices.Compact(args)
}
