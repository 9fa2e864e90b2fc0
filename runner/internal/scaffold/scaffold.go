// Package scaffold writes the files that start a puzzle or a module, and keeps a
// module's framework up to date. It never overwrites what the user wrote.
package scaffold

import (
	"embed"
	"errors"
	"io/fs"
	"path/filepath"
	"strings"
	"text/template"

	"example.com/puzzlerunner/runner/internal/base/disk"
)

//go:embed templates
var templates embed.FS

// Outcome lists files by what became of them, as paths from the workspace's top.
type Outcome struct {
	Created, Updated, Kept []string
}

// create writes a file from a template, unless the file is there.
func (o *Outcome) create(root, file, templateName string, data any) error {
	content, err := render(templateName, data)
	if err != nil {
		return err
	}
	return o.put(root, file, content)
}

// render fills in one of the built-in templates.
func render(templateName string, data any) (string, error) {
	var content strings.Builder
	parsed, err := template.ParseFS(templates, "templates/"+templateName+".tmpl")
	if err == nil {
		err = parsed.Execute(&content, data)
	}
	return content.String(), err
}

// put writes a file, unless it is there.
func (o *Outcome) put(root, file, content string) error {
	err := disk.Create(filepath.Join(root, file), content, disk.Public)
	if errors.Is(err, fs.ErrExist) {
		o.Kept = append(o.Kept, file)
		return nil
	} else if err == nil {
		o.Created = append(o.Created, file)
	}
	return err
}
