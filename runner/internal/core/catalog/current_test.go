package catalog_test

import (
	"testing"

	"example.com/puzzlerunner/runner/internal/core/catalog"
)

func TestANumberIsADayOfTheCurrentEvent(t *testing.T) {
	c := new(catalog.Catalog).Of("2021-day9-part1", "2022-day3-part1", "2023-day1-part1", "undated")
	for _, test := range []struct {
		at   catalog.Position
		want string
	}{
		{catalog.Position{}, "2023/5"},
		{catalog.Position{Started: "2022-day3"}, "2022/5"},
		{catalog.Position{Started: "2022-day3", Folder: []string{"2021-day9"}}, "2021/5"},
		{catalog.Position{Started: "removed", Folder: []string{"undated"}}, "2023/5"},
		{catalog.Position{Folder: []string{"ec-2024-quest1"}}, "ec/2024/5"},
	} {
		if got, err := c.Expand(test.at, "5"); got != test.want || err != nil {
			t.Errorf("at %+v, 5 is %s (%v), want %s", test.at, got, err, test.want)
		}
	}
}
