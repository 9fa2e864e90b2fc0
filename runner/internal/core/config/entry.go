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

// Over returns the entry with the keys that it lacks taken from a wider one.
func (p Entry) Over(wider Entry) Entry {
	if p.Answer == nil { // which otherwise stands for all parts
		p.Answer = wider.Answer
		p.Answer1 = cmp.Or(p.Answer1, wider.Answer1)
		p.Answer2 = cmp.Or(p.Answer2, wider.Answer2)
		p.Answer3 = cmp.Or(p.Answer3, wider.Answer3)
	}
	p.Source = cmp.Or(p.Source, wider.Source)
	p.Build = listOr(p.Build, wider.Build)
	p.Command = listOr(p.Command, wider.Command)
	p.Dir = cmp.Or(p.Dir, wider.Dir)
	p.Env = tableOr(p.Env, wider.Env)
	p.Input = cmp.Or(p.Input, wider.Input)
	p.CompiledIn = cmp.Or(p.CompiledIn, wider.CompiledIn)
	p.FinalNewline = cmp.Or(p.FinalNewline, wider.FinalNewline)
	p.InputInSource = cmp.Or(p.InputInSource, wider.InputInSource)
	p.BlankLine = cmp.Or(p.BlankLine, wider.BlankLine)
	p.CRLF = cmp.Or(p.CRLF, wider.CRLF)
	p.Stream = cmp.Or(p.Stream, wider.Stream)
	p.SelfTimed = cmp.Or(p.SelfTimed, wider.SelfTimed)
	p.Replace = listOr(p.Replace, wider.Replace)
	p.Add = tableOr(p.Add, wider.Add)
	p.Timeout = cmp.Or(p.Timeout, wider.Timeout)
	p.Reads = listOr(p.Reads, wider.Reads)
	p.Network = cmp.Or(p.Network, wider.Network)
	p.Skip = cmp.Or(p.Skip, wider.Skip)
	return p
}

// Overriding returns the entry with the default spelled out for each key that it would take from a wider one.
func (p Entry) Overriding(wider Entry) Entry {
	own, inherited, defaults := reflect.ValueOf(&p).Elem(), reflect.ValueOf(wider), reflect.ValueOf(Defaults())
	for i := range own.NumField() {
		if own.Field(i).IsZero() && !inherited.Field(i).IsZero() {
			own.Field(i).Set(defaults.Field(i))
		}
	}
	return p
}

// listOr tells a list that was left out from one that was written as [].
func listOr[T any](own, wider []T) []T {
	if own == nil {
		return wider
	}
	return own
}

func tableOr(own, wider map[string]string) map[string]string {
	if own == nil {
		return maps.Clone(wider)
	}
	return own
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
