package wire

import (
	"fmt"
	"strconv"
	"strings"
)

// CheckName says why a name cannot be that of a part, solver or parameter, if
// it cannot. Such names must be safe in a file name, a URL and a shell.
func CheckName(name string) error {
	const maxLength = 100
	const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
	startsWell := name != "" && strings.Contains(letters, name[:1])
	if !startsWell || len(name) > maxLength || strings.Trim(name, letters+"-_.") != "" {
		return fmt.Errorf("%q cannot be a name: use up to %d letters, digits, '-', '_' and '.', "+
			"starting with a letter or digit", name, maxLength)
	}
	return nil
}

// SplitPart returns a part's puzzle and its number. A part without a final
// "-part<N>" is its puzzle's part 1.
func SplitPart(part string) (puzzle string, number int) {
	const suffix = "-part"
	if i := strings.LastIndex(part, suffix); i > 0 {
		if n, err := strconv.ParseUint(part[i+len(suffix):], 10, 16); err == nil {
			return part[:i], int(n)
		}
	}
	return part, 1
}
