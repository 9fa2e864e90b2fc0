package web

import (
	"fmt"
	"net/url"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// live is the audience of the server's pages. A report's is told less, and its pages link to none.
const live = verdict.Public

// partView is how a part stands.
type partView struct {
	Name    string
	Status  verdict.Status // empty for a part that only a friend or a league has
	Star    bool           // it passes, and not only on examples
	Cases   string
	Link    string   // to its own page, if it has one
	Failure *failure // nil unless it fails
	Answers []caseAnswer
	Races   []raceView
	History bool // its own page has one
}

// failure is a part's failing case, as far as the audience may know it.
type failure struct {
	Where     string
	Private   bool
	Wrong     bool // there are two answers to show
	Want, Got string
	Message   string
}

type caseAnswer struct {
	Case, Answer, Letters string
}

// worstFirst orders statuses. A skipped case counts for nothing beside any other.
var worstFirst = []verdict.Status{
	verdict.Crash, verdict.Timeout, verdict.Error, verdict.Wrong,
	checking, verdict.Unchecked, verdict.Pass, verdict.Skipped, "",
}

func compareStatuses(a, b verdict.Status) int {
	return slices.Index(worstFirst, a) - slices.Index(worstFirst, b)
}

// viewPart gives a part the worst status of its cases.
func viewPart(part *catalog.Part, results []verdict.Shown, reader verdict.Audience) partView {
	results = where(results, func(r verdict.Shown) bool { return r.Case.Name != "" }) // "" stands for no case
	view := partView{Name: part.Name, Status: verdict.Skipped, Cases: tally(results)}
	for _, r := range results {
		view.Status = slices.MinFunc([]verdict.Status{view.Status, r.Status}, compareStatuses)
		view.Star = view.Star || r.Status == verdict.Pass && !catalog.IsExample(r.Case.Name)
		if reader == verdict.AnswersOnly && r.Answered() {
			view.Answers = append(view.Answers, caseAnswer{r.Case.Name, shorten(r.Answer), verdict.Letters(r.Answer)})
		}
	}
	if reader == live {
		view.Link = "/parts/" + part.Name
	}
	if faultOf(part) != nil { // even with no case to show it on
		view.Status, view.Cases, view.Failure = verdict.Error, "does not build", &failure{Where: "does not build"}
	} else if r, ok := failingCase(results); ok {
		view.Failure = viewFailure(r, reader)
		if reader == live && !r.Case.Private {
			view.Link += "?case=" + url.QueryEscape(r.Case.Name)
		}
	}
	view.Star = view.Star && (view.Status == verdict.Pass || view.Status == verdict.Unchecked)
	return view
}

// tally counts a part's cases, and says how many are private or, if their statuses differ, have each.
func tally(results []verdict.Shown) string {
	count := func(counts func(verdict.Shown) bool) int {
		return len(where(results, counts))
	}
	all, private := human.Count(len(results), "case"), count(func(r verdict.Shown) bool { return r.Case.Private })
	switch waiting := count(func(r verdict.Shown) bool { return r.Status == checking }); {
	case len(results) == 0:
		return "no case yet"
	case waiting > 0:
		return fmt.Sprint(len(results)-waiting, " of ", all, " checked")
	case count(func(r verdict.Shown) bool { return r.Status != results[0].Status }) > 0:
		return report.Tally(results)
	case private == len(results):
		return human.Count(private, "private case")
	case private > 0:
		return fmt.Sprint(all, ", ", private, " private")
	}
	return all
}

// failingCase picks the failure to show: a public one if there is any, since it can be looked into, and of those
// the worst.
func failingCase(results []verdict.Shown) (failing verdict.Shown, ok bool) {
	for _, private := range []bool{false, true} {
		failures := where(results, func(r verdict.Shown) bool { return fails(r.Status) && r.Case.Private == private })
		if len(failures) > 0 {
			worse := func(a, b verdict.Shown) int { return compareStatuses(a.Status, b.Status) }
			return slices.MinFunc(failures, worse), true
		}
	}
	return failing, false
}

func viewFailure(r verdict.Shown, reader verdict.Audience) *failure {
	switch {
	case r.Case.Private && reader != verdict.AnswersOnly:
		return &failure{Where: "on a private case", Private: true}
	case reader == verdict.Anonymous:
		return &failure{Where: "on a public case"}
	}
	f := &failure{Where: "on the case “" + r.Case.Name + "”"}
	if f.Wrong = r.Status == verdict.Wrong; f.Wrong {
		f.Want, f.Got = glimpse(verdict.Spelled(*r.Want)), glimpse(verdict.Spelled(r.Answer))
	} else if !r.Hidden {
		message, _, _ := plainly(r.Failure)
		f.Message = glimpse(message)
	}
	return f
}

// glimpse returns as much of a text as fits in a list.
func glimpse(text string) string {
	const most = 400 // characters
	if start := fmt.Sprintf("%.*s", most, text); start != text {
		text = start + "…"
	}
	return term.Safe(text)
}

// Mark returns what stands for the part in a calendar, and the class that colours it.
func (p partView) Mark() (mark struct{ Symbol, Class string }) {
	mark.Symbol, mark.Class = symbol(p.Status), string(p.Status)
	switch {
	case p.Star:
		mark.Symbol, mark.Class = "★", "star"
	case p.Status == verdict.Pass:
		mark.Symbol = "☆"
	case p.Status == "":
		mark.Symbol = "·"
	}
	return mark
}
