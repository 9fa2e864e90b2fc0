// Package scaffold writes the files that start a puzzle or a module, and keeps a
// module's framework up to date. It never overwrites what the user wrote.
package scaffold

import (
	"embed"
	"strings"
	"text/template"
)

//go:embed templates
var templates embed.FS

// builtIn returns the text of one of the templates.
func builtIn(name string) string {
	text, err := templates.ReadFile("templates/" + name + ".tmpl")
	if err != nil {
		panic(err) // it is built in
	}
	return string(text)
}

// render fills in a template. Its name is for errors.
func render(name, text string, data any) (string, error) {
	var filled strings.Builder
	parsed, err := template.New(name).Parse(text)
	if err == nil {
		err = parsed.Execute(&filled, data)
	}
	return filled.String(), err
}
