package league

import "testing"

func TestAnInputIsGivenAsItsSiteServesIt(t *testing.T) {
	for day, want := range map[string]string{"2022-day1": "1\n2\n", "ec-2024-quest1": "1\n2"} {
		if got := (&Day{Name: day}).input("ana", "1\n2").given().Stored; got != want {
			t.Errorf("%s: a solver's Raw is %q, want %q", day, got, want)
		}
	}
}
