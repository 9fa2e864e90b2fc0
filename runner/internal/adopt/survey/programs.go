package survey

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/lazy"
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
}

// Kind says how a program reaches a day's code. The kinds are in the order in which they are tried.
type Kind int

// The kinds.
const (
	Plain      Kind = iota // it is the day's own
	Revived                // it is that, changed to call a part that it had stopped calling
	Dispatcher             // it is for all the days, and is told which
	Caller                 // it was written to call the day's functions
	Test                   // it is a test that prints an answer
)

// Parts returns how many parts the program's source may speak of. A last day's is often a copy of another's.
func (p Program) Parts() int { return p.Date.At(1).Parts() }

// Main returns the file where the program starts.
func (p Program) Main() string { return p.Code[0] }

var (
	secondAttempt = lazy.Compile(`(?i)old|alt|slow|naive|brute|try|attempt|scratch|tmp|temp|copy|backup|vis|anim|draw|debug|bench|gen|sample|example|test|wip|broken|util|helper`)
	usualName     = lazy.Compile(`(?i)main|index|sol|day|part|run|prog|^\d`)
	toolName      = lazy.Compile(`(?i)script|tool|scaffold|gen|download|fetch|new|create|setup|init|submit|bench|config`)
)

// IsAside reports whether the program's name is that of a second attempt, or of a tool.
func (p Program) IsAside() bool { return secondAttempt.In(path.Base(p.Main())) }

func (s *Survey) findPrograms() {
	for _, lang := range language.All() {
		files := slices.DeleteFunc(slices.Clone(s.Files), func(file string) bool { return language.Of(file) != lang || isTest(file) })
		programs := slices.DeleteFunc(lang.Programs(s.Repository, files), func(p language.Program) bool { return s.usesFramework(p.Code[0]) })
		undated := slices.DeleteFunc(slices.Clone(programs), func(p language.Program) bool { return s.dates[p.Code[0]].Day > 0 })
		shared := s.code(lang, slices.DeleteFunc(slices.Clone(files), func(file string) bool {
			return s.dates[file].Day > 0 || lang == language.All()[0] && slices.ContainsFunc(undated, func(p language.Program) bool { return slices.Contains(p.Code, file) })
		}))
		for _, d := range s.Days {
			own := slices.DeleteFunc(slices.Clone(d.code), func(file string) bool { return language.Of(file) != lang || s.usesFramework(file) })
			blank := Program{Language: lang, Shared: shared, Date: d.Date()}
			if len(own) > 0 {
				d.Programs = append(d.Programs, s.programsOf(own, programs, undated, blank)...)
			} else if input, ok := d.Input(); ok && !s.namesCode(d.Date().Event()) {
				d.Programs = append(d.Programs, s.dispatchers(undated, []string{input.Path}, blank)...)
			}
			if !slices.ContainsFunc(d.Programs, func(p Program) bool { return p.Kind != Dispatcher }) && lang.Tests != nil {
				for _, found := range lang.Tests(s.Repository, d.tests) {
					d.Programs = append(d.Programs, s.completed(blank, Test, found, own))
				}
			}
		}
	}
	for _, d := range s.Days {
		d.Programs = slices.DeleteFunc(d.Programs, func(p Program) bool { return p.Part > p.Parts() })
		slices.SortStableFunc(d.Programs, func(a, b Program) int {
			nameA, nameB := path.Base(a.Main()), path.Base(b.Main())
			return cmp.Or(cmp.Compare(a.Kind, b.Kind), first(!a.IsAside(), !b.IsAside()), first(a.Part > 0, b.Part > 0),
				first(usualName.In(nameA), usualName.In(nameB)), first(a.Language.Name == "go", b.Language.Name == "go"), len(a.Main())-len(b.Main()))
		})
	}
}

// namesCode reports whether any code of a year is named for its day. If none is, only the inputs tell which days there are.
func (s *Survey) namesCode(year event.Day) bool {
	return slices.ContainsFunc(s.Days, func(d *Day) bool { return (d.Date().Event() == year || year.Year == 0) && d.HasCode() })
}

// usesFramework reports whether a file is the runner's to build.
func (s *Survey) usesFramework(file string) bool {
	return strings.Contains(s.Read(file), `"`+gobuild.Framework()+"/")
}

// programsOf returns the programs that may solve the day that some files of one language are for.
func (s *Survey) programsOf(own []string, all, undated []language.Program, blank Program) (programs []Program) {
	startsOwn := func(p language.Program) bool { return slices.Contains(own, p.Code[0]) }
	with := func(kind Kind, found language.Program) Program {
		return s.completed(blank, kind, found, slices.DeleteFunc(slices.Clone(own), func(file string) bool {
			return slices.ContainsFunc(all, func(other language.Program) bool { return other.Code[0] == file }) && !importsFile(s.Read(found.Code[0]), file)
		}))
	}
	for _, found := range all {
		if startsOwn(found) {
			p := with(Plain, found)
			p.Part = s.dates[p.Main()].Part
			if p.Part == 1 && len(own) == 1 && s.called(p, 1) != "" && s.called(p, 2) != "" {
				p.Part = 0 // it has grown to answer both
			}
			p.Likely = s.likelyPart(p)
			revivals := s.revivals(p)
			if len(revivals) > 0 && p.Likely > 0 && revivals[0].Part != p.Likely {
				p.Part = p.Likely
			}
			programs = append(append(programs, p), revivals...)
		}
	}
	guessOrder(programs)
	if standsAlone := len(programs) > 0 && len(programs[0].Build) > 0; !standsAlone {
		programs = append(programs, s.dispatchers(undated, own, blank)...)
	}
	if blank.Language.Callers != nil {
		for _, found := range blank.Language.Callers(s.Repository, s.besides(own)) {
			if startsOwn(found) {
				found.Part = cmp.Or(found.Part, s.dates[found.Code[0]].Part)
				programs = append(programs, with(Caller, found))
			}
		}
	}
	return programs
}

// completed returns a program that was found, with what its source and the day's other files give away.
func (s *Survey) completed(p Program, kind Kind, found language.Program, others []string) Program {
	p.Program, p.Kind = found, kind
	p.Own = s.code(p.Language, slices.Concat(found.Code[:1], slices.DeleteFunc(slices.Clone(others), func(file string) bool {
		return file == p.Main() || language.Of(file) == nil
	})))
	dated := p.Main()
	if kind == Dispatcher {
		dated = others[0]
	}
	p.Replace = slices.Concat(p.Replace, s.portablePaths(p, path.Dir(dated)))
	return p
}

// guessOrder tells the parts of a day's two programs whose names do not. Part 2 starts as a copy
// of part 1, and its name or its code grows from there.
func guessOrder(programs []Program) {
	if len(programs) != 2 || slices.ContainsFunc(programs, func(p Program) bool { return p.Part+p.Likely > 0 || p.IsAside() }) {
		return
	}
	stem := func(p *Program) string { return strings.TrimSuffix(p.Main(), path.Ext(p.Main())) }
	for i := range programs {
		one, two := &programs[i], &programs[1-i]
		if strings.HasPrefix(stem(two), stem(one)) || !strings.HasPrefix(stem(one), stem(two)) && two.Own.grewFrom(one.Own) {
			one.Likely, two.Likely = 1, 2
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

// dispatchers makes the programs that are for all the days into ones that are there when a day's own files are.
func (s *Survey) dispatchers(undated []language.Program, own []string, blank Program) (programs []Program) {
	for _, found := range undated {
		year, ownYear := s.dates[found.Code[0]].Year, s.dates[own[0]].Year
		if toolName.In(found.Code[0]) || year != 0 && ownYear != 0 && year != ownYear {
			continue
		}
		p := s.completed(blank, Dispatcher, found, own)
		place := strings.NewReplacer("{source}", path.Join("{top}", p.Source))
		p.Build, p.Command = slices.Clone(p.Build), slices.Clone(p.Command)
		for _, words := range [][]string{p.Build, p.Command} {
			for i := range words {
				words[i] = place.Replace(words[i])
			}
		}
		p.Source = s.dates[own[0]].Ground
		programs = append(programs, p)
	}
	return programs
}

// besides returns the files of one language in the folders of some of them, but for tests.
func (s *Survey) besides(files []string) []string {
	return slices.DeleteFunc(slices.Clone(s.Files), func(other string) bool {
		return isTest(other) || !slices.ContainsFunc(files, func(file string) bool { return path.Dir(file) == path.Dir(other) && path.Ext(file) == path.Ext(other) })
	})
}
