package report

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/term"
)

// maxMessage is the most characters in an annotation, which stands between the lines of a diff.
const maxMessage = 4096

// Annotate marks a failure at a place in the source, or on the job as a whole if that is unknown.
// It writes to standard error, which Actions reads too, so that standard output stays data.
func (j Job) Annotate(at catalog.Location, title, message string) {
	if j.Running {
		fmt.Fprintln(os.Stderr, j.annotation(at, title, message)+j.countAnnotation())
	}
}

// maxAnnotations is how many errors Actions keeps of a step. It drops the rest without a word.
const maxAnnotations = 10

// countAnnotation returns a further line for the first error that Actions drops. Notices have a limit of their own.
func (j Job) countAnnotation() string {
	if j.annotated.Add(1) != maxAnnotations+1 {
		return ""
	}
	return fmt.Sprintf("\n::notice title=More failures::Only the first %d are marked. The log has all.", maxAnnotations)
}

func (j Job) annotation(at catalog.Location, title, message string) string {
	data := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A").Replace
	property := func(text string) string { return strings.NewReplacer(":", "%3A", ",", "%2C").Replace(data(text)) }
	var place string
	if at.File != "" {
		place = "file=" + property(j.inRepository(at.File)) + ","
	}
	if at.Line > 0 {
		place += fmt.Sprintf("line=%d,", at.Line)
	}
	// Actions repeats the message in the log, where its lines could pass for the log's own marks.
	message = fmt.Sprintf("%.*s", maxMessage, j.Defuse(term.Safe(strings.TrimRight(message, "\n"))))
	return "::error " + place + "title=" + property(j.Defuse(term.Safe(title))) + "::" + data(message)
}

// inRepository returns a file's path from the top of the repository, which may lie above the workspace or below
// the job's folder.
func (j Job) inRepository(file string) string {
	resolved := func(path string) string {
		target, _ := filepath.EvalSymlinks(path) // one that is not there stays as it is
		return cmp.Or(target, path)
	}
	file, checkout := resolved(file), resolved(j.checkout)
	var top string
	for dir := file; dir != checkout && dir != filepath.Dir(dir); {
		dir = filepath.Dir(dir)
		_, err := os.Lstat(filepath.Join(dir, ".git"))
		if isTop := err == nil; isTop && dir == checkout || top == "" && (isTop || dir == checkout) {
			top = dir
		}
	}
	below, err := filepath.Rel(top, file)
	if err != nil {
		return human.Path(file)
	}
	return filepath.ToSlash(below)
}
