package survey

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/language"
)

// Data is a file that a day's programs may read.
type Data struct {
	Path, Text string
	Example    bool
	Part       int // that its name says it is for, where each has its own input
}

var (
	dataExtension = lazy.Compile(`(?i)^(?:|\.(?:txt|text|in|inp|input|dat|data|csv|raw|aoc|list|prod|real|` +
		`full|puzzle|test|example|ex|sample|small|dev|demo|\d+)\d*)$`)
	noteName = lazy.Compile(`(?i)readme|notes?\b|answer|solution|result|output|expected|instruction|` +
		`description|statement|\.(?:md|out|ans)$`)
	outputName = lazy.Compile(`(?i)solution|result|output|expected`)
	otherName  = lazy.Compile(`(?i)^(?:makefile|dockerfile|justfile|licen[sc]e|cmakelists|requirements|` +
		`bench|build|todo)`)
	exampleName = lazy.Compile(`(?i)test|exa?m?ple|sample|demo|small|short|mini|tiny|simple|dummy|` +
		`practi[cs]e|train|toy|(?:^|[^a-z])(?:ex|eg|dev|tst|e|t)(?:[^a-z]|$)`)
	inputName = lazy.Compile(`(?i)input|data|real|prod|full|^in\b|\.in$`)
	isInput   = lazy.Compile(`(?i)input(?:\.txt)?$`)
	statement = lazy.Compile(`--- (?:Day \d+|Part Two)|[Yy]our puzzle (?:input|answer)|^#!`)
)

// sortFiles parts a day's files that are not its programs into data and notes.
func (s *Survey) sortFiles(d *Day, files []string) {
	hasInput := slices.ContainsFunc(files, func(file string) bool {
		return dataExtension.In(path.Ext(file)) && !noteName.In(path.Base(file)) && !d.namesExample(file)
	})
	var code string
	if !hasInput {
		code = s.text(d.code)
	}
	for _, file := range files {
		name, content := path.Base(file), s.Read(file)
		_, part := s.ForAnyPart(d, file)
		if part > 0 { // the site may call an input "notes"
			name = strings.Replace(strings.ToLower(name), "note", "input", 1)
		}
		isNote := noteName.In(name) && !isInput.In(name)
		isData := dataExtension.In(path.Ext(name)) || inputName.In(name) && path.Ext(name) == ".json"
		switch {
		case strings.TrimSpace(content) == "" || otherName.In(name):
		case language.IsSource(file) || statement.In(content):
			d.Notes = append(d.Notes, file)
		case isData && !isNote || readsAsInput(code, file):
			d.Data = append(d.Data, Data{file, content, d.namesExample(file), part})
		case noteName.In(name):
			d.Notes = append(d.Notes, file)
		}
	}
	largest := map[int]int{} // by part
	for _, data := range d.Data {
		if !data.Example {
			largest[data.Part] = max(largest[data.Part], len(data.Text))
		}
	}
	for i, data := range d.Data {
		d.Data[i].Example = data.Example || len(data.Text) < largest[data.Part]/2
	}
	slices.SortStableFunc(d.Data, func(a, b Data) int {
		return cmp.Or(
			first(!a.Example, !b.Example),
			first(inputName.In(path.Base(a.Path)), inputName.In(path.Base(b.Path))),
			len(a.Path)-len(b.Path),
		)
	})
	d.dropExamplesNotes()
}

// dropExamplesNotes leaves out the notes that are named after an example, as 01_part2.out is after 01.in.
func (d *Day) dropExamplesNotes() {
	isExample := map[string]bool{} // by a path without its extension
	for _, data := range slices.Backward(d.Data) {
		isExample[strings.TrimSuffix(data.Path, path.Ext(data.Path))] = data.Example
	}
	d.Notes = slices.DeleteFunc(d.Notes, func(file string) bool {
		for stem := file; stem != "" && !language.IsSource(file); stem = stem[:len(stem)-1] {
			if example, isData := isExample[stem]; isData {
				return example
			}
		}
		return false
	})
}

// readsAsInput reports whether the code of a day that has no other input names a file. An input may be
// named for the puzzle's story, and so be called "instructions" or "seats.map".
func readsAsInput(code, file string) bool {
	name := path.Base(file)
	if code == "" || outputName.In(name) {
		return false
	}
	return regexp.MustCompile(`["'/]` + regexp.QuoteMeta(name) + `["']`).MatchString(code)
}

// namesExample reports whether a path is that of an example. The folder of the day's code, which may be named for
// the puzzle's title, is no sign of one, and nor is the "e" of "e2024".
func (d *Day) namesExample(file string) bool {
	file = strings.TrimPrefix(file, path.Dir(cmp.Or(d.code...))+"/")
	file = strings.ReplaceAll(file, "testdata/", "")
	if d.Site != "" {
		file = regexp.MustCompile(fmt.Sprintf(`(?i)(^|[^a-z])e0?%d[/_-]?`, d.Year)).ReplaceAllString(file, "$1")
	}
	return exampleName.In(file)
}

// NotesOn returns the documents and tests that are for no one day, and may state the answers of a year's.
func (s *Survey) NotesOn(year int) []string {
	return subset.Where(s.Files, func(file string) bool {
		if date := s.dates[file]; date.Day > 0 || cmp.Or(date.Year, year) != year {
			return false
		}
		return isTest(file) || noteName.In(path.Base(file)) && !language.IsSource(file)
	})
}

// For returns the day with only the data that is for a part. Where each has its own input, one whose name tells no
// part is for none.
func (d *Day) For(part int) *Day {
	narrowed := *d
	narrowed.Data = subset.Where(d.Data, func(data Data) bool {
		return d.Date().SharesInput(data.Part, part) || data.Part == 0 && data.Example
	})
	return &narrowed
}

func (d *Day) dataFiles() (files []string) {
	for _, data := range d.Data {
		files = append(files, data.Path)
	}
	return files
}

// first orders what has a quality before what lacks it.
func first(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// Input returns the day's own input, if the repository has it.
func (d *Day) Input() (Data, bool) {
	if len(d.Data) == 0 || d.Data[0].Example {
		return Data{}, false
	}
	return d.Data[0], true
}

// Examples returns the day's examples, each text once. One that could be a copy of the input is left out, as
// examples are public.
func (d *Day) Examples() (examples []Data) {
	const longest = 4 << 10
	input, hasInput := d.Input()
	cleanInput, seen := text.Clean(input.Text), map[string]bool{}
	for _, data := range d.Data {
		if !data.Example || len(data.Text) > longest {
			continue
		}
		clean := text.Clean(data.Text)
		isExcerpt := hasInput && len(data.Text) > len(input.Text)/2 && strings.Contains(cleanInput, clean)
		if !seen[clean] && !isExcerpt {
			seen[clean], examples = true, append(examples, data)
		}
	}
	return examples
}
