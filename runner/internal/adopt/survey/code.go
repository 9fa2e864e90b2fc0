package survey

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/base/subset"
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

// live returns the program's main file without its comments.
func (p Program) live() string { return uncommented(p.Language, p.source) }

// A comment is some lines that do not run, and what they would be as code.
type comment struct{ written, code string }

var (
	// enclosed matches a block comment or a long string, after the text that stands before it on its line.
	enclosed = lazy.Compile(`(?s)([^\n]*?)(?:/\*(.*?)\*/|"""(.*?)"""|'''(.*?)''')`)
	prose    = lazy.Compile(`(?i)^\W*part[^(=]*$|^[^(){}\[\]=:;]*$`)
	keyword  = lazy.Compile(`^\s*(?:return|break|continue|pass|import|from|use)\b`)
)

// blockComments returns those that start a line. In Python, a long string there is one.
func blockComments(source string) (all []comment) {
	for _, match := range enclosed().FindAllStringSubmatch(source, -1) {
		if strings.TrimSpace(match[1]) == "" {
			all = append(all, comment{match[0], match[1] + strings.TrimLeft(cmp.Or(match[2:]...), " ")})
		}
	}
	return all
}

// comments returns the block comments in some source, and the runs of lines that a mark makes comments. What reads
// as prose stays a comment in their code.
func comments(source, mark string) []comment {
	all := blockComments(source)
	marked := regexp.MustCompile(`(?m)^([ \t]*)` + mark + ` ?`)
	for _, run := range regexp.MustCompile(`(?m)(?:^[ \t]*`+mark+`.*(?:\r?\n)*)+`).FindAllString(source, -1) {
		all = append(all, comment{run, marked.ReplaceAllString(run, "$1")})
	}
	for i, c := range all {
		all[i].code = ""
		for line := range strings.Lines(c.code) {
			if prose.In(line) && !keyword.In(line) && strings.TrimSpace(line) != "" {
				line = mark + " " + line
			}
			all[i].code += line
		}
	}
	return all
}

func commented(code, mark string) string { return mark + strings.ReplaceAll(code, "\n", "\n"+mark) }

var absolute = lazy.Compile(`^(?:/(?:home|Users|root|mnt|media|opt|srv|var|tmp|data|Volumes|workspaces?|` +
	`[a-z])/|[A-Za-z]:[\\/]|~/)[^\n*]+$`)

// backslashed matches a relative path to a data file as it is written on Windows.
var backslashed = lazy.Compile(`(?i)^(?:[\w .%{}$-]+\\{1,2})+[\w .%{}$-]*(?:\.(?:txt|in|input|dat|data)|\binput)$`)

// portablePaths returns the changes that make the paths of its author's computer work in the scratch copy.
func (s *Survey) portablePaths(p Program, d *Day) (all changes) {
	dated := p.Main()
	if p.ServesAll() {
		dated = slices.Concat(d.code, d.dataFiles(), p.Code)[0]
	}
	for _, written := range p.Literals() {
		if absolute.In(written) {
			all = append(all, s.relocated(written, path.Dir(dated)))
		} else if backslashed.In(written) && strings.Contains(p.source, written) {
			all = append(all, [2]string{written, strings.NewReplacer(`\\`, "/", `\`, "/").Replace(written)})
		}
	}
	return subset.Distinct(all)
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
