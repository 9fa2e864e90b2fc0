package survey

import (
	"path"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/base/subset"
)

// A dispatcher's README, justfile, Makefile or usage message shows its arguments. They are only candidates:
// a trial finds out whether the program heeds the day.

const arguments = `((?: +[^\s"'#|&;\\\x60]+)+)`

var (
	showsUsage = lazy.Compile(`(?i)^(?:readme|usage|justfile|makefile|taskfile|package\.json)|\.sh$`)
	// started matches a command up to its arguments, which are its group.
	started = lazy.Compile(`(?i)(?:\bgo run +\S+|\b(?:python3?|node)(?: +-m)? +\S+|usage:\s+\S+|` +
		`\bcargo r(?:un)?(?: +(?:-r|-q|--release|--quiet|--bin \S+))*(?: +--)?|(?:^|[\s$>\x60])\./\S+)` +
		arguments)
	// unnamed matches a usage message that starts with a subcommand, and not with the program's name.
	unnamed = lazy.Compile(`(?i)usage:` + arguments)
	// variable matches as <day>, [day], {{ day }}, $(DAY) and $DAY do.
	variable   = lazy.Compile(`<[^<>]+>|\[\w[\w |-]*\]|\$?\{+[^{}]+\}+|\$\(\w+\)|\$\w+|[A-Z][A-Z_]*\b|\d+`)
	namesYear  = lazy.Compile(`(?i)year|yyyy|20[1-4]\d`)
	namesPart  = lazy.Compile(`(?i)part|star|-p(?:\b|\d)`)
	namesInput = lazy.Compile(`(?i)^[^-].*(?:input|file|path|\.txt)|^(?:input|file|path)|=.*(?:input|file|\.txt)`)
	numberLike = lazy.Compile(`(?i)day|puzzle|num|^\W*(?:\d\d?|n+|x+|d+)\W*$`)
)

// usages returns the arguments that are shown for a dispatcher, each with the day in one digit and in two.
func (s *Survey) usages(p Program) (all [][]string) {
	const most = 8
	files := slices.Concat(s.FilesIn(path.Dir(p.Main())), s.FilesIn("."))
	shown := s.text(subset.Where(files, func(file string) bool { return showsUsage.In(path.Base(file)) }))
	shown = p.source + "\n" + shown + p.Shared.Text
	for _, written := range append(started.Groups(shown), unnamed.Groups(shown)...) {
		args := usageOf(written)
		isKnown := slices.ContainsFunc(all, func(known []string) bool { return slices.Equal(known, args) })
		if padded := swapped(args, "{day}", "{day02}"); !isKnown && !slices.Equal(padded, args) {
			all = append(all, args, padded)
		}
	}
	return subset.First(all, most)
}

// usageOf puts placeholders in some arguments as they are shown. It leaves out the input, which a feed adds.
func usageOf(written string) (args []string) {
	written = variable().ReplaceAllStringFunc(written, func(name string) string {
		return strings.ReplaceAll(name, " ", "")
	})
	for word := range strings.FieldsSeq(written) {
		if word == "<" || word == ">" {
			break
		}
		flag := ""
		if n := len(args); n > 0 && strings.HasPrefix(args[n-1], "-") && !strings.Contains(args[n-1], "{") {
			flag = args[n-1]
		}
		if namesInput.In(word) {
			if flag != "" {
				args = args[:len(args)-1]
			}
			continue
		}
		word = variable().ReplaceAllStringFunc(word, func(name string) string {
			before, _, _ := strings.Cut(word, name)
			switch meaning := flag + " " + before + name; {
			case namesYear.In(name):
				return "{year}"
			case namesPart.In(meaning):
				return "{part}"
			case numberLike.In(name):
				return "{day}"
			}
			return name
		})
		if before, after, found := strings.Cut(word, "{day}"); found { // as in "5.2"
			word = before + "{day}" + strings.Replace(after, "{day}", "{part}", 1)
		}
		if strings.Count(strings.Join(args, " ")+word, "{day}") > 1 {
			break // it may be a list of days, and a part is tried in that place anyway
		}
		args = append(args, strings.Trim(word, "[]:,"))
	}
	return args
}
