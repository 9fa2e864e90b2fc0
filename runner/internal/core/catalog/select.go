package catalog

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/base/usage"
	"example.com/puzzlerunner/runner/internal/core/event"
)

// Select returns the parts that any of the selectors names, or all parts if
// there is no selector.
func (c *Catalog) Select(selectors ...string) ([]*Part, error) {
	if len(selectors) == 0 {
		return c.Parts, nil
	}
	chosen := map[*Part]bool{}
	for _, selector := range selectors {
		parts := c.Match(selector)
		if len(parts) == 0 {
			return nil, &UnknownError{Selector: selector, Names: c.Names(), Hint: c.otherSiteHint(selector)}
		}
		for _, part := range parts {
			chosen[part] = true
		}
	}
	return subset.Where(c.Parts, func(p *Part) bool { return chosen[p] }), nil
}

// otherSiteHint offers a date that selects nothing as that of a site which has it, or else returns "".
func (c *Catalog) otherSiteHint(selector string) string {
	date, isDate := event.Parse(selector)
	for _, part := range c.Parts {
		if date.Site = part.Puzzle.Date().Site; isDate && date.Covers(part.Puzzle.Date()) {
			return fmt.Sprintf("did you mean %q?", date)
		}
	}
	return ""
}

// SelectCommon is like [Catalog.Select] among parts that are known by their common names.
// A selector may also name them as this catalog does.
func (c *Catalog) SelectCommon(common []string, selectors ...string) ([]*Part, error) {
	all := new(Catalog).Of(common...)
	var spelled []string
	for _, selector := range selectors {
		before := len(spelled)
		for _, part := range slices.Concat(c.Match(selector), all.Match(selector)) {
			if all.Part(part.CommonName()) != nil {
				spelled = append(spelled, part.CommonName())
			}
		}
		if len(spelled) == before {
			return nil, &UnknownError{
				Selector: selector, Hint: usage.Suggest(selector, all.Names(), "no member of the league has it"),
			}
		}
	}
	return all.Select(spelled...)
}

// Match returns the parts that a selector names. It tries each kind of selector in turn, so that an exact name wins.
func (c *Catalog) Match(selector string) []*Part {
	date, _ := event.Parse(selector)
	for _, matches := range []func(*Part) bool{
		func(p *Part) bool { return p.Name == selector },
		func(p *Part) bool { return p.Puzzle.Name == selector },
		func(p *Part) bool { return date.Covers(p.Puzzle.Date()) },
		func(p *Part) bool { return Match(selector, p.Name) || Match(selector, p.Puzzle.Name) },
	} {
		if parts := subset.Where(c.Parts, matches); len(parts) > 0 {
			return parts
		}
	}
	return nil
}

// Names returns the names of all puzzles and parts.
func (c *Catalog) Names() []string {
	var names []string
	for _, part := range c.Parts {
		names = append(names, part.Puzzle.Name, part.Name)
	}
	slices.SortFunc(names, Compare)
	return slices.Compact(names)
}

// Match reports whether a name equals a pattern or matches it as a glob.
func Match(pattern, name string) bool {
	matched, _ := path.Match(pattern, name) // a malformed glob matches nothing
	return matched || pattern == name
}

// MatchAny reports whether a name matches one of the patterns. With no pattern, any name does.
func MatchAny(patterns []string, name string) bool {
	return len(patterns) == 0 || slices.ContainsFunc(patterns, func(pattern string) bool {
		return Match(pattern, name)
	})
}

// UnknownError reports a selector that names no part. It is a usage error.
type UnknownError struct {
	Selector string
	Names    []string // what the user may have meant
	Hint     string   // stands in for a guess among Names
}

func (e *UnknownError) Error() string {
	hint := cmp.Or(e.Hint, usage.Suggest(e.Selector, e.Names, "`runner list` shows them all"))
	return fmt.Sprintf("no part matches %q; %s", e.Selector, hint)
}

func (e *UnknownError) Unwrap() error { return usage.Err }
