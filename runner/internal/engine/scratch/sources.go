package scratch

import (
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Sources tells which of a tree's files a day's programs depend on, in any language. That is
// all but documents and the files of other days, unless its own files name those days.
type Sources struct {
	tree     *Tree
	grounds  map[string][]string // by puzzle: the files and folders that hold its programs and no other's
	owners   map[string]string   // by file: its puzzle
	mentions func(puzzle string) []string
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
	s := &Sources{tree: tree, grounds: map[string][]string{}, owners: map[string]string{}}
	for _, file := range tree.Files {
		var ground string
		for place := file; place != "."; place = path.Dir(place) {
			if len(puzzlesIn[place]) == 1 {
				ground = place
			}
		}
		for puzzle := range puzzlesIn[ground] {
			s.owners[file] = puzzle
			if !slices.Contains(s.grounds[puzzle], ground) {
				s.grounds[puzzle] = append(s.grounds[puzzle], ground)
			}
		}
	}
	var known sync.Map
	s.mentions = func(puzzle string) []string {
		find, _ := known.LoadOrStore(puzzle, sync.OnceValue(func() []string { return s.namedBy(puzzle) }))
		return find.(func() []string)()
	}
	return s
}

var documents = []string{".md", ".png", ".jpg", ".jpeg", ".gif", ".svg", ".pdf"}

// All returns the files that a program of all the days depends on.
func (s *Sources) All() []string {
	return slices.DeleteFunc(slices.Clone(s.tree.Files), func(file string) bool { return slices.Contains(documents, strings.ToLower(path.Ext(file))) })
}

// Of returns the files that one puzzle's programs depend on.
func (s *Sources) Of(puzzle string) []string {
	needed := []string{"", puzzle}
	for i := 1; i < len(needed); i++ {
		for _, other := range s.mentions(needed[i]) {
			if !slices.Contains(needed, other) {
				needed = append(needed, other)
			}
		}
	}
	return slices.DeleteFunc(s.All(), func(file string) bool { return !slices.Contains(needed, s.owners[file]) })
}

// word matches what could be a name in an import. A bare number is one only in a path.
var word = regexp.MustCompile(`[\pL_][\pL\pN_]*(?:[- ]\d+)?|[/\\]\d+`)

// namedBy returns the puzzles whose files or folders one puzzle's files name, as when it imports an earlier day's code.
func (s *Sources) namedBy(puzzle string) []string {
	const longestSource = 256 << 10
	words := map[string]bool{}
	for file, owner := range s.owners {
		if owner != puzzle || path.Ext(file) == ".txt" || path.Ext(file) == "" {
			continue
		}
		if content, _ := os.ReadFile(s.tree.Abs(file)); len(content) <= longestSource { // what cannot be read names nothing
			for _, found := range word.FindAllString(string(content), -1) {
				words[strings.TrimLeft(found, `/\`)] = true
			}
		}
	}
	return slices.DeleteFunc(slices.Collect(maps.Keys(s.grounds)), func(other string) bool {
		return !slices.ContainsFunc(s.grounds[other], func(ground string) bool {
			return words[strings.TrimLeft(word.FindString("/"+path.Base(ground)), "/")]
		})
	})
}
