package suite

import (
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/cache"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/program"
)

// programCode is the code that a puzzle's programs may use: their own sources, those of other
// puzzles that these name, as an import does, and all that lies in no program's source.
type programCode struct {
	digest string
	unused []string // the other sources
}

// readPrograms returns the code of each puzzle's programs, or nil if that cannot be listed.
func (s *Suite) readPrograms() map[string]programCode {
	tree, err := s.Tree()
	if err != nil {
		return nil
	}
	own := s.Catalog.ProgramSources()
	sources := slices.Compact(slices.Sorted(slices.Values(slices.Concat(slices.Collect(maps.Values(own))...))))
	digests, texts := map[string]string{}, map[string]string{} // by source, and "" for none
	for _, file := range subset.Where(tree.Files, program.IsCode) {
		holders := subset.Where(sources, func(source string) bool { return program.Within(file, source) })
		if holders == nil {
			digests[""] = cache.Key(digests[""], file, s.Workspace.Stamp(file).Digest)
		}
		for _, source := range holders {
			text, _ := disk.ReadFile(tree.Abs(file)) // what cannot be read is not run either
			digests[source] = cache.Key(digests[source], file, string(text))
			texts[source] += string(text) + "\n"
		}
	}
	names, words := map[string][]string{}, map[string][]string{}
	for _, source := range sources {
		names[source] = wordsIn("/" + strings.TrimSuffix(source, path.Ext(source)))
		words[source] = append(wordsIn(texts[source]), names[source]...) // a path may start from its own
	}

	all := map[string]programCode{}
	for _, puzzle := range catalog.Puzzles(s.Catalog.Parts) {
		code, said := programCode{digest: digests[""], unused: slices.Clone(sources)}, map[string]bool{}
		isUsed := func(source string) bool {
			isUnsaid := func(word string) bool { return !said[word] }
			return slices.Contains(own[puzzle.Name], source) || !slices.ContainsFunc(names[source], isUnsaid)
		}
		for at := slices.IndexFunc(code.unused, isUsed); at >= 0; at = slices.IndexFunc(code.unused, isUsed) {
			for _, word := range words[code.unused[at]] {
				said[word] = true
			}
			code.digest = cache.Key(code.digest, digests[code.unused[at]])
			code.unused = slices.Delete(code.unused, at, at+1)
		}
		all[puzzle.Name] = code
	}
	return all
}

// wordsIn returns the words by which a text could name a path, spelled alike whatever the language's custom.
// A number is a word only after a slash, a quote or a hyphen, since code is full of others.
func wordsIn(text string) (words []string) {
	text = strings.NewReplacer("_", "", "/", " /", `"`, " /", "'", " /", "-", " /").Replace(strings.ToLower(text))
	isBreak := func(r rune) bool { return r != '/' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for word := range strings.FieldsFuncSeq(text, isBreak) {
		if word != "/" && strings.Trim(word, "0123456789") != "" {
			words = append(words, strings.TrimPrefix(word, "/"))
		}
	}
	return subset.Distinct(words)
}
