// Package language describes the languages that programs are written in: how to build, start and stub a
// program, how to find the programs among a repository's files, and what their source gives away.
package language

import (
	"maps"
	"path"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/config"
)

// A Language is all that the runner knows of one. To add another, describe it, list it in [All],
// and put a template of its name in stubs/.
type Language struct {
	Name       string
	Extensions []string // of its programs' files; a new one gets the first
	Headers    []string // the extensions of files that are only included
	Comment    string   // starts one that ends with its line
	Exit       string   // if set, it can follow a statement outside any function, and ends the program there
	Empty      string   // a program that only prints 0, whose time is what starting one costs

	Build, Command []string // for a program of one file
	Tools          []string // the compilers and interpreters that an entry may name
	MainFile       string   // the file of a program that the tools take by its folder
	BinariesDir    string   // a folder in which the tools take each file for a program

	Prints    lazy.Regexp
	Stdin     lazy.Regexp // shows that a program reads standard input
	Arguments lazy.Regexp // shows that it reads its arguments
	Flags     lazy.Regexp // its group is the name of a flag
	Embeds    lazy.Regexp // its group names files that are compiled in, from the source's folder
	Missing   lazy.Regexp // one of its groups names the library that a build or a run could not find

	// Supply, if set, returns a program changed so that it may do without a library, or finds it in the repository.
	Supply func(repo Repository, p Program, library string) Program
	// Callers, if set, writes programs that call the functions in a day's files, or run those of its tests that print.
	Callers func(repo Repository, files []string) []Program

	programs func(l *Language, repo Repository, files []string) []Program
}

// All returns the languages, the best known first.
func All() []*Language { return []*Language{&golang, &python, &javascript, &rust, &cpp} }

// Of returns the language of a file, or nil.
func Of(file string) *Language {
	for _, l := range All() {
		if ext := path.Ext(file); slices.Contains(l.Extensions, ext) || slices.Contains(l.Headers, ext) {
			return l
		}
	}
	return nil
}

// Named returns the language that a user asks for, by its name, an extension or a tool.
func Named(name string) (*Language, error) {
	var known []string
	for _, l := range All() {
		isAlias := slices.Contains(l.Extensions, "."+name) || slices.Contains(l.Tools, name)
		if strings.EqualFold(l.Name, name) || isAlias {
			return l, nil
		}
		known = append(known, l.Name)
	}
	return nil, usage.Errorf("there is no stub for %q; --lang takes %s", name, strings.Join(known, ", "))
}

// OfEntry returns the language of an entry's programs, or nil. Their source tells, or else the first tool.
func OfEntry(entry config.Entry) *Language {
	if l := Of(entry.Source); l != nil {
		return l
	}
	words := slices.Concat(entry.Build, entry.Command)
	for _, l := range All() {
		if len(words) > 0 && slices.Contains(l.Tools, path.Base(words[0])) {
			return l
		}
	}
	return nil
}

// Entry returns the entry that builds and starts a program of one file.
func (l *Language) Entry(source string) config.Entry {
	return config.Entry{Source: source, Build: slices.Clone(l.Build), Command: slices.Clone(l.Command)}
}

// Programs finds the programs that some files of this language make.
func (l *Language) Programs(repo Repository, files []string) []Program {
	return l.programs(l, repo, files)
}

// FileFor returns the file of a new program of some name.
func (l *Language) FileFor(name string) string {
	if l.MainFile != "" {
		return path.Join(name, l.MainFile)
	}
	return name + l.Extensions[0]
}

// A Program is something that can be started. Its entry says how, but not yet where or on what.
type Program struct {
	config.Entry
	Code []string // its own source files, starting with the main one
	Part int      // that it answers, if the language can tell
	// Guessed says that it is one of several ways to call a function, whose source does not show which is right.
	Guessed bool
	// Lacks lists the libraries that it imports and that are not installed, for which it has stand-ins.
	Lacks []string
	// Reaches, if the language can tell, reports whether a file is among all that the program is built from.
	Reaches func(file string) bool
}

// Tool returns the compiler or interpreter that the program needs.
func (p Program) Tool() string { return slices.Concat(p.Build, p.Command)[0] }

// With returns a copy of one of an entry's tables, with a value set. Programs share their tables.
func With(table map[string]string, key, value string) map[string]string {
	changed := map[string]string{}
	maps.Copy(changed, table)
	changed[key] = value
	return changed
}

// A Repository gives the files that programs are found among. Paths start at its top, and have slashes.
type Repository struct {
	Files []string
	Read  func(file string) string // "" for one that cannot be read as text

	isFile   map[string]bool
	inFolder map[string][]string // has every folder, even one that holds only others
}

// NewRepository returns the repository that has some files.
func NewRepository(files []string, read func(file string) string) Repository {
	r := Repository{files, read, map[string]bool{}, map[string][]string{}}
	for _, file := range files {
		dir := path.Dir(file)
		r.isFile[file], r.inFolder[dir] = true, append(r.inFolder[dir], file)
		for dir = path.Dir(dir); !r.HasFolder(dir); dir = path.Dir(dir) {
			r.inFolder[dir] = nil
		}
	}
	return r
}

// Has reports whether there is such a file.
func (r Repository) Has(file string) bool { return r.isFile[file] }

// HasFolder reports whether there is such a folder.
func (r Repository) HasFolder(dir string) bool {
	_, has := r.inFolder[dir]
	return has
}

// FilesIn returns the files that stand in a folder itself.
func (r Repository) FilesIn(dir string) []string { return r.inFolder[dir] }

// nearest returns the folder, from dir up, that holds a file of some name.
func (r Repository) nearest(dir, name string) (folder string, found bool) {
	for _, folder := range Upward(dir) {
		if r.Has(path.Join(folder, name)) {
			return folder, true
		}
	}
	return "", false
}

// Upward returns a folder and those above it, ending with the top.
func Upward(dir string) []string {
	if dir == "." {
		return []string{dir}
	}
	return append([]string{dir}, Upward(path.Dir(dir))...)
}

// fromTop writes a path of the repository for a command that may run anywhere.
func fromTop(file string) string { return path.Join("{top}", file) }

// quotedFlag is how most libraries are told of a flag.
var quotedFlag = lazy.Compile(`['"]--?([a-z][\w-]*)['"]`)
