package verdict_test

import (
	"testing"

	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

func TestOnlyLineEndsMayDifferFromTheGolden(t *testing.T) {
	const golden = "12a\n3\n"
	for answer, want := range map[string]verdict.Status{
		"12a\n3": verdict.Pass, "12a\r\n3\r\n\r\n": verdict.Pass,
		"12A\n3": verdict.Wrong, " 12a\n3": verdict.Wrong, "12a\n3 ": verdict.Wrong, "\n12a\n3": verdict.Wrong,
		"12a": verdict.Wrong, "12a\n34": verdict.Wrong, "012a\n3": verdict.Wrong, "": verdict.Wrong,
	} {
		if got := verdict.Judge(wire.Outcome{Answer: answer}, new(golden)); got != want {
			t.Errorf("%q is %s, want %s", answer, got, want)
		}
	}
}

func TestWhatFailsARun(t *testing.T) {
	for kind, fails := range map[wire.FailureKind]bool{
		wire.Errored: true, wire.Crashed: true, wire.Timeout: true, wire.Skipped: false,
	} {
		status := verdict.Judge(wire.Outcome{Answer: "1", Failure: &wire.Failure{Kind: kind}}, new("1"))
		if status == verdict.Pass || status.Fails() != fails {
			t.Errorf("a solve that ended in %s is %s, and fails: %v", kind, status, status.Fails())
		}
	}
	if status := verdict.Judge(wire.Outcome{Answer: "1"}, nil); status != verdict.Unchecked || status.Fails() {
		t.Errorf("an answer without a golden is %s", status)
	}
}
