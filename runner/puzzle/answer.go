package puzzle

import (
	"fmt"
	"io"

	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// An Explainer is an answer that can show a person how it came about. The
// runner prints the explanation for a single result, and with --explain.
type Explainer interface {
	Explain(w io.Writer)
}

// A Drawer is an answer that can draw itself on the runner's web page.
type Drawer interface {
	Draw() []Picture
}

// A Picture is one drawing of an answer.
type Picture struct {
	// Caption is plain text. It stands under the picture, and in for it where
	// it cannot be seen.
	Caption string

	// SVG is a whole SVG document, with xmlns, width and height. It is shown
	// as an image, so it runs no script and loads nothing.
	SVG string
}

// ErrSkip matches, by [errors.Is], every error that makes a result "skipped"
// instead of a failure: [ErrNotSolved] and those from [Skipf].
var ErrSkip = wire.ErrSkip

// ErrNotSolved is what a solver returns until it is written.
var ErrNotSolved error = wire.Skip("not solved yet")

// Skipf returns the error by which a solver declines a case, such as one too
// large for its method.
func Skipf(format string, args ...any) error {
	return wire.Skip(fmt.Sprintf(format, args...))
}
