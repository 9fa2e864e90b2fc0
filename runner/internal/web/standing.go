package web

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/human"
	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/report"
	"example.com/puzzlerunner/runner/internal/core/verdict"
)

// live is the audience of the server's pages. A report's is told less, and its pages link to none.
const live = verdict.Public

// Result is as much of a solve as the pages show, so that many can be kept however long their answers are.
type Result struct {
	catalog.Task
	Status  verdict.Status
	failure *failure    // nil unless it fails
	answer  *caseAnswer // nil unless answers were asked for
	running bool        // its part is being checked now
}

// Keep returns what a reader is shown of a result.
func Keep(whole verdict.Result, reader verdict.Audience) Result {
	r := reader.Redact(whole)
	kept := Result{Task: r.Task, Status: r.Status}
	if r.Status.Fails() {
		kept.failure = viewFailure(r, reader)
	}
	if reader == verdict.AnswersOnly && r.Answered() {
		kept.answer = &caseAnswer{r.Case.Name, shorten(r.Answer), verdict.Letters(r.Answer)}
	}
	return kept
}

// partView is how a part stands.
type partView struct {
	*catalog.Part
	Status  verdict.Status // empty for a part that only a friend or a league has
	Star    bool           // it passes, and not only on examples
	Running bool
	Cases   string
	Page    string   // its own, which a report lacks
	Failure *failure // nil unless it fails
	Answers []caseAnswer
	Races   []raceView
	History bool // its own page has one
}

// InputName is the same for the parts that have the same input, which a browser keeps under it.
func (p partView) InputName() string {
	if len(p.Puzzle.Date().PartsApart(p.Number)) > 0 {
		return p.Name
	}
	return p.Puzzle.Name
}

// Link returns the address of the part's page, or else of its day.
func (p partView) Link() string { return cmp.Or(p.Page, "#"+dayID(p.Puzzle)) }

// failure is a part's failing case, as far as the audience may know it.
type failure struct {
	Where      string
	Private    bool
	Difference string // between the golden and a wrong answer, as the terminal shows it
	Message    string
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
func viewPart(part *catalog.Part, results []Result, reader verdict.Audience) partView {
	results = subset.Where(results, func(r Result) bool { return r.Case.Name != "" }) // "" stands for no case
	view := partView{Part: part, Status: verdict.Skipped, Cases: tally(results)}
	for _, r := range results {
		view.Status = slices.MinFunc([]verdict.Status{view.Status, r.Status}, compareStatuses)
		view.Star = view.Star || r.Status == verdict.Pass && !catalog.IsExample(r.Case.Name)
		view.Running = view.Running || r.running
		if reader == verdict.AnswersOnly && r.answer != nil {
			view.Answers = append(view.Answers, *r.answer)
		}
	}
	if reader == live {
		view.Page = "/parts/" + part.Name
	}
	if faultOf(part) != nil { // even with no case to show it on
		view.Status, view.Cases, view.Failure = verdict.Error, "does not build", &failure{Where: "does not build"}
	} else if r, ok := failingCase(results); ok {
		view.Failure = r.failure
		if reader == live && !r.Case.Private {
			view.Page += "?case=" + url.QueryEscape(r.Case.Name)
		}
	}
	view.Star = view.Star && (view.Status == verdict.Pass || view.Status == verdict.Unchecked)
	return view
}

// tally counts a part's cases, and says how many are private or, if their statuses differ, have each.
func tally(results []Result) string {
	count := func(counts func(Result) bool) int { return len(subset.Where(results, counts)) }
	var statuses []string
	for _, status := range verdict.Statuses {
		if n := count(func(r Result) bool { return r.Status == status }); n > 0 {
			statuses = append(statuses, fmt.Sprint(n, " ", status))
		}
	}
	all, private := human.Count(len(results), "case"), count(func(r Result) bool { return r.Case.Private })
	switch {
	case len(results) == 0:
		return "no case yet"
	case anyChecking(results):
		return fmt.Sprint(count(func(r Result) bool { return r.Status != checking }), " of ", all, " checked")
	case len(statuses) > 1:
		return strings.Join(statuses, ", ")
	case private == len(results):
		return human.Count(private, "private case")
	case private > 0:
		return fmt.Sprint(all, ", ", private, " private")
	}
	return all
}

// failingCase picks the failure to show: a public one if there is any, since it can be looked into, and of those
// the worst.
func failingCase(results []Result) (failing Result, ok bool) {
	for _, private := range []bool{false, true} {
		failures := subset.Where(results, func(r Result) bool { return fails(r.Status) && r.Case.Private == private })
		if len(failures) > 0 {
			worse := func(a, b Result) int { return compareStatuses(a.Status, b.Status) }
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
	if r.Status == verdict.Wrong {
		f.Difference = report.Why(r)
	} else if !r.Hidden {
		const most = 400 // characters, which fit in a list
		message := failureMessage(r.Failure)
		if f.Message = fmt.Sprintf("%.*s", most, message); f.Message != message {
			f.Message += "…"
		}
	}
	return f
}
