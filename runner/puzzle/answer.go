package puzzle

import (
	"fmt"
	"io"

	"example.com/puzzlerunner/runner/internal/guest/registry"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// An Explainer is an answer that can show a person how it came about. The
// runner prints the explanation for a single result, and with --explain.
type Explainer interface {
	Explain(w io.Writer)
}

// Columns returns how many characters fit on a line of the explanation that is
// written to w: 80, or as few as 32 on a phone. Prose need not heed it, since
// the web page wraps that.
func Columns(w io.Writer) int {
	const least, most = 32, 80
	if page, ok := w.(registry.Page); ok && page.Columns > 0 {
		return min(max(page.Columns, least), most)
	}
	return most
}

// A Headliner is an answer that can say what it means. The runner's web page
// opens the result with its headline.
type Headliner interface {
	Headline() Headline
}

// A Headline is an answer as a person would say it, in plain text. The struct may gain fields.
type Headline struct {
	Text    string // such as "1,415 clicks"; if empty, the answer's own text
	Meaning string // which follows it, such as "proven the fewest"
}

// A Drawer is an answer that can draw itself on the runner's web page.
type Drawer interface {
	Draw() []Picture
}

// A Picture is one drawing of an answer. The struct may gain fields.
type Picture struct {
	// Caption is plain text. It stands under the picture, and in for it where
	// it cannot be seen.
	Caption string

	// SVG is a whole SVG document, with xmlns, width and height. It is shown
	// as an image, so it runs no script and loads nothing.
	SVG string

	// Advice stands under the caption. It is for an [Action] that concerns this picture.
	Advice string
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
