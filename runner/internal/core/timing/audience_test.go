package timing

import (
	"testing"

	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

func TestASavedLapKeepsItsNameInAReportOnlyIfThatIsConstant(t *testing.T) {
	run := &Run{ID: "run"}
	laps := []wire.Lap{{Name: "parse", Constant: true}, {Name: "from the input"}}
	run.Timings = []*Timing{{Run: run, Part: "one", Solver: "main", Status: verdict.Pass, Laps: laps}}
	saved, err := new(decoder).decode(encode(run))
	if err != nil {
		t.Fatal(err)
	}
	for audience, want := range map[verdict.Audience]string{
		verdict.Anonymous: "lap 2", verdict.AnswersOnly: "lap 2", verdict.Public: "from the input",
	} {
		if got := saved.Timings[0].For(audience).Laps; got[0].Name != "parse" || got[1].Name != want {
			t.Errorf("audience %d reads %v, want parse and %q", audience, got, want)
		}
	}
}
