package survey

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/core/language"
)

// Code is some source without its comments.
type Code struct {
	Text     string
	Literals []string // its strings, as they are written
	Embedded []string // the files that it compiles in, or patterns for them
}

var literal = lazy.Compile(`"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'|` + "`([^`]*)`")

func (s *Survey) code(lang *language.Language, files []string) Code {
	return codeOf(lang, files, s.Read)
}

func codeOf(lang *language.Language, files []string, read func(file string) string) (code Code) {
	var all strings.Builder
	for _, file := range files {
		live := uncommented(lang, read(file))
		all.WriteString(live + "\n")
		for _, match := range literal().FindAllStringSubmatch(live, -1) {
			code.Literals = append(code.Literals, cmp.Or(match[1:]...))
		}
		for _, name := range lang.Embeds.Groups(live) {
			code.Embedded = append(code.Embedded, path.Join(path.Dir(file), name))
		}
	}
	code.Text = all.String()
	return code
}

// text returns all that some files hold.
func (s *Survey) text(files []string) string {
	var all strings.Builder
	for _, file := range files {
		all.WriteString(s.Read(file) + "\n")
	}
	return all.String()
}

// grewFrom reports whether some code seems to have started as a copy of other code: it is clearly longer, and has
// most of its lines.
func (c Code) grewFrom(other Code) bool {
	const growth, kept = 1.2, 0.7
	var lines, shared float64
	for line := range strings.Lines(other.Text) {
		if line = strings.TrimSpace(line); len(line) > len("end") {
			lines++
			if strings.Contains(c.Text, line) {
				shared++
			}
		}
	}
	return float64(len(c.Text)) > growth*float64(len(other.Text)) && shared >= kept*lines
}

var blockComment = lazy.Compile(`(?ms)(^|[ \t])/\*.*?\*/`)

// uncommented leaves out the comments that start a line or follow a space. Directives stay.
func uncommented(lang *language.Language, code string) string {
	var live strings.Builder
	for line := range strings.Lines(blockComment().ReplaceAllString(code, "$1")) {
		before, _, found := strings.Cut(" "+strings.ReplaceAll(line, "\t", " "), " "+lang.Comment)
		isQuoted := strings.Count(before, `"`)%2 == 1 || strings.Count(before, "'")%2 == 1
		if !found || isQuoted || strings.HasPrefix(strings.TrimSpace(line), "//go:embed") {
			live.WriteString(line)
		} else {
			live.WriteString(line[:max(len(before)-1, 0)] + "\n")
		}
	}
	return live.String()
}

var absolute = lazy.Compile(`^(?:/(?:home|Users|root|mnt|media|opt|srv|var|tmp|data|Volumes|workspaces?|` +
	`[a-z])/|[A-Za-z]:[\\/]|~/)[^\n*]+$`)

// backslashed matches a relative path to a data file as it is written on Windows.
var backslashed = lazy.Compile(`(?i)^(?:[\w .%{}$-]+\\{1,2})+[\w .%{}$-]*(?:\.(?:txt|in|input|dat|data)|\binput)$`)

// portablePaths returns the changes that make the paths of its author's computer work in the scratch copy.
func (s *Survey) portablePaths(p Program, dayFolder string) (changes [][2]string) {
	for _, written := range p.Literals() {
		var change [2]string
		switch {
		case absolute.In(written):
			change = s.relocated(written, dayFolder)
		case backslashed.In(written):
			change = [2]string{written, strings.NewReplacer(`\\`, "/", `\`, "/").Replace(written)}
		default:
			continue
		}
		if !slices.Contains(changes, change) {
			changes = append(changes, change)
		}
	}
	return changes
}

// relocated finds where the repository starts in an absolute path. If it cannot, the path is taken to end in a
// day's folder.
func (s *Survey) relocated(written, dayFolder string) [2]string {
	elements := strings.FieldsFunc(written, func(r rune) bool { return r == '/' || r == '\\' })
	const afterHome = 2
	for i := afterHome; i < len(elements); i++ {
		// The rest may be a format, such as day%d/input.txt.
		start, _, _ := strings.Cut(strings.NewReplacer("{", "%", "$", "%").Replace(elements[i]), "%")
		isPartial := start != "" && (start != elements[i] || i == len(elements)-1)
		startsFile := func(file string) bool { return strings.HasPrefix(file, start) }
		isThere := s.Has(elements[i]) || s.HasFolder(elements[i])
		if !isThere && (!isPartial || !slices.ContainsFunc(s.Files, startsFile)) {
			continue
		}
		if rest := strings.Join(elements[i:], "/"); strings.Contains(written, `\`) {
			return [2]string{written, "{top}/" + rest + ending(written)}
		}
		return [2]string{written[:strings.LastIndex(written, "/"+strings.Join(elements[i:], "/"))], "{top}"}
	}
	if last := elements[len(elements)-1]; path.Ext(last) != "" || s.Has(path.Join(dayFolder, last)) {
		return [2]string{written, path.Join("{top}", dayFolder, last)}
	}
	return [2]string{written, "{top}" + ending(written)}
}

func ending(written string) string {
	if strings.HasSuffix(written, "/") || strings.HasSuffix(written, `\`) {
		return "/"
	}
	return ""
}
