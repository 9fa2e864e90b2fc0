package adopt

import (
	"slices"
	"strings"
	"sync"

	"example.com/puzzlerunner/runner/internal/adopt/survey"
	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/language/naming"
)

// An invocation is the arguments that a program may want, with placeholders.
type invocation struct {
	args   []string
	byPart map[int]string // a last word that only that part gets
}

func (i invocation) namesPart() bool {
	return i.byPart != nil || strings.Contains(strings.Join(i.args, " "), "{part}")
}

func (i invocation) argsFor(part int) (args []string) {
	for _, arg := range i.args {
		args = append(args, forPart(arg, part))
	}
	return append(args, strings.Fields(i.byPart[part])...)
}

func words(args ...string) invocation { return invocation{args: args} }

// combined returns each of some invocations followed by each of some others, unless both name the part.
func combined(starts, ends []invocation) (all []invocation) {
	for _, start := range starts {
		for _, end := range ends {
			if !start.namesPart() || !end.namesPart() {
				all = append(all, invocation{slices.Concat(start.args, end.args), end.byPart})
			}
		}
	}
	return all
}

var (
	partFlag  = lazy.Compile(`(?i)^(?:p|part|level|star|stage|task|puzzle|problem|step)(?:[-_]?(?:num|number|no))?$`)
	dayFlag   = lazy.Compile(`(?i)^(?:d|day)(?:[-_]?(?:num|number|no))?$`)
	yearFlag  = lazy.Compile(`(?i)^(?:y|year)$`)
	inputFlag = lazy.Compile(`(?i)^(?:i|f|in|input|file|path|data)(?:[-_]?(?:file|name|path))*$`)
	realFlag  = lazy.Compile(`(?i)^(?:r|real|prod|full|actual)(?:[-_]?(?:data|input))?$`)
	plainWord = lazy.Compile(`^[a-z]\w*$`)
)

// flagOf returns the first of a program's flags that has a quality, as it is typed, or "".
func flagOf(p survey.Program, has func(name string) bool) string {
	for _, name := range p.Language.Flags.Groups(p.Text()) {
		if has(name) && len(name) == 1 {
			return "-" + name
		} else if has(name) {
			return "--" + name
		}
	}
	return ""
}

// invocations returns those that a program's source suggests, the likeliest first.
func invocations(p survey.Program) []invocation {
	starts := []invocation{{}}
	switch flag := flagOf(p, realFlag.In); {
	case p.Given || p.Kind >= survey.Caller:
		return starts
	case p.Kind == survey.Dispatcher:
		return append(combined(dayArguments(p), partArguments(p)), words("-d{day}", "-p{part}"))
	case flag != "":
		starts = []invocation{words(flag), {}}
	}
	if p.Part > 0 && flagOf(p, partFlag.In) == "" {
		return starts
	}
	return combined(starts, partArguments(p))
}

// partNamed returns the part that a word such as "b", "two" or "part2" stands for, or 0.
func partNamed(word string) int { return max(naming.Part(word), naming.Number(word)) }

// partArguments returns the ways in which a program may be told the part, and that of not telling it.
func partArguments(p survey.Program) (all []invocation) {
	if flag := flagOf(p, partFlag.In); flag != "" {
		all = append(all, words(flag, "{part}"))
	}
	if flag := flagOf(p, func(name string) bool { return partNamed(name) == 2 }); flag != "" {
		all = append(all, invocation{byPart: map[int]string{2: flag}})
	}
	if all = append(all, invocation{}); !p.Language.Arguments.In(p.Text()) {
		return all
	}
	all = append(all, words("{part}"))
	spelled := map[int]string{}
	for _, word := range slices.Backward(subset.Where(p.Literals(), plainWord.In)) {
		spelled[partNamed(word)] = word
	}
	if delete(spelled, 0); spelled[2] != "" {
		all = append(all, invocation{byPart: spelled})
	}
	return all
}

// dayArguments returns the ways in which a dispatcher may be told the day.
func dayArguments(p survey.Program) (all []invocation) {
	for _, args := range p.Usages {
		all = append(all, words(args...))
	}
	site, verbs := p.Date.Calendar(), []invocation{{}}
	for _, verb := range []string{"run", "solve"} {
		if slices.ContainsFunc(p.Literals(), func(text string) bool { return strings.HasPrefix(text+" ", verb+" ") }) {
			verbs = append(verbs, words(verb))
		}
	}
	namesYear := func(name string) bool { return yearFlag.In(name) || slices.Contains(site.EventWords, name) }
	if flag := flagOf(p, namesYear); flag != "" {
		verbs = combined(verbs, []invocation{words(flag, "{year}")})
	}
	var days []invocation
	namesDay := func(name string) bool {
		return dayFlag.In(name) || name == site.Unit || slices.Contains(site.DayWords, name)
	}
	if flag := flagOf(p, namesDay); flag != "" {
		days = []invocation{words(flag, "{day}"), words(flag, "{day02}")}
	}
	if p.Language.Arguments.In(p.Text()) {
		for _, day := range []string{"{day}", "{day02}", site.Unit + "{day}", site.Unit + "{day02}"} {
			days = append(days, words(day), words("{year}", day))
		}
	}
	return append(all, combined(verbs, days)...)
}

// dispatchers keeps what the first days show of how each is invoked, so that the rest need not try every way.
type dispatchers struct {
	sync.Mutex                         // is held while a day tries every way
	worked     map[string][]invocation // by the dispatcher's main file
	failures   map[string]int
}

// try calls attempt with the invocations that are worth trying, and notes those that it says have worked.
func (l *dispatchers) try(p survey.Program, attempt func([]invocation) (worked []invocation)) {
	const mostFailures = 3
	all := invocations(p)
	if p.Kind != survey.Dispatcher || p.Given {
		attempt(all)
		return
	}
	l.Lock()
	known := l.worked[p.Main()]
	if known == nil && l.failures[p.Main()] < mostFailures {
		defer l.Unlock()
		if l.worked[p.Main()] = attempt(all); l.worked[p.Main()] == nil {
			l.failures[p.Main()]++
		}
		return
	}
	l.Unlock()
	if known == nil { // one run shows how it fails
		known = all[:1]
	}
	attempt(known)
}
