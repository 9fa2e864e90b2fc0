package scaffold

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/language"
	"example.com/puzzlerunner/runner/internal/core/program"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A stub is a new program's file, which takes its input and prints its answers as an entry expects.
type stub struct {
	language.Stub
	file string
}

// plainText matches what every language writes alike between double quotes.
var plainText = lazy.Compile(`^[ !#-\[\]-~]*$`)

// stubsFor returns the files that some entries need for a puzzle's parts, or nil if no stub would suit them.
func stubsFor(l *language.Language, programs []config.Entry, parts []*catalog.Part, subject string) (stubs []stub) {
	var picks []wire.Pick
	for _, part := range parts {
		p, ok := program.Covering(programs, part)
		fill := program.Placeholders(part).Replace
		next := stub{language.Stub{Subject: subject}, fileOf(l, p, fill)}
		if !ok || next.file == "" || !canServe(l, p) || !next.takeInput(p, fill) {
			return nil
		}
		at := slices.IndexFunc(stubs, func(s stub) bool { return s.file == next.file })
		switch {
		case at < 0:
			at, stubs, picks = len(stubs), append(stubs, next), nil
		case stubs[at].InputFile != "" && strings.Contains(p.Input, "{part}"):
			stubs[at].FilePerPart = true
		case stubs[at].FilePerPart || stubs[at].InputFile != next.InputFile || stubs[at].InputLast != next.InputLast:
			return nil
		}
		pick := p.Pick(part.Number)
		pick.Pattern = fill(pick.Pattern)
		label, _, _ := strings.Cut(strings.ReplaceAll(pick.Pattern, "*", ""), "{")
		solved := language.StubPart{Number: part.Number, Label: strings.TrimLeft(label, " "), InputFile: next.InputFile}
		stubs[at].Parts, picks = append(stubs[at].Parts, solved), append(picks, pick)
		if l != nil && !stubs[at].suits(picks) {
			return nil
		}
	}
	return stubs
}

// canServe reports whether an entry runs programs of a language, and asks nothing of them that a stub does not do.
func canServe(l *language.Language, p config.Entry) bool {
	return language.OfEntry(p) == l && !config.IsOn(p.Skip) && !config.IsOn(p.SelfTimed) && len(p.Replace) == 0
}

// fileOf returns the file that an entry takes for a whole program, or "" if it takes none, as when one
// program has all the days.
func fileOf(l *language.Language, p config.Entry, fill func(string) string) string {
	source := path.Clean(fill(p.Source))
	named := slices.ContainsFunc(slices.Concat(p.Build, p.Command), func(word string) bool {
		return path.Clean(fill(strings.ReplaceAll(word, "{source}", source))) == source
	})
	switch {
	case source == "." || strings.ContainsAny(source, "*?["):
	case l == nil && named && path.Ext(source) != "":
		return source
	case l == nil:
	case slices.Contains(l.Extensions, path.Ext(source)) && (named || isBinary(l, source)):
		return source
	case l.MainFile != "" && named:
		return path.Join(source, l.MainFile)
	}
	return ""
}

// isBinary reports whether a language's tools take a file for a program by the folder that it is in.
func isBinary(l *language.Language, file string) bool {
	return l.BinariesDir != "" && strings.HasSuffix(path.Dir(file), l.BinariesDir)
}

// takeInput has the stub read its input where an entry puts it, and reports whether it can.
func (s *stub) takeInput(p config.Entry, fill func(string) string) bool {
	if p.Input != "" && p.Input != config.Stdin {
		s.InputFile = fill(p.Input)
		return plainText.In(s.InputFile)
	}
	s.InputLast = len(p.Command) > 0 && p.Command[len(p.Command)-1] == "{input}"
	return s.InputLast || !(&catalog.Program{Command: p.Command, Env: p.Env}).Uses("{input}")
}

// suits reports whether its parts' picks find each answer that the stub prints, and none that it has not printed yet.
func (s stub) suits(picks []wire.Pick) bool {
	for i := range picks { // an example comes without the other parts' files, so its answer is printed alone
		if s.FilePerPart && !(stub{Stub: language.Stub{Parts: s.Parts[i : i+1]}}).suits(picks[i:i+1]) {
			return false
		}
	}
	if len(slices.Compact(slices.Clone(picks))) == 1 { // each has a run of its own
		s.Parts, picks = s.Parts[:1], picks[:1]
	}
	answer := func(i int) string { return strconv.Itoa(4711 + 815*i) }
	var printed strings.Builder
	for solved, part := range s.Parts {
		printed.WriteString(part.Label + answer(solved) + "\n")
		for i, pick := range picks {
			picker, err := program.NewPicker(pick)
			got, missing := picker.Answer(printed.String())
			right := i > solved && missing != nil || i <= solved && strings.TrimSpace(got) == answer(i)
			if err != nil || !right || pick.Stream == wire.Stderr || !plainText.In(part.Label) {
				return false
			}
		}
	}
	return true
}
