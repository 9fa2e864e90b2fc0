package program

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/core/language"
)

// The endings of files, by what they hold.
var (
	documents = []string{".md", ".png", ".jpg", ".jpeg", ".gif", ".svg", ".pdf"}
	records   = []string{".txt", ".log", ".out", ".json", ".jsonl", ".csv", ".xml", ".html", ".pprof", ".pgo"}
	// otherSources are of the languages and build tools that package language does not know.
	otherSources = []string{
		".c", ".clj", ".cs", ".dart", ".ex", ".exs", ".fs", ".hh", ".hs", ".java", ".jl", ".kt", ".lua", ".ml", ".nim",
		".php", ".pl", ".rb", ".s", ".scala", ".sh", ".swift", ".ts", ".zig",
		".a", ".cmake", ".gradle", ".lock", ".mod", ".pgo", ".so", ".sum", ".toml", ".work",
	}
)

// couldBeInput reports whether a file could be a puzzle's input, by its name. People give
// inputs any ending, so only source code and documents are taken not to be one.
func couldBeInput(file string) bool {
	name := filepath.Base(file)
	isOther := language.Of(name) != nil || endsIn(name, otherSources) || IsDocument(name)
	return !isOther || strings.Contains(name, "input")
}

func endsIn(file string, endings []string) bool {
	return slices.Contains(endings, strings.ToLower(path.Ext(file)))
}

// IsCode reports whether a file could be in a programming language, by its name.
func IsCode(file string) bool {
	return path.Ext(file) != "" && !endsIn(file, documents) && !endsIn(file, records)
}

// IsOutput reports whether a file of a tree could be where the runner's own output is saved, by its name and place.
func IsOutput(file string) bool { return path.Dir(file) == "." && endsIn(file, records) }

// IsDocument reports whether a file is for people to read, by its name.
func IsDocument(file string) bool { return endsIn(file, documents) }
