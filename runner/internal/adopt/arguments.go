package adopt

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"example.com/puzzlerunner/runner/internal/adopt/survey"
	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/language"
	"example.com/puzzlerunner/runner/internal/core/language/naming"
)

// An invocation is what a program may want to be told, in words with placeholders. A word is an argument, unless
// it starts with one of the marks below.
type invocation struct {
	args   []string
	byPart map[int]string // a last word that only that part gets
}

const (
	variableMark = "$" // NAME=value, for the environment
	typedMark    = "<" // a line that answers a prompt
)

// told returns an entry that tells its program some words.
func told(e config.Entry, words []string) config.Entry {
	e.Command = slices.Clone(e.Command)
	var typed []string
	for _, word := range words {
		if setting, isVariable := strings.CutPrefix(word, variableMark); isVariable {
			name, value, _ := strings.Cut(setting, "=")
			e.Env = language.With(e.Env, name, value)
		} else if line, isTyped := strings.CutPrefix(word, typedMark); isTyped {
			typed = append(typed, `"`+line+`"`)
		} else {
			e.Command = append(e.Command, word)
		}
	}
	if typed != nil {
		e.Command = inShell(`printf "%s\n" `+strings.Join(typed, " ")+` | "$@"`, e.Command)
	}
	return e
}

// inShell returns a command that runs another as the "$@" of a script.
func inShell(script string, command []string) []string {
	return append([]string{"sh", "-c", script, "sh"}, command...)
}

func (i invocation) namesPart() bool {
	return i.byPart != nil || strings.Contains(strings.Join(i.args, " "), "{part}")
}

func (i invocation) argsFor(part int) (args []string) {
	for _, arg := range i.args {
		args = append(args, survey.ForPart(arg, part))
	}
	return append(args, strings.Fields(i.byPart[part])...)
}

func words(text string) invocation { return invocation{args: strings.Fields(text)} }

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
	variable  = lazy.Compile(`(?i)(?:\benv(?:iron)?(?:\.get|::var)?|getenv)[.(\[]["']?(\w+)`)
	choices   = lazy.Compile(`(\w+(?:\|\w+)+)`) // as in a usage message
	plainWord = lazy.Compile(`^[a-z]\w*$`)
)

// option returns what stands before the value of a program's first flag or variable that has a quality, or "".
func option(p survey.Program, has func(name string) bool) string {
	switch name := cmp.Or(subset.Where(p.Language.Flags.Groups(p.Text()), has)...); {
	case len(name) == 1:
		return "-" + name + " "
	case name != "":
		return "--" + name + " "
	}
	for _, name := range variable.Groups(p.Text()) {
		if has(strings.TrimPrefix(name, "AOC_")) {
			return variableMark + name + "="
		}
	}
	return ""
}

// ways returns what may stand before a value that a program is told: that of its option for it, nothing if it reads
// its arguments, and the mark of a line if it may prompt.
func ways(p survey.Program, isOption func(name string) bool) (prefixes []string) {
	if prefix := option(p, isOption); prefix != "" {
		prefixes = append(prefixes, prefix)
	}
	if p.Language.Arguments.In(p.Text()) {
		prefixes = append(prefixes, "")
	}
	if mayPrompt(p) {
		prefixes = append(prefixes, typedMark)
	}
	return prefixes
}

// mayPrompt reports whether a program may want something other than its input on standard input.
func mayPrompt(p survey.Program) bool { return p.Language.Stdin.In(p.Own.Text) && readsFiles(p) }

// invocations returns those that a program's source suggests, the likeliest first.
func invocations(p survey.Program) []invocation {
	starts := []invocation{{}}
	switch flag := option(p, realFlag.In); {
	case p.Given || p.Kind == survey.Caller:
		return starts
	case p.Kind == survey.Dispatcher:
		return append(combined(dayArguments(p), partArguments(p)), words("-d{day} -p{part}"))
	case flag != "":
		starts = []invocation{words(flag), {}}
	}
	if p.Part > 0 && option(p, partFlag.In) == "" {
		return starts
	}
	return combined(starts, partArguments(p))
}

// partNamed returns the part that a word such as "b", "two" or "part2" stands for, or 0.
func partNamed(word string) int { return max(naming.Part(word), naming.Number(word)) }

// partArguments returns the ways in which a program may be told the part, and that of not telling it. That comes after
// those which the source names.
func partArguments(p survey.Program) (all []invocation) {
	spelled := map[int]string{}
	said := p.Literals()
	for _, alternatives := range choices.Groups(strings.Join(said, "\n")) {
		said = append(said, strings.Split(alternatives, "|")...)
	}
	for _, word := range slices.Backward(subset.Where(said, plainWord.In)) {
		spelled[partNamed(word)] = word
	}
	delete(spelled, 0)
	var guesses []invocation
	for _, prefix := range ways(p, partFlag.In) {
		calls := []invocation{words(prefix + "{part}")}
		if word := cmp.Or(spelled[2], spelled[1]); strings.ContainsAny(word, "12") { // as in "part1"
			calls = append(calls, words(prefix+strings.NewReplacer("1", "{part}", "2", "{part}").Replace(word)))
		} else if spelled[2] != "" {
			calls = append(calls, invocation{byPart: map[int]string{}})
			for part := range spelled {
				calls[1].byPart[part] = prefix + spelled[part]
			}
		}
		if prefix == "" || prefix == typedMark {
			guesses = append(guesses, calls...)
		} else {
			all = append(all, calls...)
		}
	}
	if flag := option(p, func(name string) bool { return partNamed(name) == 2 }); flag != "" {
		all = append(all, invocation{byPart: map[int]string{2: flag}})
	}
	return slices.Concat(all, []invocation{{}}, guesses)
}

// dayArguments returns the ways in which a dispatcher may be told the day.
func dayArguments(p survey.Program) (all []invocation) {
	for _, args := range p.Usages {
		all = append(all, invocation{args: args})
	}
	site, verbs := p.Date.Calendar(), []invocation{{}}
	for _, verb := range []string{"run", "solve"} {
		if slices.ContainsFunc(p.Literals(), func(text string) bool { return strings.HasPrefix(text+" ", verb+" ") }) {
			verbs = append(verbs, words(verb))
		}
	}
	namesYear := func(name string) bool { return yearFlag.In(name) || slices.Contains(site.EventWords, name) }
	if prefix := option(p, namesYear); prefix != "" {
		verbs = combined(verbs, []invocation{words(prefix + "{year}")})
	}
	var days []invocation
	namesDay := func(name string) bool {
		return dayFlag.In(name) || name == site.Unit || slices.Contains(site.DayWords, name)
	}
	for _, prefix := range ways(p, namesDay) {
		for _, day := range []string{"{day}", "{day02}", site.Unit + "{day}", site.Unit + "{day02}"} {
			if days = append(days, words(prefix+day)); prefix == "" || prefix == typedMark {
				days = append(days, words(prefix+"{year} "+prefix+day))
			}
		}
	}
	return append(all, combined(verbs, days)...)
}

// dispatchers keeps what the first days show of how each is invoked, so that the rest need not try every way.
type dispatchers struct {
	sync.Mutex                         // is held while a day tries every way
	worked     map[string][]invocation // by the dispatcher's main file and build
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
	key := fmt.Sprint(p.Main(), p.Build)
	l.Lock()
	known := l.worked[key]
	if known == nil && l.failures[key] < mostFailures {
		defer l.Unlock()
		if l.worked[key] = attempt(all); l.worked[key] == nil {
			l.failures[key]++
		}
		return
	}
	l.Unlock()
	if known == nil { // one run shows how it fails
		known = all[:1]
	}
	attempt(known)
}
