// Package registry holds what puzzle packages declare while the program
// starts. Package puzzle writes to it, and the runner reads it.
package registry

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"strings"
)

// Main is the name of each part's main solver.
const Main = "main"

// Default is the registry that package puzzle writes to.
var Default Registry

// Registry is a list of declarations, in the order they were made.
type Registry struct {
	Solvers []*Solver
	Params  []*Param
	Abouts  []*About
}

// Solver is one implementation of a part.
type Solver struct {
	Part, Name string
	Source     Source
	// Bind readies the solver for any number of solves of one call.
	Bind func(*Call) Bound
	// Fault says why the solver cannot be used, if it cannot.
	Fault string
}

// Bound is a solver tied to a call. Solve keeps the answer in its own type, so
// that it allocates nothing; Answer boxes it, off the clock.
type Bound struct {
	Solve  func() error
	Answer func() any
}

// Kind is the type of a parameter, as users are told it.
type Kind string

// The kinds of parameter.
const (
	Int    Kind = "int"
	Float  Kind = "float"
	Bool   Kind = "bool"
	String Kind = "string"
	File   Kind = "file"
)

// Param is a parameter that a puzzle declares.
type Param struct {
	Puzzle  string   `json:"-"`
	Name    string   `json:"name"`
	Kind    Kind     `json:"type"`
	Default string   `json:"default"`
	Choices []string `json:"choices,omitempty"`
	Help    string   `json:"help"`
	Source  Source   `json:"-"`
	// Parse turns a setting into the value that the solver gets.
	Parse func(Arg) (any, error) `json:"-"`
}

// Arg is a parameter's setting, as the user wrote it.
type Arg struct {
	Name, Value string
	Path, File  string // a file parameter's place on disk, and its content as stored
}

// About describes a puzzle.
type About struct {
	Puzzle    string
	Title     string
	Year, Day int
	Generate  func(rng *rand.Rand, size int) string
	MaxSize   int
	Source    Source
}

// Source is the place of a declaration. It is resolved only when shown,
// which keeps start-up cheap.
type Source uintptr

// Caller returns the place from which its caller was called.
func Caller() Source {
	var pc [1]uintptr
	runtime.Callers(3, pc[:]) // past Callers, Caller and the function in package puzzle
	return Source(pc[0])
}

func (s Source) frame() runtime.Frame {
	frame, _ := runtime.CallersFrames([]uintptr{uintptr(s)}).Next()
	return frame
}

func (s Source) String() string {
	frame := s.frame()
	return fmt.Sprintf("%s:%d", frame.File, frame.Line)
}

// Dir returns the folder that the declaring package was built from.
func (s Source) Dir() string { return filepath.Dir(s.frame().File) }

// Package returns the import path of the declaring package.
func (s Source) Package() string {
	function := s.frame().Function
	last := strings.LastIndexByte(function, '/') + 1
	name, _, _ := strings.Cut(function[last:], ".")
	return function[:last] + strings.ReplaceAll(name, "%2e", ".") // as the linker escapes it
}

// Solver returns the named solver of a part, or nil.
func (r *Registry) Solver(part, name string) *Solver {
	for _, s := range r.Solvers {
		if s.Part == part && s.Name == name {
			return s
		}
	}
	return nil
}

// Param returns the named parameter of a puzzle, or nil.
func (r *Registry) Param(puzzle, name string) *Param {
	for _, p := range r.Params {
		if p.Puzzle == puzzle && p.Name == name {
			return p
		}
	}
	return nil
}

// Sources returns the place of every declaration.
func (r *Registry) Sources() []Source {
	var sources []Source
	for _, s := range r.Solvers {
		sources = append(sources, s.Source)
	}
	for _, p := range r.Params {
		sources = append(sources, p.Source)
	}
	for _, a := range r.Abouts {
		sources = append(sources, a.Source)
	}
	return sources
}
