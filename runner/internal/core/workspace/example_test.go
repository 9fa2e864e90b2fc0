package workspace

import (
	"fmt"
	"testing"

	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/verdict"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

func TestWhereAnExampleIsSaved(t *testing.T) {
	w := &Workspace{Root: t.TempDir()}
	steps := func(n string) []wire.Arg { return []wire.Arg{{Name: "steps", Value: n}} }
	for _, c := range []struct {
		why string
		Example
		want string // the file, or "" for a refusal
	}{
		{"the first", Example{Number: 1, Input: "a", Args: steps("6"), Privacy: Private}, "private/example"},
		{"the same text, for another part", Example{Number: 2, Input: "a\r\n"}, "private/example"},
		{"other parameters, as private", Example{Number: 2, Input: "a", Args: steps("7")}, "private/example-2"},
		{"another text", Example{Number: 1, Input: "b", Case: "small", Privacy: Public}, "example-small"},
		{"a public twin serves", Example{Number: 1, Input: "b", Privacy: PrivateIfNew}, "example-small"},
		{"a public twin cannot be hidden", Example{Number: 1, Input: "b", Privacy: Private}, ""},
		{"private unless told otherwise", Example{Number: 1, Input: "c"}, "private/example-3"},
		{"nothing", Example{Number: 1, Input: "\n"}, ""},
	} {
		c.Puzzle, c.Part = "p", fmt.Sprint("p-part", c.Number)
		saved, err := w.SaveExample(c.Example)
		if (err != nil) != (c.want == "") || err == nil && saved.Path != "inputs/p/"+c.want+".txt" {
			t.Errorf("%s: it is in %q (%v), want %q", c.why, saved.Path, err, c.want)
		}
	}
}

func TestAGoldenIsReplacedOnlyByForce(t *testing.T) {
	w := &Workspace{Root: t.TempDir()}
	for _, c := range []struct {
		answer string
		force  bool
		action verdict.Action
		stored string
	}{
		{"1", false, verdict.Recorded, "1"},
		{"1\n", true, verdict.Unchanged, "1"},
		{"2", false, verdict.Kept, "1"},
		{"2", true, verdict.Replaced, "2"},
	} {
		change, err := w.Record("p", "mine", c.answer, c.force)
		golden, _ := w.Golden("p", "mine")
		if err != nil || change.Action != c.action || golden == nil || *golden != c.stored {
			t.Errorf("%+v gives %+v (%v)", c, change, err)
		}
	}
}

func TestATypedAnswerIsForAPrivateCaseOnlyByName(t *testing.T) {
	w := &Workspace{Root: t.TempDir()}
	part := &catalog.Part{Name: "p", Number: 1, Puzzle: &catalog.Puzzle{Name: "p"}}
	if _, err := w.Keep(NewCase{Puzzle: "p", Name: "mine", Private: true, Stored: "a"}); err != nil {
		t.Fatal(err)
	}
	if name, err := w.CaseForAnswer(part, nil); err == nil {
		t.Errorf("without a name, it is for %q", name)
	}
	if name, err := w.CaseForAnswer(part, []string{"mine"}); name != "mine" {
		t.Errorf("by name, it is for %q (%v)", name, err)
	}
}
