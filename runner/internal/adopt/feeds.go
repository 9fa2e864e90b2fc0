package adopt

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/adopt/survey"
	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/language"
	"example.com/puzzlerunner/runner/internal/core/program"
)

// A feed is a way in which an input may reach a program.
type feed struct {
	dir        string // where the program runs
	file       string // that it reads, from the top; empty for standard input or an argument
	compiledIn bool
	flipped    bool // its final newline is the other way from the stored file's
	// These words stand before and after the program's other arguments, and name the input.
	before, after string
}

// input returns the feed's file as an entry names it.
func (f feed) input() string {
	if f.file == "" {
		return ""
	}
	below, _ := filepath.Rel(f.dir, f.file) // both start at the top
	return filepath.ToSlash(below)
}

var fileName = lazy.Compile(`(?i)^[^\s%{}$*]*(?:\.(?:txt|in|input|dat|data)|\binput|\bdata)$`)

// feedsToTry returns the feeds that are worth a run with a candidate's arguments.
func (t *trial) feedsToTry(c candidate) []feed {
	_, hasInput := t.inputFor(feed{})
	if _, isInside := t.inputInside(c.Program); !hasInput || isInside && !readsInput(c.Program) {
		return nil
	}
	if feeds := t.feeds(c.Program); feeds != nil {
		return feeds
	}
	return []feed{{dir: c.Folder()}} // running it will show what is wrong
}

// feeds returns those that a program's source suggests, the likeliest first.
func (t *trial) feeds(p survey.Program) (feeds []feed) {
	own := p.Folder()
	if takesInput(p) {
		return subset.Distinct([]feed{{dir: own}, {dir: "."}})
	}
	if p.Named != nil { // by any other way, it could read the input twice
		return each([]string{own}, p.Named)
	}
	inputs, examples := t.dataFiles()
	dirs := append([]string{own, "."}, language.Upward(path.Dir(p.Main()))...)
	for _, file := range slices.Concat(likeliest(inputs), likeliest(examples)) {
		dirs = append(dirs, path.Dir(file))
	}
	dirs = subset.Distinct(dirs)
	for _, f := range slices.Concat(
		t.embedded(p, inputs), written(p.Own, dirs, inputs), streams(p, p.Own, own), written(p.Shared, dirs, inputs),
		each(dirs, likeliest(inputs)), streams(p, p.Shared, own), written(p.Own, dirs, examples),
		unfound(p),
		t.embedded(p, examples), each(subset.First(dirs, 2), likeliest(examples)),
	) {
		feeds = append(feeds, t.forOwnPart(p, f)...)
	}
	return subset.Distinct(feeds)
}

// dataFiles returns the paths of the day's inputs and of its examples.
func (t *trial) dataFiles() (inputs, examples []string) {
	for _, data := range t.day.Data {
		if data.Example {
			examples = append(examples, data.Path)
		} else {
			inputs = append(inputs, data.Path)
		}
	}
	return inputs, examples
}

// hole matches one in a format, such as %02d, {:02} and ${day}.
var hole = lazy.Compile(`%\d*[dsv]|\$?\{[^{}]*\}`)

// unfound returns the feeds for the files that a program names, which the day may lack. In a format, the last hole is
// taken for the day, and any other for the year or for nothing.
func unfound(p survey.Program) (feeds []feed) {
	for _, literal := range p.Literals() {
		names := []string{literal}
		if holes := hole().FindAllStringIndex(literal, -1); holes != nil {
			start, end := literal[:holes[len(holes)-1][0]], literal[holes[len(holes)-1][1]:]
			for _, other := range []string{fmt.Sprint(p.Date.Year), ""} {
				start, day := hole().ReplaceAllString(start, other), p.Date.Day
				names = append(names, fmt.Sprintf("%s%02d%s", start, day, end), fmt.Sprint(start, day, end))
			}
		}
		for _, name := range subset.Where(names, fileName.In) {
			for _, dir := range []string{p.Folder(), "."} {
				if f, ok := feedAt(name, dir); ok && !strings.HasPrefix(name, ".t") {
					feeds = append(feeds, f)
				}
			}
		}
	}
	return feeds
}

func takesInput(p survey.Program) bool {
	return strings.Contains(strings.Join(p.Command, " "), "{input}")
}

// likeliest returns the first few of a day's files. Only those are tried without a sign in the source.
func likeliest[T any](files []T) []T { return subset.First(files, 4) }

// written returns the feeds for those of some files that some code names, from one of some folders.
func written(code survey.Code, dirs, files []string) (feeds []feed) {
	named := map[string][]feed{}
	for _, dir := range dirs {
		for _, name := range code.Literals {
			file := path.Join(dir, name)
			named[file] = append(named[file], feed{dir: dir, file: file})
		}
	}
	for _, file := range files {
		feeds = append(feeds, named[file]...)
	}
	return feeds
}

func each(dirs, files []string) (feeds []feed) {
	for _, file := range files {
		for _, dir := range dirs {
			feeds = append(feeds, feed{dir: dir, file: file})
		}
	}
	return feeds
}

// embedded returns a feed for each of some files that a program compiles in, and for each that it lacks.
func (t *trial) embedded(p survey.Program, files []string) (feeds []feed) {
	own := path.Dir(p.Main())
	for _, file := range files {
		if slices.ContainsFunc(slices.Concat(p.Own.Embedded, p.Shared.Embedded), func(pattern string) bool {
			matches, _ := path.Match(pattern, file) // a malformed one fails the build
			return matches || program.Within(file, pattern)
		}) {
			feeds = append(feeds, feed{dir: own, file: file, compiledIn: true})
		}
	}
	for _, file := range p.Own.Embedded {
		isMissing := t.survey.Read(file) == "" && !t.survey.HasFolder(file)
		if isMissing && !strings.Contains(file, "*") && filepath.IsLocal(file) {
			feeds = append(feeds, feed{dir: own, file: file, compiledIn: true})
		}
	}
	return feeds
}

// streams returns the feeds that need no file of the repository.
func streams(p survey.Program, code survey.Code, dir string) (feeds []feed) {
	if p.Kind == survey.Dispatcher {
		dir = "."
	}
	if prefix := option(p, inputFlag.In); prefix != "" {
		feeds = append(feeds, feed{dir: dir, after: prefix + "{input}"})
	}
	if p.Language.Stdin.In(code.Text) {
		feeds = append(feeds, feed{dir: dir})
	}
	if p.Language.Arguments.In(code.Text) {
		feeds = append(feeds, feed{dir: dir, after: "{input}"}, feed{dir: dir, before: "{input}"})
	}
	if p.Language.Stdin.In(code.Text) && mayPrompt(p) {
		feeds = append(feeds, feed{dir: dir, after: typedMark + "{input}"})
	}
	return feeds
}

var noSuchFile = lazy.Compile(`(?i)(?:open|stat) (.+?): (?:no such file|the system cannot find)` +
	`|no such file or directory(?:, open|:) '(.+)'` +
	`|rb_sysopen - (.+) \(|(?:FileNotFound|NoSuchFile)Exception: (\S+)(?: \(|\n)|could not find file '(.+)'` +
	`|(\S+): no such file`)

// missed returns the file that a run could not open, if it says so.
func missed(r run) (name string) {
	if match := noSuchFile().FindStringSubmatch(r.Stderr + "\n" + r.Stdout); match != nil {
		return strings.ReplaceAll(cmp.Or(match[1:]...), `\\`, `\`) // as Python quotes it
	}
	return ""
}

// feedAt returns the feed that puts the input where a run missed a file, if that is in the scratch copy.
func feedAt(name, dir string) (f feed, ok bool) {
	file, inCopy := strings.CutPrefix(filepath.ToSlash(name), "{top}/")
	if !inCopy {
		file = path.Join(dir, file)
	}
	ok = name != "" && !filepath.IsAbs(name) && filepath.IsLocal(path.Join("top", file))
	return feed{dir: dir, file: path.Clean(file)}, ok
}
