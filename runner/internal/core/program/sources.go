package program

import (
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Sources tells which of a tree's files a day's programs depend on, in any language. That is
// all but documents, saved output, and the files of other days, unless its code names those days.
type Sources struct {
	tree   *Tree
	all    func() []string
	owners map[string]string // by file: its puzzle, if it is only one's
	units  map[string]*unit  // by puzzle, and by the path of each shared file of code
}

// A unit is code that other code can import: a puzzle's, or one shared file.
type unit struct {
	names, files []string
	words        func() map[string]bool // in its files
}

// NewSources takes the source of each puzzle's programs.
func NewSources(tree *Tree, byPuzzle map[string][]string) *Sources {
	puzzlesIn := map[string]map[string]bool{}
	for puzzle, sources := range byPuzzle {
		for _, source := range sources {
			for place := source; place != "."; place = path.Dir(place) {
				if puzzlesIn[place] == nil {
					puzzlesIn[place] = map[string]bool{}
				}
				puzzlesIn[place][puzzle] = true
			}
		}
	}
	s := &Sources{tree: tree, owners: map[string]string{}, units: map[string]*unit{}}
	s.all = sync.OnceValue(s.withoutOutput)
	for _, file := range tree.Files {
		var ground string // the largest place that holds the file, and the programs of just one puzzle
		for place := file; place != "."; place = path.Dir(place) {
			if len(puzzlesIn[place]) == 1 {
				ground = place
			}
		}
		for puzzle := range puzzlesIn[ground] {
			s.owners[file] = puzzle
			s.join(puzzle, file, ground)
		}
		if ground == "" && IsCode(file) {
			s.join("./"+file, file, file)
			if dir := path.Dir(file); puzzlesIn[dir] == nil { // a library goes by its folder too
				s.join("./"+file, file, dir)
			}
		}
	}
	return s
}

// join adds a file to a unit, with a place by whose name other code would import it.
func (s *Sources) join(key, file, place string) {
	u := s.units[key]
	if u == nil {
		u = &unit{}
		u.words = sync.OnceValue(func() map[string]bool { return s.wordsIn(u.files) })
		s.units[key] = u
	}
	if IsCode(file) && !slices.Contains(u.files, file) {
		u.files = append(u.files, file)
	}
	// Nearly every program has the word main, and none imports a dispatcher by it.
	if name := strings.TrimLeft(word.FindString("/"+path.Base(place)), "/"); name != "main" &&
		!slices.Contains(u.names, name) {
		u.names = append(u.names, name)
	}
}

// The endings of files that are no code.
var (
	documents = []string{".md", ".png", ".jpg", ".jpeg", ".gif", ".svg", ".pdf"}
	records   = []string{".txt", ".log", ".out", ".json", ".jsonl", ".csv", ".xml", ".html", ".pprof"}
)

func endsIn(file string, endings []string) bool {
	return slices.Contains(endings, strings.ToLower(path.Ext(file)))
}

// IsCode reports whether a file could be in a programming language, by its name.
func IsCode(file string) bool {
	return path.Ext(file) != "" && !endsIn(file, documents) && !endsIn(file, records)
}

// All returns the files that a program of all the days depends on.
func (s *Sources) All() []string { return slices.Clone(s.all()) }

// toolSettings matches the records that a build reads unasked.
var toolSettings = regexp.MustCompile(`^(CMake|package|deno\.|pom\.)|config`)

// withoutOutput leaves out documents, and the records at the top that no code names, such as a log of the runner's own.
func (s *Sources) withoutOutput() []string {
	unnamed := slices.DeleteFunc(slices.Clone(s.tree.Files), func(file string) bool {
		return path.Dir(file) != "." || !endsIn(file, records) || toolSettings.MatchString(file)
	})
	for _, file := range s.tree.Files {
		if len(unnamed) > 0 && (IsCode(file) || path.Ext(file) == "") {
			code := s.read(file)
			unnamed = slices.DeleteFunc(unnamed, func(record string) bool {
				return strings.Contains(code, record) || strings.Contains(code, "*"+path.Ext(record))
			})
		}
	}
	return slices.DeleteFunc(slices.Clone(s.tree.Files), func(file string) bool {
		return endsIn(file, documents) || slices.Contains(unnamed, file)
	})
}

// Of returns the files that one puzzle's programs depend on.
func (s *Sources) Of(puzzle string) []string {
	if s.units[puzzle] == nil { // its source is other days' too, and could import any of theirs
		return s.All()
	}
	needed := map[string]bool{"": true, puzzle: true}
	for queue := []*unit{s.units[puzzle]}; len(queue) > 0; queue = queue[1:] {
		words := queue[0].words()
		for key, other := range s.units {
			if !needed[key] && slices.ContainsFunc(other.names, func(name string) bool { return words[name] }) {
				needed[key], queue = true, append(queue, other)
			}
		}
	}
	return slices.DeleteFunc(s.All(), func(file string) bool { return !needed[s.owners[file]] })
}

// word matches what could be a name in an import. A bare number is one only in a path.
var word = regexp.MustCompile(`[\pL_][\pL\pN_]*(?:[- ]\d+)?|[/\\]\d+`)

func (s *Sources) wordsIn(files []string) map[string]bool {
	words := map[string]bool{}
	for _, file := range files {
		for _, found := range word.FindAllString(s.read(file), -1) {
			words[strings.TrimLeft(found, `/\`)] = true
		}
	}
	return words
}

// read returns a file's content, or nothing if it cannot be read or is longer than anyone writes.
func (s *Sources) read(file string) string {
	const longest = 256 << 10
	if info, err := os.Stat(s.tree.Abs(file)); err != nil || info.Size() > longest {
		return ""
	}
	content, _ := os.ReadFile(s.tree.Abs(file))
	return string(content)
}
