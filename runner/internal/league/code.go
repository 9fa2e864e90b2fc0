package league

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io/fs"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/program"
)

// code is what has been read of a member's files, to tell which days have changed.
type code struct {
	digests map[string]string // by file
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
		pieces, files = append(pieces, string(written)), m.programFiles()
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
			case found.IsDir() && (found.Name()[0] == '.' || found.Name() == "testdata" ||
				len(stamp.Names(stamp.Sources, file)) > 0):
				return fs.SkipDir
			case !found.IsDir() && found.Name()[0] != '.' && !strings.HasSuffix(file, "_test.go") &&
				filepath.Ext(file) != ".md":
				files = append(files, below)
			}
			return nil
		})
	}
	return files
}

// programFiles returns the files that a member's programs may depend on, which is any in their copy.
func (m *Member) programFiles() []string {
	tree, _ := m.suite.Tree() // the survey has had it
	return tree.Files
}

func digest(pieces ...string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", pieces))
	return hex.EncodeToString(sum[:8])
}
