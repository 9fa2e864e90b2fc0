package site_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"testing"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/core/workspace"
	"example.com/puzzlerunner/runner/internal/guest/wire"
	"example.com/puzzlerunner/runner/internal/site"
	"example.com/puzzlerunner/runner/internal/site/examples"
)

// A fakeClient is a site in memory, whose days all have the answers 10, 20 and 30.
type fakeClient struct {
	stars     int
	lastOpen  int  // the days after it are locked, unless it is 0
	dropReply bool // an answer is judged, but its verdict is lost
	downloads int
	sent      []string
}

func answerTo(part int) string { return fmt.Sprint(10 * part) }

func (c *fakeClient) open(d event.Day) int { return min(c.stars+1, d.Parts()) }

func (c *fakeClient) Inputs(_ context.Context, d event.Day) (site.Inputs, error) {
	if c.lastOpen > 0 && d.Day > c.lastOpen {
		return site.Inputs{}, site.ErrLocked
	}
	c.downloads++
	inputs := site.Inputs{Witness: "me"}
	for n := 1; n <= d.InputOf(c.open(d)); n++ {
		inputs.Texts = append(inputs.Texts, fmt.Sprintln("input", n))
	}
	return inputs, nil
}

func (*fakeClient) Witness(context.Context, event.Day) (string, error) { return "me", nil }

func (c *fakeClient) Page(_ context.Context, d event.Day) (site.Page, error) {
	page := site.Page{
		Blocks:   []site.Block{{Part: 1, Text: "2 -7\n"}},
		Examples: []examples.Proposal{{Part: 1, Block: 1, Input: "2 -7\n", Answer: "-5"}},
	}
	for part := 1; part <= c.open(d); part++ {
		page.Statements = append(page.Statements, fmt.Sprint("Statement ", part))
		if part <= c.stars {
			page.Answers = append(page.Answers, answerTo(part))
		}
	}
	source, err := json.Marshal(page)
	page.Source = string(source)
	return page, err
}

func (c *fakeClient) Submit(_ context.Context, _ event.Day, part int, answer string) (site.Reply, error) {
	c.sent = append(c.sent, fmt.Sprint(part, ":", answer))
	reply := site.Reply{Verdict: site.Wrong}
	if answer == answerTo(part) {
		c.stars, reply.Verdict = part, site.Right
	}
	if c.dropReply {
		return site.Reply{}, errors.New("the line went dead")
	}
	return reply, nil
}

// A fixture is an empty workspace, and a user who is logged in to a fake client.
type fixture struct {
	site.Env
	*fakeClient
	t       *testing.T
	printed *strings.Builder
}

func newFixture(t *testing.T) fixture {
	t.Helper()
	for _, variable := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(variable, t.TempDir())
	}
	f := fixture{fakeClient: &fakeClient{}, t: t, printed: &strings.Builder{}}
	screen := term.NewScreen(f.printed)
	f.Env = site.Env{Workspace: &workspace.Workspace{Root: t.TempDir()}, Catalog: &catalog.Catalog{}}
	f.Out, f.Err = screen, screen
	for _, calendar := range event.Calendars() {
		t.Setenv(calendar.SessionVariable(), "")
		f.Sites = append(f.Sites, &site.Site{
			Calendar: calendar, Cookie: "session", Addresses: map[string]string{site.MainAddress: "http://127.0.0.1"},
			CheckCookie: func(string) error { return nil },
			Connect:     func(*site.Transport) site.Client { return f.fakeClient },
			ParsePage: func(source string) (page site.Page, err error) {
				err = json.Unmarshal([]byte(source), &page)
				return page, err
			},
		})
		f.must(f.Login(calendar.Key, func() (string, error) { return "cookie", nil }))
	}
	return f
}

func (f fixture) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatalf("%v, after:\n%s", err, f.printed)
	}
}

// wantPrinted checks what was printed since the last check.
func (f fixture) wantPrinted(want string) {
	f.t.Helper()
	if !strings.Contains(f.printed.String(), want) {
		f.t.Errorf("%q is not in:\n%s", want, f.printed)
	}
	f.printed.Reset()
}

func (f fixture) wantGolden(part, name, want string) {
	f.t.Helper()
	if golden, err := f.Workspace.Golden(part, name); golden == nil || *golden != want {
		f.t.Errorf("the golden of %s/%s is not %s (%v), after:\n%s", part, name, want, err, f.printed)
	}
}

func (f fixture) wantSent(want ...string) {
	f.t.Helper()
	if !slices.Equal(f.sent, want) {
		f.t.Errorf("%q were sent, want %q", f.sent, want)
	}
}

func (f fixture) fetch(selector string) error {
	return f.Fetch(f.t.Context(), selector, site.FetchOptions{})
}

func (f fixture) submit(selector, answer string) error {
	return f.Env.Submit(f.t.Context(), site.SubmitOptions{Selector: selector, Answer: &answer})
}

func TestFetchDownloadsOnceAndRecordsAcceptedAnswers(t *testing.T) {
	f := newFixture(t)
	f.stars = 2
	f.must(f.fetch("2022/3"))
	f.wantPrinted("stored inputs/2022-day3/private/mine.txt")
	f.wantGolden("2022-day3-part2", "mine", "20")
	f.must(f.fetch("2022/3"))
	f.wantPrinted("2 goldens unchanged")
	if f.downloads != 1 {
		t.Errorf("the input was downloaded %d times", f.downloads)
	}
}

func TestFetchReplacesAGoldenOnlyByForce(t *testing.T) {
	f := newFixture(t)
	f.stars = 1
	f.must(f.Workspace.SetGolden("2022-day3-part1", "mine", "9"))
	if err := f.fetch("2022/3"); !errors.Is(err, term.ErrReported) {
		t.Errorf("the error is %v", err)
	}
	f.wantGolden("2022-day3-part1", "mine", "9")
	f.must(f.Fetch(t.Context(), "2022/3", site.FetchOptions{Force: true}))
	f.wantGolden("2022-day3-part1", "mine", "10")
}

func TestOnlyAnEventWithoutDatesEndsAtItsFirstLockedDay(t *testing.T) {
	f := newFixture(t)
	f.lastOpen = 2
	f.must(f.fetch("ec/2024"))
	f.wantPrinted("ec/2024/3 is not open yet")
	if err := f.fetch("2022"); !errors.Is(err, site.ErrLocked) {
		t.Errorf("the error is %v", err)
	}
}

func TestAStarBringsTheNextPartsInput(t *testing.T) {
	f := newFixture(t)
	f.must(f.fetch("ec/2024/1"))
	f.must(f.submit("ec/2024/1", "10"))
	f.wantGolden("ec-2024-quest1-part1", "mine-part1", "10")
	next, err := f.Workspace.Case("ec-2024-quest1", "mine-part2")
	if next == nil || !slices.Equal(next.Parts, []int{2}) {
		t.Errorf("the next case is %+v (%v)", next, err)
	}
}

func TestAWrongAnswerIsSentOnce(t *testing.T) {
	f := newFixture(t)
	if err := f.submit("2022/3", "9"); !errors.Is(err, term.ErrReported) {
		t.Errorf("the error is %v", err)
	}
	f.wantPrinted("9 is wrong for part 1.")
	if err := f.submit("2022/3", "9"); err == nil || !strings.Contains(err.Error(), "tried already") {
		t.Errorf("the error is %v", err)
	}
	f.wantSent("1:9")
}

func TestALostVerdictIsSettledAndNotSentToTheNextPart(t *testing.T) {
	f := newFixture(t)
	f.dropReply = true
	if f.submit("2022/3", "10") == nil {
		t.Error("a lost verdict is no error")
	}
	f.must(f.submit("2022/3", "10"))
	f.wantGolden("2022-day3-part1", "mine", "10")
	f.wantSent("1:10")
}

func TestNothingIsSentWithoutConsent(t *testing.T) {
	f := newFixture(t)
	refused := errors.New("no")
	options := site.SubmitOptions{Selector: "2022/3", Answer: new("10"), Confirm: func(string) error { return refused }}
	if err := f.Env.Submit(t.Context(), options); !errors.Is(err, refused) {
		t.Errorf("the error is %v", err)
	}
	f.wantSent()
}

// wrongOnExample solves the case "mine" and fails the example.
type wrongOnExample struct{}

func (wrongOnExample) Close() {}

func (wrongOnExample) Plan(q suite.Query) (catalog.Plan, error) {
	part := new(catalog.Catalog).Of(q.Selectors...).Parts[0]
	golden := func() (*string, error) { return new("1"), nil }
	cases := []*catalog.Case{{Name: "example", Golden: golden}, {Name: "mine", Path: "mine.txt", Golden: golden}}
	return catalog.Plan{{Part: part, Cases: cases, Solvers: []*catalog.Solver{{Name: wire.Main}}}}, nil
}

func (wrongOnExample) RunInTurn(_ context.Context, tasks []catalog.Task, _ suite.RunOptions) iter.Seq[verdict.Result] {
	var results []verdict.Result
	for _, task := range tasks {
		result := verdict.Result{Task: task}
		result.Answer, result.Status = "10", verdict.Unchecked
		if result.Want, _ = task.Case.Golden(); result.Want != nil {
			result.Status = verdict.Wrong
		}
		results = append(results, result)
	}
	return slices.Values(results)
}

func TestAFailingExampleHoldsAnAnswerBack(t *testing.T) {
	f := newFixture(t)
	options := site.SubmitOptions{Selector: "2022/3"}
	options.Build = func(string) (site.Solvers, error) { return wrongOnExample{}, nil }
	if err := f.Env.Submit(t.Context(), options); err == nil || !strings.Contains(err.Error(), "an example fails") {
		t.Errorf("the error is %v", err)
	}
	f.wantSent()
	options.SkipExamples = true
	f.must(f.Env.Submit(t.Context(), options))
	f.wantSent("1:10")
}

func TestAnExampleThatWasPastedOverTheInputHoldsAnAnswerBack(t *testing.T) {
	f := newFixture(t)
	for _, name := range []string{"mine", "example"} {
		f.must(f.Workspace.Add(workspace.NewCase{Puzzle: "2022-day3", Name: name, Stored: "1 2\n"}))
	}
	options := site.SubmitOptions{Selector: "2022/3", Solved: func(string, string) (string, bool) { return "3", true }}
	if err := f.Env.Submit(t.Context(), options); err == nil || !strings.Contains(err.Error(), `the case "example"`) {
		t.Errorf("the error is %v", err)
	}
	f.wantSent()
}

func TestAdviceJoinsANegativeAnswerToItsFlag(t *testing.T) {
	const want = "runner read 2022/3 --save 1 --part 1 --answer=-5\n"
	f := newFixture(t)
	_, err := f.Start(t.Context(), f.Catalog.FindDay(event.Named("2022/3")), false)
	f.must(err)
	f.wantPrinted(want)
	f.must(f.Propose(t.Context(), site.ReadOptions{Selector: "2022/3"}, false))
	f.wantPrinted(want)
}

func TestSavingAdvisesAGoldenOnlyIfThereIsNone(t *testing.T) {
	f := newFixture(t)
	save := func(answer string) {
		o := site.SaveOptions{Block: 1, Answer: answer}
		f.must(f.SaveBlock(t.Context(), site.ReadOptions{Selector: "2022/3"}, o))
	}
	save("")
	f.wantPrinted("runner accept 2022-day3-part1 --case example --answer ANSWER")
	save("-5")
	save("")
	if strings.Contains(f.printed.String(), "runner accept") {
		t.Errorf("it printed:\n%s", f.printed)
	}
}

func TestStartingWithoutACookieLeavesTheFetchToTheUser(t *testing.T) {
	f := newFixture(t)
	f.Account = "other"
	left, err := f.Start(t.Context(), f.Catalog.FindDay(event.Named("2022/3")), false)
	if want := []string{"runner login, then runner fetch 2022/3"}; err != nil || !slices.Equal(left, want) {
		t.Errorf("it leaves %q (%v)", left, err)
	}
	f.must(f.Read(t.Context(), site.ReadOptions{Selector: "2022/3"}))
	f.wantPrinted("Statement 1")
}

func TestAWordIsNotSentWhereTheExamplesGiveNumbers(t *testing.T) {
	f := newFixture(t)
	options := site.SubmitOptions{Selector: "2022/3"}
	options.Solved = func(string, string) (string, bool) { return "impossible", true }
	f.must(f.Workspace.SetGolden("2022-day3-part1", "example", "-5"))
	if err := f.Env.Submit(t.Context(), options); err == nil || !strings.Contains(err.Error(), "no whole number") {
		t.Errorf("the error is %v", err)
	}
	f.wantSent()
	f.must(f.Workspace.SetGolden("2022-day3-part1", "example-2", "possible"))
	_ = f.Env.Submit(t.Context(), options) // the site finds it wrong
	f.wantSent("1:impossible")
}
