// Package lazy puts off work that every command would otherwise pay for at start-up.
package lazy

import (
	"regexp"
	"sync"
)

// Regexp is a regular expression that is compiled when it is first asked for.
type Regexp func() *regexp.Regexp

// Compile is like [regexp.MustCompile], but later.
func Compile(source string) Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(source) })
}

// In reports whether the expression matches somewhere in a text. A nil one never does.
func (r Regexp) In(text string) bool { return r != nil && r().MatchString(text) }

// Groups returns the first group of each match in a text.
func (r Regexp) Groups(text string) (groups []string) {
	if r == nil {
		return nil
	}
	for _, match := range r().FindAllStringSubmatch(text, -1) {
		groups = append(groups, match[1])
	}
	return groups
}
