package config

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"github.com/BurntSushi/toml"
)

// Format writes entries as a person would, with a blank line between them and only the keys that are set.
// The library's own encoder would turn each table of an entry into a section with a header.
func Format(entries ...Entry) string {
	var out strings.Builder
	for i, entry := range entries {
		if i > 0 {
			out.WriteString("\n")
		}
		out.WriteString("[[program]]\n")
		for field, value := range reflect.ValueOf(entry).Fields() {
			if !value.IsZero() {
				out.WriteString(assignment(field.Tag.Get("toml"), value.Interface()) + "\n")
			}
		}
	}
	return out.String()
}

// Line writes one of the entry's keys as [Format] does. A table takes a line for each of its fields.
// A key that is not set, or that no entry has, gives "".
func (p Entry) Line(key string) string {
	for field, value := range reflect.ValueOf(p).Fields() {
		if field.Tag.Get("toml") == key && !value.IsZero() {
			return assignment(key, value.Interface())
		}
	}
	return ""
}

func assignment(key string, value any) string {
	switch value := value.(type) {
	case map[string]string:
		return table(key, value)
	case *Pick:
		return key + " = " + value.literal()
	}
	return key + " = " + literal(value)
}

// literal writes a string, a number, a switch or a list of those.
func literal(value any) string {
	line, _ := toml.Marshal(map[string]any{"v": value}) // none of them can fail
	return strings.TrimSpace(strings.TrimPrefix(string(line), "v = "))
}

// table writes a table with dotted keys.
func table(key string, values map[string]string) string {
	if len(values) == 0 {
		return key + " = {}"
	}
	var lines []string
	for _, field := range slices.Sorted(maps.Keys(values)) {
		value := literal(values[field])
		if suitsBlock(values[field]) {
			value = "'''\n" + values[field] + "'''"
		}
		lines = append(lines, toml.Key{key, field}.String()+" = "+value)
	}
	return strings.Join(lines, "\n")
}

// suitsBlock reports whether a text has several lines, and can stand between triple quotes as it is.
func suitsBlock(text string) bool {
	needsEscape := func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }
	return strings.Count(text, "\n") > 2 && !strings.Contains(text, "'''") && !strings.ContainsFunc(text, needsEscape)
}

func (p *Pick) literal() string {
	fields := []string{"match = " + literal(p.Pattern)}
	if p.Nth != 0 {
		fields = append(fields, fmt.Sprint("nth = ", p.Nth))
	}
	if p.Stream != "" {
		fields = append(fields, "stream = "+literal(p.Stream))
	}
	if p.Guessed {
		fields = append(fields, "guessed = true")
	}
	if len(fields) == 1 {
		return literal(p.Pattern)
	}
	return "{ " + strings.Join(fields, ", ") + " }"
}
