package disk

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
)

// CheckName says why a name cannot join others in a folder, if it cannot. A name
// that is among them already passes, so that what is stored stays usable.
func CheckName(name string, others []string) error {
	switch {
	case slices.Contains(others, name):
		return nil
	case isDevice(name):
		return fmt.Errorf("%q cannot be a name, since Windows reserves it for a device; choose another", name)
	case strings.HasSuffix(name, "."):
		return fmt.Errorf("%q cannot be a name, since Windows drops a final dot; choose another", name)
	}
	for _, other := range others {
		if strings.EqualFold(name, other) {
			return fmt.Errorf("%q differs from %q only in letter case, "+
				"so on macOS and Windows one would replace the other; choose another name", name, other)
		}
	}
	return nil
}

// CheckNameIn is [CheckName] against the entries of a folder, which need not exist.
func CheckNameIn(dir, name string) error {
	entries, _ := os.ReadDir(dir) // writing there reports any fault
	others := make([]string, len(entries))
	for i, entry := range entries {
		others[i] = entry.Name()
	}
	return CheckName(name, others)
}

// isDevice reports whether Windows takes a name for a device, as it does whatever follows a dot.
func isDevice(name string) bool {
	return regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d)(\.|$)`).MatchString(name)
}
