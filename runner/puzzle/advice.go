package puzzle

import (
	"strconv"
	"strings"

	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// Mention names the parameter in an error, a warning, an explanation or a
// [Headline]. A terminal shows the flag, such as "--param effort", and the web
// page a link to the parameter's field.
func (p *Parameter[T]) Mention() string {
	if p.declared.Kind == wire.File {
		return wire.ParamFlag + " " + p.declared.Name + "=FILE"
	}
	return wire.ParamFlag + " " + p.declared.Name
}

// Suggest is like [Parameter.Mention], with a value to try. A terminal shows
// "--param effort=4", and the web page a button that sets the field and solves again.
func (p *Parameter[T]) Suggest(value T) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_+-.,"
	_, setting := describe(value)
	// Without quotes, a final stop or comma would pass for the sentence's own.
	if setting == "" || strings.Trim(setting, plain) != "" || strings.TrimRight(setting, ".,") != setting {
		setting = strconv.Quote(setting)
	}
	return wire.ParamFlag + " " + p.declared.Name + "=" + setting
}

// Action joins results of [Parameter.Suggest] under a label. A terminal shows
// "[Try harder: --param effort=4]", and the web page a button with that label,
// which sets all the fields and solves again.
func Action(label string, suggestions ...string) string {
	label = strings.NewReplacer("[", "(", "]", ")", "\n", " ").Replace(label)
	return "[" + label + ": " + strings.Join(suggestions, " ") + "]"
}
