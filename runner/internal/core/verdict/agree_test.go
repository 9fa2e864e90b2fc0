package verdict

import "testing"

func TestAgreementGoesToTheMostAndThenToTheEarliest(t *testing.T) {
	for _, c := range []struct {
		answers             []string
		want                Agreement
		unanimous, majority bool
	}{
		{nil, Agreement{}, true, false},
		{[]string{"1"}, Agreement{"1", 1, 0}, true, true},
		{[]string{"1", "1\r\n"}, Agreement{"1", 2, 0}, true, true},
		{[]string{"1", "2"}, Agreement{"1", 1, 1}, false, false},
		{[]string{"1", "2", "2"}, Agreement{"2", 2, 1}, false, true},
		{[]string{"3", "1", "2", "2", "1"}, Agreement{"1", 2, 3}, false, false},
	} {
		got := Agree(c.answers...)
		if got != c.want || got.IsUnanimous() != c.unanimous || got.HasMajority() != c.majority {
			t.Errorf("%q give %+v", c.answers, got)
		}
	}
}
