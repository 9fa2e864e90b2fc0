package timing

import (
	"strings"
	"testing"

	"golang.org/x/perf/benchfmt"
	"golang.org/x/perf/benchproc"
)

// compared reports whether benchstat, given these -table and -row, would put samples of both outputs in one row.
func compared(t *testing.T, table, row string, outputs ...string) bool {
	t.Helper()
	var parser benchproc.ProjectionParser
	filter, _ := benchproc.NewFilter(".name:Solve")
	tables, tableErr := parser.Parse(table, filter)
	rows, rowErr := parser.Parse(row, filter)
	if tableErr != nil || rowErr != nil {
		t.Fatal(tableErr, rowErr)
	}
	first := map[[2]benchproc.Key]bool{}
	for n, output := range outputs {
		for reader := benchfmt.NewReader(strings.NewReader(output), ""); reader.Scan(); {
			result, ok := reader.Result().(*benchfmt.Result)
			if !ok {
				t.Fatal(reader.Result())
			}
			if kept, _ := filter.Apply(result); !kept {
				continue
			}
			if place := [2]benchproc.Key{tables.Project(result), rows.Project(result)}; n == 0 {
				first[place] = true
			} else if first[place] {
				return true
			}
		}
	}
	return false
}

func TestBenchstatComparesOnlyTheSameInputs(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*Timing)
		want   bool
	}{
		"another day":      {func(t *Timing) { t.Run.ID, t.Run.Commit, t.Pace.Load = "other", "other", 3 }, true},
		"other marks":      {func(t *Timing) { t.Run.Precise, t.Remembers, t.SetUp = false, false, nil }, true},
		"other inputs":     {func(t *Timing) { t.Inputs = "dd" }, false},
		"a declined input": {func(t *Timing) { t.Declined, t.Cases = 1, t.Cases[:1] }, false},
	} {
		var printed, saved []string
		for _, change := range []func(*Timing){func(*Timing) {}, c.change} {
			run := everyField()
			run.Timings = run.Timings[:1]
			change(run.Timings[0])
			var out strings.Builder
			if err := WriteBenchmarks(&out, run); err != nil {
				t.Fatal(err)
			}
			printed, saved = append(printed, out.String()), append(saved, encode(run))
		}
		for how, got := range map[string]bool{
			"by default":    compared(t, ".config", ".fullname", printed...),
			"by part":       compared(t, ".config", "/part", printed...),
			"as saved runs": compared(t, "cpu,inputs", ".fullname", saved...),
		} {
			if got != c.want {
				t.Errorf("with %s, %s: compared is %v", name, how, got)
			}
		}
	}
}
