package survey

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/gobuild"
	"example.com/puzzlerunner/runner/internal/core/language"
)

// A Program may answer a day, or a part of it.
type Program struct {
	language.Program
	Language *language.Language
	Kind     Kind
	Date     event.Day // of the day that it is for
	Own      Code      // its source for this day
	Shared   Code      // that which all the days in its language can use
	// Likely is the part that it seems to answer, for use if it prints one answer and no label.
	Likely int
	// IsLongShot says that it is worth a run only in search of an answer that is known.
	IsLongShot bool
	Given      bool       // its command is the user's word, and needs no more arguments
	Named      []string   // the data files that such a command names
	Usages     [][]string // the arguments that a dispatcher's documents show, with placeholders

	source string // of its main file, with the changes made, and so with their placeholders
}

// Kind says how a program reaches a day's code. The kinds are in the order in which they are tried.
type Kind int

// The kinds.
const (
	Plain      Kind = iota // it is the day's own
	Revived                // it is that, changed to answer a part that it had stopped answering
	Shortened              // it is that, changed to call only part 1
	Dispatcher             // it is for all the days, and is told which
	Rewired                // it is for all the days, and is changed to call this one
	Caller                 // it calls one of the day's functions or tests
)

// Parts returns how many parts the program's source may speak of. A last day's is often a copy of another's.
func (p Program) Parts() int { return p.Date.At(1).Parts() }

// Main returns the file where the program starts.
func (p Program) Main() string { return p.Code[0] }

// Text returns all the source that the program may use.
func (p Program) Text() string { return p.Own.Text + p.Shared.Text }

// Literals returns the strings in that source.
func (p Program) Literals() []string { return slices.Concat(p.Own.Literals, p.Shared.Literals) }

// Folder returns where the program most likely runs: in its own, or at the top if it is started as the user would.
func (p Program) Folder() string {
	if p.Given {
		return "."
	}
	return path.Dir(p.Main())
}

var (
	secondAttempt = lazy.Compile(`(?i)old|alt|slow|naive|brute|try|attempt|scratch|tmp|temp|copy|backup|vis|` +
		`anim|draw|debug|bench|gen|sample|example|test|wip|broken|util|helper`)
	usualName = lazy.Compile(`(?i)main|index|sol|day|part|run|prog|^\d`)
	toolName  = lazy.Compile(`(?i)(?:^|[^a-z])(?:scripts?/|tool|scaffold|gen|download|fetch|new|create|setup|init|` +
		`submit|bench|config|make|run_?all)`)
)

// IsAside reports whether the program's name is that of a second attempt, or of a tool.
func (p Program) IsAside() bool { return secondAttempt.In(path.Base(p.Main())) }

// The limits keep a folder of a thousand scripts from being tried one by one.
const (
	mostPrograms    = 32 // of one day, in one language
	mostDispatchers = 8
)

// sources is what a repository has in one language.
type sources struct {
	*Survey
	lang       *language.Language
	byMain     map[string][]language.Program
	undated    []Program // those that may serve every day
	shared     Code
	namesParts bool // some file is named for part 2, or with the word for one
}

func (s *Survey) sourcesIn(lang *language.Language) sources {
	k := sources{Survey: s, lang: lang, byMain: map[string][]language.Program{}}
	files := subset.Where(s.Files, func(file string) bool { return language.Of(file) == lang && !isTest(file) })
	k.namesParts = slices.ContainsFunc(files, func(file string) bool {
		return s.dates[file].Part > 1 || s.dates[file].Part == 1 && saysPart.In(file)
	})
	isPrivate := map[string]bool{} // to one program, as a main package's files are
	for _, found := range lang.Programs(s.Repository, files) {
		main := found.Code[0]
		if s.usesFramework(main) {
			continue
		}
		if k.byMain[main] = append(k.byMain[main], found); s.dates[main].Day > 0 {
			continue
		}
		for _, file := range found.Code {
			isPrivate[file] = lang.MainFile != ""
		}
		if !toolName.In(main) {
			k.undated = append(k.undated, Program{Program: found})
		}
	}
	isShared := func(file string) bool { return s.dates[file].Day == 0 && !isPrivate[file] }
	k.shared = s.code(lang, subset.Where(files, isShared))
	slices.SortStableFunc(k.undated, likelier)
	return k
}

func (s *Survey) findPrograms() {
	for _, lang := range language.All() {
		k := s.sourcesIn(lang)
		for _, d := range s.Days {
			d.Programs = slices.Concat(d.Programs, k.programsOf(d), k.callersOf(d))
		}
	}
	for _, d := range s.Days {
		d.Programs = slices.DeleteFunc(d.Programs, func(p Program) bool { return p.Part > p.Parts() })
		slices.SortStableFunc(d.Programs, likelier)
	}
}

// ServesAll reports whether the program is one for all the days.
func (p Program) ServesAll() bool { return p.Kind == Dispatcher || p.Kind == Rewired }

// likelier orders programs as they are to be tried.
func likelier(a, b Program) int {
	return cmp.Or(
		cmp.Compare(a.Kind, b.Kind),
		first(!a.IsAside(), !b.IsAside()),
		first(a.Part > 0, b.Part > 0),
		first(usualName.In(path.Base(a.Main())), usualName.In(path.Base(b.Main()))),
		first(path.Ext(a.Main()) == ".go", path.Ext(b.Main()) == ".go"),
		len(a.Main())-len(b.Main()),
	)
}

// namesCode reports whether any code of a year is named for its day. If none is, only the inputs tell which days
// there are.
func (s *Survey) namesCode(year event.Day) bool {
	return slices.ContainsFunc(s.Days, func(d *Day) bool {
		return (d.Date().Event() == year || year.Year == 0) && d.HasCode()
	})
}

// usesFramework reports whether a file is the runner's to build.
func (s *Survey) usesFramework(file string) bool {
	return strings.Contains(s.Read(file), `"`+gobuild.Framework()+"/")
}

// inLanguage returns those of some files that are in the sources' language.
func (k sources) inLanguage(files []string) []string {
	return subset.Where(files, func(file string) bool { return language.Of(file) == k.lang && !k.usesFramework(file) })
}

// programsOf returns the programs that may solve a day.
func (k sources) programsOf(d *Day) (programs []Program) {
	own := k.inLanguage(d.code)
	if len(own) == 0 {
		if input, ok := d.Input(); ok && !k.namesCode(d.Date().Event()) {
			return k.dispatchers(d, input.Path, nil)
		}
		return nil
	}
	var mains []language.Program
	for _, file := range own {
		mains = append(mains, k.byMain[file]...)
	}
	for _, found := range subset.First(mains, mostPrograms) {
		p := k.completed(d, Plain, found, k.helpers(found, own))
		p.Part = k.dates[p.Main()].Part
		if p.Part == 1 && len(own) == 1 && (len(p.calledParts()) > 1 || !k.namesParts) {
			p.Part = 0 // it has grown to answer both, or its name is one that every day has, such as a.py
		}
		programs = append(programs, p.withRevivals()...)
	}
	guessOrder(programs)
	for _, p := range programs {
		programs = append(programs, p.shortened()...)
	}
	if standsAlone := len(programs) > 0 && len(programs[0].Build) > 0; !standsAlone {
		programs = append(programs, k.dispatchers(d, own[0], own)...)
	}
	return programs
}

// callersOf returns the programs that call a day's functions, or those of its tests that may print an answer.
func (k sources) callersOf(d *Day) (programs []Program) {
	if k.lang.Callers == nil {
		return nil
	}
	own := k.inLanguage(d.code)
	files := subset.First(slices.Concat(own, k.inLanguage(d.tests)), mostPrograms)
	for _, found := range subset.First(k.lang.Callers(k.Repository, files), mostPrograms) {
		found.Part = cmp.Or(found.Part, k.dates[found.Code[0]].Part)
		programs = append(programs, k.completed(d, Caller, found, k.helpers(found, own)))
	}
	return programs
}

// helpers returns those of a day's files that a program may use: the ones that it imports, or that are no programs.
func (k sources) helpers(p language.Program, own []string) []string {
	return subset.Where(own, func(file string) bool {
		return k.byMain[file] == nil || importsFile(k.Read(p.Code[0]), file)
	})
}

// completed returns a program that was found, with what its source and the day's other files give away.
func (k sources) completed(d *Day, kind Kind, found language.Program, others []string) Program {
	p := Program{Program: found, Language: k.lang, Date: d.Date(), Shared: k.shared}
	p.source, p.Replace = k.Read(p.Main()), nil
	p = p.changed(kind, found.Replace)
	files := append([]string{p.Main()}, subset.Where(others, func(file string) bool { return file != p.Main() })...)
	p.Own = codeOf(k.lang, files, func(file string) string {
		if file == p.Main() {
			return forDay(p.source, p.Date)
		}
		return k.Read(file)
	})
	return p
}

// forDay fills in the placeholders of a date.
func forDay(text string, d event.Day) string {
	return strings.NewReplacer(
		"{year}", fmt.Sprint(d.Year), "{day}", fmt.Sprint(d.Day), "{day02}", fmt.Sprintf("%02d", d.Day),
	).Replace(text)
}

// guessOrder tells the parts of a day's two programs whose names do not. Part 2 starts as a copy
// of part 1, and its name or its code grows from there.
func guessOrder(programs []Program) {
	isPlaced := func(p Program) bool { return p.Part+p.Likely > 0 || p.IsAside() }
	// A file may make several programs, one for each way to build it.
	files := slices.CompactFunc(slices.Clone(programs), func(a, b Program) bool { return a.Main() == b.Main() })
	if len(files) != 2 || slices.ContainsFunc(programs, isPlaced) {
		return
	}
	stem := func(p Program) string { return strings.TrimSuffix(p.Main(), path.Ext(p.Main())) }
	for i, one := range files {
		two := files[1-i]
		extends, isExtended := strings.HasPrefix(stem(two), stem(one)), strings.HasPrefix(stem(one), stem(two))
		if !isExtended && (extends || two.Own.grewFrom(one.Own)) {
			likely := map[string]int{one.Main(): 1, two.Main(): 2}
			for j, p := range programs {
				programs[j].Likely = likely[p.Main()]
			}
		}
	}
}

// importsFile reports whether some code seems to import a file.
func importsFile(code, file string) bool {
	stem := strings.TrimSuffix(path.Base(file), path.Ext(file))
	for line := range strings.Lines(code) {
		if (strings.Contains(line, "import") || strings.Contains(line, "require")) && strings.Contains(line, stem) {
			return true
		}
	}
	return false
}

// dispatchers returns the ways in which the programs that are for all the days may reach one, which a file dates.
func (k sources) dispatchers(d *Day, dated string, own []string) (programs []Program) {
	fitting := subset.Where(k.undated, func(p Program) bool {
		year, ownYear := k.dates[p.Main()].Year, k.dates[dated].Year
		return year == 0 || ownYear == 0 || year == ownYear
	})
	for _, undated := range subset.First(fitting, mostDispatchers) {
		found := undated.Program
		top := path.Join("{top}", found.Source)
		found.Build, found.Command = swapped(found.Build, "{source}", top), swapped(found.Command, "{source}", top)
		if found.Source = found.Code[0]; own != nil { // an input is no source, since a clone may lack that
			found.Source = k.dates[dated].DayPath
		}
		p := k.completed(d, Dispatcher, found, own)
		if own == nil || p.Reaches == nil || slices.ContainsFunc(own, p.Reaches) {
			p.Usages = k.usages(p)
			programs = append(programs, p)
		}
		if own == nil {
			continue
		}
		if changes := k.rewiring(p, d); changes != nil {
			found.Source, found.Replace = p.Main(), slices.Concat(changes, found.Replace)
			programs = append(programs, k.completed(d, Rewired, found, own).withRevivals()...)
		}
	}
	return programs
}

// swapped returns some words with one text in place of another.
func swapped(words []string, old, replacement string) (all []string) {
	for _, word := range words {
		all = append(all, strings.ReplaceAll(word, old, replacement))
	}
	return all
}
