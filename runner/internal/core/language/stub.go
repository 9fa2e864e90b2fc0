package language

import (
	"embed"
	"strings"
	"text/template"
)

//go:embed stubs
var stubs embed.FS

// A Stub says how a new program takes its input and prints its answers.
type Stub struct {
	Subject string // what its first comment says that it solves
	Parts   []StubPart

	InputFile   string // empty for standard input
	InputLast   bool   // the last argument names the file instead
	FilePerPart bool   // each part reads a file of its own, and is passed over if that is not there
}

// A StubPart is one of the parts that a new program is to solve.
type StubPart struct {
	Number    int
	Label     string // printed before its answer
	InputFile string
}

// Source writes a stub in the language.
func (l *Language) Source(stub Stub) (string, error) {
	var source strings.Builder
	parsed, err := template.ParseFS(stubs, "stubs/"+l.Name+".tmpl")
	if err == nil {
		err = parsed.Execute(&source, stub)
	}
	return source.String(), err
}
