package registry

import (
	"reflect"
	"strings"
	"unicode"
	"unsafe"
)

// variable lies among the program's variables, wherever the linker puts those.
var variable byte

// isConstant reports whether a name stands in the program's source, and so
// cannot have come from an input. Every linker lays constants out between the
// code and the variables, while what a running program makes lies elsewhere.
func isConstant(name string) bool {
	// Single characters and small numbers come from tables, whatever chose them.
	if len(name) < 2 || !strings.ContainsFunc(name, unicode.IsLetter) {
		return false
	}
	at := uintptr(unsafe.Pointer(unsafe.StringData(name)))
	return reflect.ValueOf(isConstant).Pointer() < at && at < uintptr(unsafe.Pointer(&variable))
}
