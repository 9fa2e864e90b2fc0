package naming

import "testing"

func TestRegisteredNamesTellTheirDays(t *testing.T) {
	for name, want := range map[string][3]int{
		"day3": {0, 3, 0}, "aoc22_Day01": {2022, 1, 0}, "2022-day2b": {2022, 2, 2}, "y21d07p1": {2021, 7, 1},
		"03": {0, 3, 0}, "2022-01-calories": {2022, 1, 0}, "day05_part2": {0, 5, 2}, "dayTwelve": {0, 12, 0},
		"8-queens": {}, "3sum": {}, "problem8": {}, "2048": {}, "day99": {}, "birthday": {}, "wordbrain": {}, "": {},
	} {
		if d := Registered(name, nil); [3]int{d.Year, d.Day, d.Part} != want {
			t.Errorf("%q is read as %+v, want %v", name, d, want)
		}
	}
	if d := Registered("ec2024_q07", nil); d.Site != "ec" || d.Year != 2024 || d.Day != 7 {
		t.Errorf("a quest is read as %+v", d)
	}
}
