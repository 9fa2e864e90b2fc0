package adopt

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"example.com/puzzlerunner/runner/internal/adopt/evidence"
	"example.com/puzzlerunner/runner/internal/adopt/printout"
	"example.com/puzzlerunner/runner/internal/adopt/survey"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/program"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/core/workspace"
	"example.com/puzzlerunner/runner/internal/guest/wire"
	_ "example.com/puzzlerunner/runner/internal/testkit/seeded"
)

// However the days differ, the short entries must give each part that was taken just the program
// that it was tried with, and give the others none.
func TestEntriesSayWhatWasTried(t *testing.T) {
	for _, year := range []event.Day{{Year: 2022}, {Site: "ec", Year: 2024}} {
		t.Run(year.String(), func(t *testing.T) { checkEntries(t, year) })
	}
}

func checkEntries(t *testing.T, year event.Day) {
	days := []int{1, 2, 3, 10, 12} // with one digit and with two, and some that are also the number of a part
	sources := []string{"day{day02}/main.py", "day{day02}/part{part}.py", "Day {day}/2 \"b\".py"}
	names, _ := catalog.PartsNamed(year.String(), nil)
	var parts []*catalog.Part
	for _, part := range new(catalog.Catalog).Of(names...).Parts {
		if slices.Contains(days, part.Puzzle.Day) {
			parts = append(parts, part)
		}
	}
	files, root := fstest.MapFS{}, t.TempDir()
	for _, part := range parts {
		for _, source := range sources {
			files[program.Placeholders(part).Replace(source)] = &fstest.MapFile{}
		}
	}
	if err := os.CopyFS(root, files); err != nil {
		t.Skip("this system refuses quotes in file names:", err)
	}
	rapid.Check(t, func(t *rapid.T) {
		a := &Adoption{suite: &suite.Suite{Workspace: &workspace.Workspace{Root: root}}}
		for _, part := range parts {
			if part.Number == 1 {
				a.Days = append(a.Days, &Day{Day: &survey.Day{Site: year.Site, Year: year.Year, Day: part.Puzzle.Day}})
			}
			one := func(options ...string) string {
				return program.Placeholders(part).Replace(rapid.SampledFrom(options).Draw(t, "option"))
			}
			d := a.Days[len(a.Days)-1]
			d.Parts = append(d.Parts, &Part{
				Part: part, Status: Status(one("adopted", "adopted", "adopted", "failed")),
				Answer: printout.Answer{Picks: []wire.Pick{{
					Pattern: one("Part {part}: {answer}", "{number}"), Nth: rapid.IntRange(0, 2).Draw(t, "nth"),
					Stream: wire.Stream(one("stdout", "stderr")),
				}}},
				Evidence: evidence.Kind(one("label", "position")),
				entry: config.Entry{
					Source: one(sources...),
					Command: strings.Fields(one("python3 {source}", "python3 {source} -p {part}",
						"python2 {source} 12", "sh {source} {day} {day} {day} {day} {day} {day} {part}")),
					Dir: one(".", "day{day02}"), Input: one("stdin", "input.txt", "{day}.txt"),
					FinalNewline: new(rapid.Bool().Draw(t, "newline")), InputInSource: one("", "", "a1", "b{day}"),
				},
			})
		}
		added, entries, err := a.draftEntries()
		if err != nil {
			t.Fatal(err)
		}
		for _, d := range a.Days {
			for _, part := range d.Parts {
				got, want := described(entries, part.Part, files), described(asTried(part), part.Part, files)
				if got != want {
					t.Fatalf("%s is\n%s, want\n%s, by:\n%s", part.Name, got, want, config.Format(added...))
				}
			}
		}
	})
}

func asTried(part *Part) []config.Entry {
	if part.Status != Taken {
		return nil
	}
	tried := part.programs()[0]
	tried.Selector = part.Name
	return []config.Entry{tried}
}

func described(entries []config.Entry, part *catalog.Part, files fstest.MapFS) string {
	covering, ok := program.Covering(entries, part)
	p, err := program.Resolve(covering, part, files)
	if !ok || p == nil {
		return "absent"
	}
	return fmt.Sprintf("%q %q %q %q %q %+v %+v %v",
		p.Source, p.Command, p.Dir, p.Input, p.InputInSource, p.LineEnds, p.Answer, err)
}
