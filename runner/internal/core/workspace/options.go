package workspace

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"example.com/puzzlerunner/runner/internal/core/config"
)

// Options is what a case's .toml file holds.
type Options struct {
	Input   string            `toml:"input,omitempty"`
	Parts   []int             `toml:"parts,omitempty"`
	Timeout config.OwnTimeout `toml:"timeout,omitzero"`
	Params  map[string]Value  `toml:"params,omitempty"`
}

// Value is a parameter's setting as text, whichever TOML type it was written in.
type Value string

// UnmarshalTOML implements [toml.Unmarshaler].
func (v *Value) UnmarshalTOML(data any) error {
	switch data := data.(type) {
	case string, int64, bool:
		*v = Value(fmt.Sprint(data))
	case float64:
		*v = Value(strconv.FormatFloat(data, 'f', -1, 64))
	default:
		return errors.New("a parameter is a string, a number, true or false")
	}
	return nil
}

// MarshalTOML implements [toml.Marshaler]. It writes a value as a person would.
func (v Value) MarshalTOML() ([]byte, error) {
	if n, err := strconv.Atoi(string(v)); err == nil && strconv.Itoa(n) == string(v) || v == "true" || v == "false" {
		return []byte(v), nil
	}
	return toml.Marshal(string(v))
}

func (c *Case) readOptions() error {
	if len(c.options) == 0 {
		return nil
	}
	stored, err := c.ws.readCopies(c.options)
	if err != nil {
		return err
	}
	options, err := parseOptions(stored.Text)
	if err != nil {
		return fmt.Errorf("%s: %w", c.options[0], err)
	}
	c.Options = options
	return nil
}

func parseOptions(stored string) (Options, error) {
	var options Options
	meta, err := config.DecodeTOML(stored, &options)
	if err != nil {
		return Options{}, err
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return Options{}, fmt.Errorf(
			"unknown key %q; a case has `input`, `parts` and `timeout`, and parameters under [params]",
			unknown[0].String())
	}
	if meta.IsDefined("params") && options.Params == nil {
		return Options{}, errors.New("params must be a table: write [params], then a line for each")
	}
	return options, nil
}

// formatOptions returns the content of a .toml file, unless it could not be read back.
func formatOptions(options Options) (string, error) {
	var stored strings.Builder
	encoder := toml.NewEncoder(&stored)
	encoder.Indent = ""
	if err := encoder.Encode(options); err != nil {
		return "", err
	}
	if _, err := parseOptions(stored.String()); err != nil {
		return "", fmt.Errorf("cannot store the case's parameters: %w", err)
	}
	return stored.String(), nil
}
