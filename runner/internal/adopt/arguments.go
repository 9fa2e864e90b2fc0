package adopt

import (
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/adopt/survey"
	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/core/language/naming"
)

// An invocation is the arguments that a program may want, with placeholders.
type invocation struct {
	args   []string
	second []string // added for part 2 alone
}

func (i invocation) namesPart() bool {
	return i.second != nil || strings.Contains(strings.Join(i.args, " "), "{part}")
}

func (i invocation) argsFor(part int) (args []string) {
	for _, arg := range i.args {
		args = append(args, forPart(arg, part))
	}
	if part == 2 {
		return append(args, i.second...)
	}
	return args
}

func (i invocation) then(args ...string) invocation {
	return invocation{slices.Concat(i.args, args), i.second}
}

var (
	partFlag  = lazy.Compile(`(?i)^(?:p|part|level|star|stage|task|puzzle|problem|step)(?:[-_]?(?:num|number|no))?$`)
	dayFlag   = lazy.Compile(`(?i)^(?:d|day)(?:[-_]?(?:num|number|no))?$`)
	yearFlag  = lazy.Compile(`(?i)^(?:y|year)$`)
	inputFlag = lazy.Compile(`(?i)^(?:i|f|in|input|file|path|data)(?:[-_]?(?:file|name|path))*$`)
	realFlag  = lazy.Compile(`(?i)^(?:r|real|prod|full|actual)(?:[-_]?(?:data|input))?$`)
)

func namesSecond(flag string) bool { return naming.Part(flag) == 2 || naming.Number(flag) == 2 }

// flagOf returns the first of a program's flags that has a quality, as it is typed, or "".
func flagOf(p survey.Program, has func(name string) bool) string {
	for _, name := range p.Language.Flags.Groups(p.Own.Text + p.Shared.Text) {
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
	if p.Told {
		return starts
	} else if p.Kind == survey.Dispatcher {
		starts = dayInvocations(p)
	} else if flag := flagOf(p, realFlag.In); flag != "" {
		starts = []invocation{{args: []string{flag}}, {}}
	}
	if p.Kind >= survey.Caller || p.Part > 0 && p.Kind != survey.Dispatcher && flagOf(p, partFlag.In) == "" {
		return starts
	}
	var all []invocation
	for _, start := range starts {
		if start.namesPart() {
			all = append(all, start)
			continue
		}
		if flag := flagOf(p, partFlag.In); flag != "" {
			all = append(all, start.then(flag, "{part}"))
		}
		if flag := flagOf(p, namesSecond); flag != "" {
			all = append(all, invocation{start.args, []string{flag}})
		}
		all = append(all, start)
		if p.Language.Arguments.In(p.Own.Text + p.Shared.Text) {
			all = append(all, start.then("{part}"))
		}
		if slices.Contains(slices.Concat(p.Own.Literals, p.Shared.Literals), "part2") {
			all = append(all, start.then("part{part}"))
		}
	}
	if p.Kind == survey.Dispatcher && p.Language.Arguments.In(p.Own.Text) {
		all = append(all, invocation{args: []string{"-d{day}", "-p{part}"}})
	}
	return all
}

// dayInvocations returns the ways in which a dispatcher may be told the day.
func dayInvocations(p survey.Program) (all []invocation) {
	for _, args := range p.Usages {
		all = append(all, invocation{args: args})
	}
	site, commands := p.Date.Calendar(), []invocation{{}}
	for _, verb := range []string{"run", "solve"} {
		startsWithVerb := func(written string) bool { return strings.HasPrefix(written+" ", verb+" ") }
		if slices.ContainsFunc(slices.Concat(p.Own.Literals, p.Shared.Literals), startsWithVerb) {
			commands = append(commands, invocation{args: []string{verb}})
		}
	}
	for _, command := range commands {
		namesYear := func(name string) bool { return yearFlag.In(name) || slices.Contains(site.EventWords, name) }
		if flag := flagOf(p, namesYear); flag != "" {
			command = command.then(flag, "{year}")
		}
		if flag := flagOf(p, func(name string) bool {
			return dayFlag.In(name) || name == site.Unit || slices.Contains(site.DayWords, name)
		}); flag != "" {
			all = append(all, command.then(flag, "{day}"), command.then(flag, "{day02}"))
		}
		for _, day := range []string{"{day}", "{day02}", site.Unit + "{day}", site.Unit + "{day02}"} {
			if p.Language.Arguments.In(p.Own.Text + p.Shared.Text) {
				all = append(all, command.then(day), command.then("{year}", day))
			}
		}
	}
	return all
}

// habits are what the first days teach about a repository's dispatchers, so that
// the rest need not try every invocation. They change only while one day is being tried.
type habits map[string]*habit // by the dispatcher's main file

type habit struct {
	worked []invocation
	days   int // that it has been tried on
}

// lessons is how many days a dispatcher is given to show how it is invoked.
const lessons = 3

func (h *habits) wouldLearnFrom(d *Day) bool {
	return slices.ContainsFunc(d.Programs, func(p survey.Program) bool {
		known := (*h)[p.Main()]
		return p.Kind == survey.Dispatcher && !p.Told && (known == nil || known.worked == nil && known.days < lessons)
	})
}

// of returns the invocations that are worth trying.
func (h *habits) of(p survey.Program) []invocation {
	known := (*h)[p.Main()]
	if p.Kind == survey.Dispatcher && known != nil && (known.worked != nil || known.days >= lessons) {
		return known.worked
	}
	return invocations(p)
}

func (h *habits) learn(p survey.Program, worked []invocation) {
	if *h == nil {
		*h = habits{}
	}
	if (*h)[p.Main()] == nil {
		(*h)[p.Main()] = &habit{}
	}
	if known := (*h)[p.Main()]; known.worked == nil {
		known.worked, known.days = worked, known.days+1
	}
}
