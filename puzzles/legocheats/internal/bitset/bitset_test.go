package bitset

import (
	"slices"
	"testing"
)

func TestASetKeepsWhatIsFlippedAnOddNumberOfTimes(t *testing.T) {
	s, other := New(200), New(200)
	for _, i := range []int{0, 63, 64, 199, 63} {
		s.Flip(i)
	}
	other.Add(64)
	other.Add(128)
	s.FlipAll(other)
	if got := slices.Collect(s.All()); !slices.Equal(got, []int{0, 128, 199}) ||
		s.Count() != 3 || !s.Has(128) || s.Has(63) {
		t.Errorf("got %v", got)
	}
}

func TestSweepsMeetWhatTheyAddAhead(t *testing.T) {
	var got []int
	s := New(200)
	s.Add(0)
	for i := range s.Rising() {
		got = append(got, i)
		s.Add(min(i+63, 199))
	}
	s = New(200)
	s.Add(190)
	for i := range s.Falling() {
		got = append(got, i)
		s.Add(max(i-63, 0))
	}
	if want := []int{0, 63, 126, 189, 199, 190, 127, 64, 1, 0}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
