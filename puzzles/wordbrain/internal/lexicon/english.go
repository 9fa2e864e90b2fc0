package lexicon

import _ "embed" // for english.bin

// english.bin is written by ../cmd/mkdict. NOTICE.md, beside it, holds the
// licences of its sources.
//
//go:embed english.bin
var english string

// English returns the embedded dictionary.
func English() Archive { return Archive(english) }
