package config

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"

	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Entry is a [[program]] entry: how to run the stand-alone programs that solve some
// parts. A key that it leaves out is taken from a wider entry that covers the same part.
// Keys are written in the order of the fields.
type Entry struct {
	Selector string `toml:"selector"`
	Days     []int  `toml:"days"`
	Parts    []int  `toml:"parts"`

	Source  string            `toml:"source"`
	Build   []string          `toml:"build"`
	Command []string          `toml:"command"`
	Dir     string            `toml:"dir"`
	Env     map[string]string `toml:"env"`

	Input        string `toml:"input"`
	CompiledIn   *bool  `toml:"compiled-in"`
	FinalNewline *bool  `toml:"final-newline"`
	BlankLine    *bool  `toml:"final-blank-line"`
	CRLF         *bool  `toml:"crlf"`
	// InputInSource is the fingerprint of the one input that the program can answer, since it reads no other.
	InputInSource string `toml:"input-in-source"`

	Stream    wire.Stream `toml:"stream"`
	Answer    *Pick       `toml:"answer"`
	Answer1   *Pick       `toml:"answer1"`
	Answer2   *Pick       `toml:"answer2"`
	Answer3   *Pick       `toml:"answer3"`
	SelfTimed *bool       `toml:"self-timed"`

	Replace [][2]string       `toml:"replace"`
	Add     map[string]string `toml:"add"`

	Timeout OwnTimeout `toml:"timeout"`
	Reads   []string   `toml:"reads"`
	Network *bool      `toml:"network"`

	Skip    *bool `toml:"skip"`
	Pending *bool `toml:"pending"` // like Skip, but no narrower entry inherits it
}

// IsOn reports whether one of an entry's switches is set, and true.
func IsOn(key *bool) bool { return key != nil && *key }

// Stdin is the [Entry.Input] that names no file.
const Stdin = "stdin"

// Defaults returns an entry that spells out what leaving a key out means, where that is the same for every site.
func Defaults() Entry {
	return Entry{
		Build: []string{}, Command: []string{}, Dir: ".", Env: map[string]string{},
		Input: Stdin, CompiledIn: new(false), CRLF: new(false), Stream: wire.Stdout, SelfTimed: new(false),
		Replace: [][2]string{}, Add: map[string]string{}, Reads: []string{}, Network: new(false), Skip: new(false),
		BlankLine: new(false),
	}
}

// Rival is a [[rival]] entry: a program beside a part's main solver.
type Rival struct {
	Solver string `toml:"solver"`
	Entry
}

// Over returns the entry with the keys that it lacks taken from a wider one. A key written as [] or {} is not lacking.
func (p Entry) Over(wider Entry) Entry {
	wider.Selector, wider.Days, wider.Parts, wider.Pending = "", nil, nil, nil // each entry has its own
	wider.Env, wider.Add = maps.Clone(wider.Env), maps.Clone(wider.Add)
	if p.Answer != nil { // which stands for all parts
		wider.Answer1, wider.Answer2, wider.Answer3 = nil, nil, nil
	}
	return p.filled(wider, wider)
}

// Overriding returns the entry with the default spelled out for each key that it would take from a wider one.
func (p Entry) Overriding(wider Entry) Entry { return p.filled(wider, Defaults()) }

// filled returns the entry with each key that it lacks, and that a wider one has, taken from some values.
func (p Entry) filled(wider, values Entry) Entry {
	own, inherited, source := reflect.ValueOf(&p).Elem(), reflect.ValueOf(wider), reflect.ValueOf(values)
	for i := range own.NumField() {
		if own.Field(i).IsZero() && !inherited.Field(i).IsZero() {
			own.Field(i).Set(source.Field(i))
		}
	}
	return p
}

// Pick returns how a part's answer is found in the program's output.
func (p Entry) Pick(part int) wire.Pick {
	own := map[int]*Pick{1: p.Answer1, 2: p.Answer2, 3: p.Answer3}[part]
	pick := wire.Pick(*cmp.Or(own, p.Answer, &Pick{}))
	pick.Stream = cmp.Or(pick.Stream, p.Stream, wire.Stdout)
	return pick
}

// Pick is written as a pattern, or as a table with `match`, and `nth`, `stream` or `guessed`.
type Pick wire.Pick

// UnmarshalTOML implements [toml.Unmarshaler].
func (p *Pick) UnmarshalTOML(data any) error {
	const form = `write a pattern such as "Part 1: {answer}", ` +
		`or a table such as { match = "{number}", nth = 1, stream = "stderr" }`
	table, isTable := data.(map[string]any)
	if !isTable {
		table = map[string]any{"match": data}
	}
	for key, value := range table {
		text, isText := value.(string)
		switch number, isNumber := value.(int64); {
		case key == "match" && isText:
			p.Pattern = text
		case key == "stream" && isText:
			p.Stream = wire.Stream(text)
		case key == "guessed" && (value == true || value == false):
			p.Guessed = value == true
		case key == "nth" && isNumber && number != 0:
			p.Nth = int(number)
		case isTable:
			return fmt.Errorf("an answer cannot have %s = %v; %s", key, value, form)
		default:
			return errors.New(form)
		}
	}
	if p.Pattern == "" && p.Nth != 0 { // it counts the lines that are not blank
		p.Pattern = "{answer}"
	}
	return nil
}
