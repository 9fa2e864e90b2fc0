package lexicon

import (
	_ "embed" // for english.bin
	"sync"
)

// english.bin is written by ../cmd/mkdict. NOTICE.md, beside it, holds the
// licences of its sources.
//
//go:embed english.bin
var english string

// English returns the embedded dictionary, which its first call opens.
var English = sync.OnceValue(Archive(english).Open)
