package timing

import (
	"context"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/git"
	"example.com/puzzlerunner/runner/internal/core/workspace"
)

// PageMark is in every page that the runner writes, and tells a report from a file of the user's own.
const PageMark = `<meta name="generator" content="puzzlerunner">`

// Head returns a workspace's commit, which is empty outside git, and whether its files differ from that.
// Markdown, published times and reports do not count, since they are no code.
func Head(ctx context.Context, ws *workspace.Workspace) (commit string, dirty bool) {
	if ws.OnDisk() != nil {
		return "", false
	}
	commit, changed := git.Head(ctx, ws.Root)
	return commit, slices.ContainsFunc(changed, mayBeCode)
}

func mayBeCode(path string) bool {
	return filepath.Ext(path) != ".md" && filepath.Base(path) != PublishedFile && !isReport(path)
}

// isReport reports whether a file is a page of the runner's, or a JUnit report.
func isReport(path string) bool {
	file, err := disk.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	const enough = 1 << 10
	start, _ := io.ReadAll(io.LimitReader(file, enough)) // one that cannot be read is not known to be a report
	head := string(start)
	return strings.HasPrefix(head, "<") && (strings.Contains(head, PageMark) || strings.Contains(head, "<testsuite"))
}

// Checkout is the code that a workspace has now. The zero value knows nothing, and takes any time to be of that code.
type Checkout struct {
	Commits []string // HEAD, and those before it that have the same code
	Dirty   bool
	Sources map[string]string // a digest of each solver's source, by "part/solver"
}

// NewCheckout asks git about a workspace whose solvers have the given digests.
func NewCheckout(ctx context.Context, ws *workspace.Workspace, sources map[string]string) Checkout {
	commit, dirty := Head(ctx, ws)
	c := Checkout{Dirty: dirty, Sources: sources}
	if commit != "" {
		c.Commits = append(git.Alike(ctx, ws.Root, "*.md", "*"+PublishedFile), commit)
	}
	return c
}

// Distance is how far the code that was timed is from a [Checkout]. The nearest time is the one that is shown.
type Distance int

// The distances, from the nearest. From SameCommit on, the code is other code.
const (
	SameCode    Distance = iota
	SameSource           // the solver's source is the same, in another commit
	SameCommit           // with or without changes that were not committed
	OtherCommit          // and no digest says that the source is the same
)

func (c Checkout) distanceTo(t *Timing) Distance {
	source := c.Sources[t.FullName()]
	digested := source != "" && t.Source != ""
	sameCommit := slices.Contains(c.Commits, t.Run.Commit)
	// Without a digest, a commit with changes may be the same code with changes, and outside git any time may be.
	mayBeSame := c.Commits == nil || sameCommit && c.Dirty == t.Run.Dirty
	switch {
	case t.Owner != "": // a friend's code is not here
		return SameCode
	case sameCommit && !c.Dirty && !t.Run.Dirty, !digested && mayBeSame:
		return SameCode
	case digested && source == t.Source:
		if sameCommit || c.Commits == nil {
			return SameCode
		}
		return SameSource
	case sameCommit:
		return SameCommit
	}
	return OtherCommit
}

// OfOtherCode reports whether the solver has changed since it was timed, or may have.
func (t *Timing) OfOtherCode() bool { return t.Distance >= SameCommit }

// nearest returns the latest of those timings, in order of date, whose code is nearest to the checkout's.
func nearest(past []*Timing) *Timing {
	best := past[0]
	for _, t := range past {
		if t.Distance <= best.Distance {
			best = t
		}
	}
	return best
}
