package watch

import (
	"context"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/term"
	"example.com/puzzlerunner/runner/internal/testkit/fake"
)

// A year is a watch of three days, whose solvers answer with their input.
type year struct {
	*watcher
	t       *testing.T
	printed strings.Builder
	solving func() // called in each solve
}

func newYear(t *testing.T, selectors ...string) *year {
	y := &year{t: t, solving: func() {}}
	solvers, files := fake.Solvers{}, map[string]string{}
	for _, day := range []string{"2022-day1", "2022-day2", "2022-day3"} {
		solvers[day+"-part1"] = &fake.Solver{Answer: func(_ int, input string) (string, error) {
			y.solving()
			return input, nil
		}}
		files["inputs/"+day+"/mine.txt"], files["golden/"+day+"-part1/mine.golden"] = "1", "1"
	}
	s, screen := fake.Suite(t, solvers, files), term.NewScreen(&y.printed)
	y.watcher = newWatcher(Options{
		Workspace: s.Workspace, Query: suite.Query{Selectors: selectors}, Out: screen, Err: screen,
		Load: func(ctx context.Context) (*suite.Suite, error) {
			return suite.Load(ctx, s.Workspace, s.Settings, catalog.Executable{}, suite.Request{Supplier: solvers})
		},
	})
	t.Cleanup(y.files.close)
	return y
}

func (y *year) save(file, content string) {
	if err := os.WriteFile(y.Workspace.Abs(file), []byte(content), 0o600); err != nil {
		y.t.Error(err)
	}
}

// settle does rounds until the watch rests, and checks which puzzles the last one ran and the last result in view.
func (y *year) settle(ran, last string) {
	y.t.Helper()
	y.printed.Reset()
	y.resting = false
	for rounds := 0; !y.resting; rounds++ {
		if err := y.round(y.t.Context()); err != nil || rounds > 10 {
			y.t.Fatalf("round %d ends with %v:\n%s", rounds, err, &y.printed)
		}
	}
	printed := y.printed.String()
	if got := strings.Join(y.board.ran, " "); got != ran {
		y.t.Errorf("it ran %q, want %q", got, ran)
	} else if !strings.HasPrefix(printed[strings.LastIndex(printed, "2022-day"):], last) {
		y.t.Errorf("%s is not last in:\n%s", last, printed)
	}
}

func TestASaveRunsOnlyWhatItAffects(t *testing.T) {
	y := newYear(t)
	y.settle("2022-day3", "2022-day3")
	y.save("inputs/2022-day1/mine.txt", "2")
	y.settle("2022-day1", "2022-day1")
	y.save("inputs/2022-day2/other.txt", "2")
	y.settle("2022-day2", "2022-day1") // which still fails
	y.save("golden/2022-day1-part1/mine.golden", "2")
	y.settle("2022-day1", "2022-day3")
	_ = y.runAll(t.Context())
	y.settle("2022-day3 2022-day1 2022-day2", "2022-day3")
}

func TestDaysThatAreNamedOutrightRunAtTheStart(t *testing.T) {
	newYear(t, "2022/1", "2022/2").settle("2022-day2 2022-day1", "2022-day2")
	newYear(t, "2022").settle("2022-day3", "2022-day3")
}

func TestASaveDuringARunIsNotLost(t *testing.T) {
	y := newYear(t)
	y.solving = func() { y.save("golden/2022-day3-part1/mine.golden", "2") }
	if y.settle("2022-day3", "2022-day3"); len(y.board.failures("")) != 1 {
		t.Errorf("the new golden is not used:\n%s", &y.printed)
	}
}

func TestASolverThatWritesACaseComesToRest(t *testing.T) {
	y, solves := newYear(t), 0
	y.solving = func() {
		solves++
		y.save("inputs/2022-day3/out.txt", fmt.Sprint(solves))
	}
	y.settle("2022-day3", "2022-day3")
}

func TestAnAnswerIsKeptUntilAFileChanges(t *testing.T) {
	y := newYear(t)
	y.settle("2022-day3", "2022-day3")
	if answer, ok := y.solved("2022-day3-part1", "mine"); answer != "1" || !ok {
		t.Errorf("the answer is %q, %v", answer, ok)
	}
	y.save("inputs/2022-day3/mine.txt", "2")
	y.files.renew() // as when a key comes between a save and its round
	if _, ok := y.solved("2022-day3-part1", "mine"); ok {
		t.Error("an outdated answer would be sent")
	}
}

func TestAnAnswerIsNotKeptPastAFileThatItsSolverMayHaveOpened(t *testing.T) {
	y := newYear(t)
	y.settle("2022-day3", "2022-day3")
	y.save("table.txt", "42")
	if err := os.Chtimes(y.Workspace.Abs("table.txt"), time.Time{}, time.Now()); err != nil { // whose clock is coarse
		t.Fatal(err)
	}
	if _, ok := y.solved("2022-day3-part1", "mine"); ok {
		t.Error("an answer would be sent that may be outdated")
	}
}

func TestAFailureThatIsRightAboveIsNotRepeated(t *testing.T) {
	y := newYear(t)
	y.save("inputs/2022-day3/mine.txt", "2")
	y.settle("2022-day3", "2022-day3")
	y.save("inputs/2022-day1/mine.txt", "2")
	y.settle("2022-day1", "2022-day3")
	if printed := y.printed.String(); strings.Count(printed, "2022-day1") != 1 ||
		!strings.Contains(printed, "Failures in 1 other puzzle:") {
		t.Errorf("it printed:\n%s", printed)
	}
}
