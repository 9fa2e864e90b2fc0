package language

import (
	"path"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/lazy"
)

var cpp = Language{
	Name: "cpp", Extensions: cppExtensions, Headers: []string{".h", ".hpp"}, Comment: "//",
	Build:     []string{"g++", "-O2", "-std=c++2b", "-o", "{exe}", "{source}"},
	Command:   []string{"{exe}"},
	Tools:     []string{"g++", "c++", "clang++"},
	Empty:     "#include <cstdio>\nint main() { std::puts(\"0\"); }\n",
	Prints:    lazy.Compile(`\bcout\b|\bprint(?:f|ln)?\(`),
	Stdin:     lazy.Compile(`\bcin\b|\bscanf\(|\bstdin\b|getchar\(`),
	Arguments: lazy.Compile(`\bargv\s*[\[+]\s*\w`),
	Flags:     quotedFlag,
	Missing:   lazy.Compile(`fatal error: '?(\w[\w/]*\.h\w*)(?:: No such file|' file not found)`),
	Supply:    emptyHeader,
	programs:  cppPrograms,
}

var (
	cppExtensions = []string{".cpp", ".cc", ".cxx"}

	cppMain     = lazy.Compile(`(?m)^\s*(?:int|int32_t|signed|auto)?\s*main\s*\(`)
	cppRedirect = lazy.Compile(`((?:std::)?freopen\(\s*"[^"]*"\s*,\s*"\w+\+?"\s*,\s*stdout\s*\))`)
	cppIncludes = lazy.Compile(`(?m)^\s*#\s*include\s*(?:"|<)([^">]+\.\w+)[">]`)
)

// cppLeniencies are the flags that old code is tried with, in turn.
var cppLeniencies = []string{
	// This admits code that only Clang takes as it is.
	"-fpermissive",
	// With another compiler, the headers that the code includes may have brought in these.
	"-fpermissive -include algorithm -include array -include climits -include cmath -include cstdint " +
		"-include cstring -include limits -include optional -include string -include vector",
	// A function that lacks its return statement runs only unoptimised.
	"-fpermissive -O0",
}

// emptyHeader stands in for one that is missing, such as Visual Studio's stdafx.h. Code that needs it does not build.
func emptyHeader(_ Repository, p Program, header string) Program {
	file := path.Join(callerDir, header)
	if _, isThere := p.Add[file]; !isThere {
		p.Add, p.Lacks = With(p.Add, file, ""), append(slices.Clip(p.Lacks), header)
		p.Build = append(slices.Clip(p.Build), "-I"+callerDir)
	}
	return p
}

func cppPrograms(l *Language, repo Repository, files []string) (programs []Program) {
	byName := map[string][]string{}
	var mains, sources []string
	for _, file := range files {
		byName[path.Base(file)] = append(byName[path.Base(file)], file)
		if !isHeader(file) && hasMain(repo, file) {
			mains = append(mains, file)
		} else if !isHeader(file) {
			sources = append(sources, file)
		}
	}
	if len(mains) > 1 { // only the one program of a repository is known to be made of all its sources
		sources = nil
	}
	for _, file := range mains {
		for _, flags := range cppLeniencies {
			p := Program{Entry: l.Entry(file), Code: []string{file}}
			p.Build = slices.Insert(p.Build, slices.Index(p.Build, "-o"), strings.Fields(flags)...)
			p.Build = append(p.Build, cppCompanions(repo, byName, file, sources)...)
			p.Replace = unredirected(repo.Read(file))
			programs = append(programs, p)
		}
	}
	return programs
}

// unredirected returns the changes that keep a program's answers on standard output, where it would
// send them to a file.
func unredirected(code string) (changes [][2]string) {
	for _, call := range cppRedirect.Groups(code) {
		changes = append(changes, [2]string{call, "(void)0"})
	}
	return changes
}

// implementations returns the source of a header's name that stands beside it, or else those anywhere.
func implementations(repo Repository, byName map[string][]string, header string) (files []string) {
	if !isHeader(header) {
		return nil
	}
	for _, extension := range cppExtensions {
		beside := strings.TrimSuffix(header, path.Ext(header)) + extension
		if repo.Has(beside) {
			return []string{beside}
		}
		files = append(files, byName[path.Base(beside)]...)
	}
	return files
}

// hasMain reports whether a file has a main function, or includes one that does.
func hasMain(repo Repository, file string) bool {
	isMain := func(name string) bool {
		beside := path.Join(path.Dir(file), name)
		return repo.Has(beside) && cppMain.In(repo.Read(beside))
	}
	return isMain(path.Base(file)) || slices.ContainsFunc(cppIncludes.Groups(repo.Read(file)), isMain)
}

func isHeader(file string) bool { return strings.HasPrefix(path.Ext(file), ".h") }

// cppCompanions returns the folders of the headers that a program includes, the sources that go with those
// headers, and those of some more sources that it does not include.
func cppCompanions(repo Repository, byName map[string][]string, main string, more []string) (args []string) {
	reached, included := append([]string{main}, more...), map[string]bool{}
	for i := 0; i < len(reached); i++ {
		for _, name := range cppIncludes.Groups(repo.Read(reached[i])) {
			header, files := path.Join(path.Dir(reached[i]), name), byName[path.Base(name)]
			endsInName := func(file string) bool { return strings.HasSuffix("/"+file, "/"+name) }
			if !repo.Has(header) && slices.ContainsFunc(files, endsInName) {
				header = files[slices.IndexFunc(files, endsInName)]
				args = append(args, "-I"+path.Clean(strings.TrimSuffix(header, name)))
			}
			if included[header] = true; !repo.Has(header) || slices.Contains(reached, header) {
				continue
			}
			reached = append(reached, header)
			for _, file := range implementations(repo, byName, header) {
				if !slices.Contains(reached, file) && !cppMain.In(repo.Read(file)) {
					reached, args = append(reached, file), append(args, file)
				}
			}
		}
	}
	for _, file := range more {
		if !included[file] {
			args = append(args, file)
		}
	}
	slices.Sort(args)
	return slices.Compact(args)
}
