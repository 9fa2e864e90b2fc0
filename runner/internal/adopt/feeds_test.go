package adopt

import (
	"fmt"
	"slices"
	"testing"

	"example.com/puzzlerunner/runner/internal/adopt/survey"
	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/language"
)

// feedsAmong returns those of a day that has an input in each of many folders, and a program that names the last.
func feedsAmong(folders int) []feed {
	d := &survey.Day{Year: 2022, Day: 1}
	for i := range folders {
		d.Data = append(d.Data, survey.Data{Path: fmt.Sprintf("day1/%d/input.txt", i)})
	}
	p := survey.Program{Language: language.All()[0]}
	p.Code, p.Own.Literals = []string{"day1/main.go"}, []string{fmt.Sprintf("%d/input.txt", folders-1)}
	t := &trial{Adoption: &Adoption{survey: &survey.Survey{}}}
	t.day = &Day{Day: d, Parts: []*Part{{Part: partsOf(d.Date())[0]}}}
	return t.feeds(p)
}

func TestMoreFoldersGiveNoMoreFeeds(t *testing.T) {
	few, many := feedsAmong(10), feedsAmong(50_000)
	if len(many) != len(few) || many[0].file != "day1/49999/input.txt" {
		t.Errorf("there are %d feeds and then %d, starting with %+v", len(few), len(many), many[0])
	}
}

func TestAnInputThatIsNotThereGoesWhereAFormatSays(t *testing.T) {
	for format, want := range map[string]string{
		"in/day{:02}.txt": "in/day03.txt", "%d/%d.txt": "2022/3.txt", "in/%s%02d.txt": "in/03.txt", "in.txt": "in.txt",
	} {
		p := survey.Program{Date: event.Day{Year: 2022, Day: 3}, Own: survey.Code{Literals: []string{format}}}
		p.Code = []string{"main.rs"}
		if got := unfound(p); !slices.Contains(got, feed{dir: ".", file: want}) {
			t.Errorf("%s gave %+v, want %s", format, got, want)
		}
	}
}

func BenchmarkFeeds(b *testing.B) {
	for _, folders := range []int{500, 5_000, 50_000} {
		b.Run(fmt.Sprint(folders), func(b *testing.B) {
			for b.Loop() {
				feedsAmong(folders)
			}
		})
	}
}
