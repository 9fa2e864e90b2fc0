package survey

import (
	"errors"
	"fmt"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/base/usage"
)

// A Start is the user's word for how a day starts.
type Start struct{ build, command commandLine }

// ParseStart reads the values of --command and --build, which are written as for a shell. Without a command, there
// is no start.
func ParseStart(command, build string) (start *Start, err error) {
	if command == "" && build == "" {
		return nil, nil
	} else if command == "" {
		return nil, usage.Errorf("--build needs --command, which says how to start what is built")
	}
	start = &Start{}
	if start.command, err = parseLine(command); err != nil {
		return nil, usage.Errorf("cannot read --command %q: %v", command, err)
	}
	if build != "" {
		if start.build, err = parseLine(build); err != nil {
			return nil, usage.Errorf("cannot read --build %q: %v", build, err)
		}
	}
	if !namesDay.In(command + build) {
		return nil, usage.Errorf("--command does not say which day to start; put {day} in it, or {day02} for 01 to 25")
	}
	return start, nil
}

func (s *Start) uses(placeholder string) bool {
	return strings.Contains(s.command.written+s.build.written, placeholder)
}

// A commandLine is one that a shell could run.
type commandLine struct {
	written    string
	words      []string // without their quotes
	needsShell bool     // it is more than a program and its arguments
}

var (
	namesDay    = lazy.Compile(`\{day(?:02)?\}`)
	placeholder = lazy.Compile(`(?:^|[^$])\{(\w+)\}`)
	isFilledIn  = lazy.Compile(`^(?:year|day|day02|part|puzzle|input|out|exe|top)$`)
)

func parseLine(written string) (commandLine, error) {
	line := commandLine{written: written}
	for _, name := range placeholder.Groups(written) {
		if !isFilledIn.In(name) {
			return line, fmt.Errorf("{%s} is none of {year}, {day}, {day02}, {part}, {puzzle}, "+
				"{input}, {out}, {exe} and {top}", name)
		}
	}
	parsed, err := syntax.NewParser().Parse(strings.NewReader(written), "")
	if err != nil {
		return line, err
	}
	line.needsShell = len(parsed.Stmts) > 1
	syntax.Walk(parsed, func(node syntax.Node) bool {
		switch node := node.(type) {
		case nil, *syntax.File, *syntax.Stmt, *syntax.CallExpr, *syntax.Lit, *syntax.SglQuoted, *syntax.DblQuoted:
		case *syntax.Word:
			fields, err := expand.Fields(&expand.Config{}, node)
			line.words = append(line.words, fields...)
			line.needsShell = line.needsShell || err != nil || strings.HasPrefix(node.Lit(), "~")
		default:
			line.needsShell = true
		}
		return true
	})
	if len(line.words) == 0 || line.words[0] == "" {
		return line, errors.New("it names no program")
	}
	return line, nil
}

// args returns the line as an entry has it, with {source} for a word. A line that needs a shell is given to one.
func (l commandLine) args(source string) (args []string) {
	needsShell := l.needsShell
	for _, word := range l.words {
		if word == source && source != "" {
			word = "{source}"
		}
		args, needsShell = append(args, word), needsShell || strings.Contains(word, "*")
	}
	if needsShell {
		return []string{"sh", "-c", l.written}
	}
	return args
}
