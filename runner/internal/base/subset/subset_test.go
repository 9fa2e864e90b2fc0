package subset

import (
	"fmt"
	"testing"
)

func TestSubsetsKeepTheOrderAndTheSlice(t *testing.T) {
	all := []int{3, 2, 3, 1}
	isOdd, isLarge := func(n int) bool { return n%2 == 1 }, func(n int) bool { return n > 9 }
	got := fmt.Sprint(Where(all, isOdd), Where(all, isLarge) == nil, Prefer(all, isOdd), Prefer(all, isLarge),
		Distinct(all), First(all, 2), First(all, 9), all)
	if want := "[3 3 1] true [3 3 1] [3 2 3 1] [3 2 1] [3 2] [3 2 3 1] [3 2 3 1]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
