package web

import (
	"context"
	"fmt"
	"net/http"
	"slices"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// checks is how a part stands on its stored cases, for the head of its page.
type checks struct {
	Checking bool
	Part     partView
	Cases    map[string]chip // the public ones, by name
	Failure  *failure        // of the case in the form if that fails, or else of any
	Link     string          // to the failing case, if it is another and is public
}

type chip struct {
	ID     string
	Status verdict.Status
}

// forPage returns the results of a part's cases, and whether all are known. A solve does not wait for them.
func (c *checker) forPage(r *http.Request, part string) ([]Result, bool) {
	ctx, stop := context.WithCancel(r.Context())
	defer stop()
	if r.Method == http.MethodPost {
		stop()
	}
	results, done, _ := c.results(ctx, part) // the page's own plan reports any fault
	return results, done
}

func viewChecks(part *catalog.Part, results []Result, done bool, picked string) checks {
	view := checks{Checking: !done, Part: viewPart(part, results, live), Cases: map[string]chip{}}
	for _, r := range results {
		if !r.Case.Private {
			view.Cases[r.Case.Name] = chip{fmt.Sprintf("chip-%x", r.Case.Name), r.Status}
		}
	}
	if faultOf(part) != nil { // which the page shows whole
		return view
	}
	pickedFails := func(r Result) bool { return r.Case.Name == picked && fails(r.Status) }
	if i := slices.IndexFunc(results, pickedFails); i >= 0 {
		view.Failure = results[i].failure
	} else if view.Failure = view.Part.Failure; view.Failure != nil && !view.Failure.Private {
		view.Link = view.Part.Link
	}
	return view
}
