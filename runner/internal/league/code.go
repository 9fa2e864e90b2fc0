package league

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/language/naming"
	"example.com/puzzlerunner/runner/internal/core/program"
)

// code is what has been read of a member's files, to tell which days have changed.
type code struct {
	digests map[string]string // by file
	bySite  map[string]*datedCode
}

// datedCode is a member's files by their days, as one site's names are read.
type datedCode struct {
	dated   map[string][]string
	sources *program.Sources
}

// digestOf identifies all that a solution's answers and time depend on, on the member's side.
func (m *Member) digestOf(s *solution) string {
	var pieces, files []string
	if s.solver != nil {
		pieces, files = []string{m.suite.GoVersion()}, m.goFiles(s.part.Puzzle)
	} else {
		covering, _ := program.Covering(m.entries, s.part)
		written, _ := json.Marshal(covering) // it holds only text, numbers and lists
		tools := slices.Concat(covering.Build, covering.Command, []string{""})[:1]
		if s.day != nil {
			for _, p := range s.day.Programs {
				tools = append(tools, p.Tool())
			}
		}
		for _, tool := range tools { // installing one may mend a day
			found, _ := exec.LookPath(tool)
			pieces = append(pieces, found)
		}
		pieces, files = append(pieces, string(written)), m.programFiles(s.part.Puzzle, program.Placeholders(s.part).Replace(covering.Source))
	}
	if m.code.digests == nil {
		m.code.digests = map[string]string{}
	}
	for _, file := range files {
		if _, read := m.code.digests[file]; !read {
			m.code.digests[file] = stamp.Take(stamp.Content, filepath.Join(m.root(), file)).Digest
		}
		pieces = append(pieces, file, m.code.digests[file])
	}
	return digest(pieces...)
}

// goFiles returns the files of a puzzle's packages, with any that they could embed.
func (m *Member) goFiles(puzzle *catalog.Puzzle) []string {
	files := []string{"go.mod", "go.sum"}
	for _, dir := range m.suite.GoFolders(puzzle.Name) {
		_ = filepath.WalkDir(dir, func(file string, found fs.DirEntry, err error) error {
			if err != nil {
				return fs.SkipDir // what cannot be read is not built either
			}
			switch below, _ := filepath.Rel(m.root(), file); {
			case file == dir:
			case found.IsDir() && (found.Name()[0] == '.' || found.Name() == "testdata" || len(stamp.Names(stamp.Sources, file)) > 0):
				return fs.SkipDir
			case !found.IsDir() && found.Name()[0] != '.' && !strings.HasSuffix(file, "_test.go") && filepath.Ext(file) != ".md":
				files = append(files, below)
			}
			return nil
		})
	}
	return files
}

// programFiles returns the files that a day's programs may depend on: its own, those that all days share, and any that an entry names.
func (m *Member) programFiles(puzzle *catalog.Puzzle, source string) (files []string) {
	tree, _ := m.suite.Tree() // the survey has had it
	key := func(year, day int) string { return fmt.Sprint(year, "/", day) }
	if m.code.bySite == nil {
		m.code.bySite = map[string]*datedCode{}
	}
	c := m.code.bySite[puzzle.Site]
	if c == nil {
		c = &datedCode{dated: map[string][]string{}}
		reader := naming.NewReader(tree.Files).At(puzzle.Date().Calendar())
		for _, file := range tree.Files {
			if date := reader.Date(file); date.Day > 0 {
				c.dated[key(date.Year, date.Day)] = append(c.dated[key(date.Year, date.Day)], file)
			}
		}
		c.sources, m.code.bySite[puzzle.Site] = program.NewSources(tree, c.dated), c
	}
	for _, day := range []string{key(puzzle.Year, puzzle.Day), key(0, puzzle.Day)} {
		if c.dated[day] != nil {
			files = append(files, c.sources.Of(day)...)
		}
	}
	if files == nil {
		return c.sources.All()
	}
	named, _ := fs.Glob(os.DirFS(m.root()), path.Clean(source)) // a malformed pattern matches nothing
	for _, file := range tree.Files {
		if source != "" && program.IsCode(file) && slices.ContainsFunc(named, func(place string) bool { return program.Within(file, place) }) {
			files = append(files, file)
		}
	}
	slices.Sort(files)
	return slices.Compact(files)
}

func digest(pieces ...string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", pieces))
	return hex.EncodeToString(sum[:8])
}
