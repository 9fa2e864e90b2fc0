package wire

import (
	"fmt"
	"strings"
)

// refused starts the text of a refusal. Text is all that is left of a panic on
// a goroutine that the solver started, where the worker cannot recover it.
const refused = "refused input: "

// Refuse returns the error to panic with at a fault in the input, for a function that can return none.
func Refuse(place Place, err error) error {
	return fmt.Errorf(refused+"%w", &InputError{place, err})
}

// Death returns the failure of a solver that died, given a report that starts as
// the runtime's does. It is a crash, unless the panic was with an error from [Refuse].
func Death(report string) *Failure {
	message, ok := strings.CutPrefix(report, "panic: "+refused)
	if !ok {
		return &Failure{Kind: Crashed, Message: report}
	}
	message, _, _ = strings.Cut(message, "\n")
	message, _, _ = strings.Cut(message, " [recovered")
	failure := &Failure{Kind: Errored, Message: message}
	_, _ = fmt.Sscanf(message, "line %d, column %d:", &failure.Place.Line, &failure.Place.Column) // what is missing stays unknown
	return failure
}
