package scaffold

import (
	"errors"
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"strings"
	"text/template"

	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/gobuild"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// ownTemplate is the file by which a workspace shapes its new puzzles. Its last
// ending but one is that of the file that it makes.
const ownTemplate = gobuild.PuzzlesDir + "/template.go.tmpl"

// stub returns the puzzle's Go file, from the workspace's own template if it has one.
func (p Puzzle) stub(ws *workspace.Workspace) (string, error) {
	data := struct {
		Puzzle
		Framework string
	}{p, gobuild.Framework()}
	stored, err := ws.Read(ownTemplate)
	if errors.Is(err, fs.ErrNotExist) {
		return render("puzzle.go", data)
	} else if err != nil {
		return "", err
	}

	var filled strings.Builder
	parsed, err := template.New(ownTemplate).Parse(text.Clean(stored) + "\n")
	if err == nil {
		err = parsed.Execute(&filled, data)
	}
	if err != nil {
		return "", fmt.Errorf("%w\nit can use .Name, .Package, .Subject, .Site, .Year, .Day, .Parts and .Framework",
			err)
	}
	if _, err := parser.ParseFile(token.NewFileSet(), p.Source(), filled.String(), 0); err != nil {
		return "", fmt.Errorf("%s does not give a Go file: %w; correct it, or remove it", ownTemplate, err)
	}
	return filled.String(), nil
}
