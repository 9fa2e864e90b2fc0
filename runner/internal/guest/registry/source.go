package registry

import (
	"fmt"
	"reflect"
	"runtime"
	"strings"

	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Source is the calls that led to a declaration, innermost first. They are
// resolved only when asked for, which keeps start-up cheap.
type Source []uintptr

// Caller returns the calls that led to its caller.
func Caller() Source {
	const deepest = 12
	calls := make(Source, deepest)
	return calls[:runtime.Callers(3, calls)] // past Callers, Caller and the function in package puzzle
}

// Package returns the import path of the package that holds the declaring call.
func (s Source) Package() string {
	frame, _ := runtime.CallersFrames(s).Next()
	return packageOf(frame.Function)
}

// Declaration returns the place of the call, and the package whose start-up made it.
func (s Source) Declaration() wire.Declaration {
	frames := runtime.CallersFrames(s)
	frame, more := frames.Next()
	d := wire.Declaration{Position: fmt.Sprintf("%s:%d", frame.File, frame.Line)}
	for more && d.Package == "" {
		called := frame.Function
		frame, more = frames.Next()
		if strings.HasPrefix(frame.Function, "runtime.doInit") {
			d.Package = packageOf(called)
		}
	}
	return d
}

// positionOf returns where a named function starts. It is empty for a closure,
// which may be an adapter that many solvers share.
func positionOf(function any) string {
	value := reflect.ValueOf(function)
	if !value.IsValid() || value.IsNil() {
		return ""
	}
	frames := runtime.CallersFrames([]uintptr{value.Pointer() + 1}) // as a return address would
	frame, more := frames.Next()
	for more { // it starts with an inlined call
		frame, more = frames.Next()
	}
	if strings.HasSuffix(strings.TrimRight(frame.Function, "0123456789."), ".func") {
		return ""
	}
	return fmt.Sprintf("%s:%d", frame.File, frame.Line)
}

func packageOf(function string) string {
	last := strings.LastIndexByte(function, '/') + 1
	name, _, _ := strings.Cut(function[last:], ".")
	return function[:last] + strings.ReplaceAll(name, "%2e", ".") // as the linker escapes it
}
