package program

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/language"
)

// edits are the files that an entry changes or adds, by their paths in the tree, with their content.
type edits map[string]string

// topMark stands for {top} in edits until it is known which copy they are for. No source holds it.
const topMark = "\x00top\x00"

// editsOf applies a program's `add` and `replace` to a tree.
func editsOf(p *catalog.Program, tree *Tree) (edits, error) {
	all := edits{}
	for name, content := range p.Add {
		all[name] = strings.ReplaceAll(content, "{top}", topMark)
	}
	isSource := func(name string) bool { return Within(name, cmp.Or(p.Source, ".")) }
	isCode := func(name string) bool { return language.Of(name) != nil }
	for _, pair := range p.Replace {
		old, replacement := pair[0], strings.ReplaceAll(pair[1], "{top}", topMark)
		switch isPath := replacement != pair[1]; {
		case all.replace(tree, isSource, old, replacement):
		case isPath: // it may be in what the days share, and need not be in every day that an entry covers
			all.replace(tree, isCode, old, replacement)
		default:
			return nil, fmt.Errorf("%s does not have the text %.80q; correct `replace` in runner.toml", p.Source, old)
		}
	}
	return all, nil
}

var toLF, toCRLF = strings.NewReplacer("\r\n", "\n"), strings.NewReplacer("\r\n", "\r\n", "\n", "\r\n")

// replace swaps a text in some files of a tree, and reports whether any has it.
// Its lines may end in either way, since git changes that from one system to another.
func (e edits) replace(tree *Tree, among func(name string) bool, old, replacement string) (found bool) {
	for _, name := range tree.Files {
		if !among(name) {
			continue
		}
		stored, _ := os.ReadFile(tree.Abs(name)) // what cannot be read holds nothing to replace
		content := cmp.Or(e[name], string(stored))
		for _, spelled := range []string{old, toLF.Replace(old), toCRLF.Replace(old)} {
			if strings.Contains(content, spelled) {
				e[name], found = strings.ReplaceAll(content, spelled, replacement), true
				break
			}
		}
	}
	return found
}

// in returns the edits as files of a copy.
func (e edits) in(c *workCopy) map[string]file {
	files := map[string]file{}
	for name, content := range e {
		files[c.In(name)] = file{text: strings.ReplaceAll(content, topMark, filepath.ToSlash(c.Top))}
	}
	return files
}
