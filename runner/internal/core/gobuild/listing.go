package gobuild

import (
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/core/cache"
)

// A listing is what `go list` said of a build. The usual save changes nothing
// that it goes by, and asking again would add a sixth to the wait.
type listing struct {
	Graph   graph
	Stamps  []stamp.Stamp
	Headers map[string]string // of the Go files, by path
}

func newListing(g graph, stamps []stamp.Stamp, earlier listing) listing {
	l := listing{Graph: g, Stamps: stamps, Headers: map[string]string{}}
	for _, s := range stamps {
		if s.Kind != stamp.Content || filepath.Ext(s.Path) != ".go" {
			continue
		}
		// If the earlier listing held, every header in it is still right.
		if l.Headers[s.Path] = earlier.Headers[s.Path]; l.Headers[s.Path] == "" {
			l.Headers[s.Path] = header(s.Path)
		}
	}
	return l
}

// holds reports whether the go command would say the same again.
func (l listing) holds() bool {
	for _, s := range l.Stamps {
		if before := l.Headers[s.Path]; !s.Holds() && (before == "" || before != header(s.Path)) {
			return false
		}
	}
	return l.Graph != nil
}

// header returns a digest of a Go file's constraints, imports and embedded files, or "" if it cannot tell.
func header(path string) string {
	content, err := os.ReadFile(path)
	if err != nil {
		return ""
	}
	file, err := parser.ParseFile(token.NewFileSet(), path, content, parser.ImportsOnly)
	if err != nil {
		return ""
	}
	pieces := []string{string(content[:file.End()-file.FileStart])}
	for line := range strings.Lines(string(content)) {
		if strings.Contains(line, "go:embed") {
			pieces = append(pieces, line)
		}
	}
	return cache.Key(pieces...)
}
