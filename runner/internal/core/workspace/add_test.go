package workspace

import (
	"errors"
	"strconv"
	"sync"
	"testing"
)

func TestOneOfManyTakesAName(t *testing.T) {
	root := t.TempDir()
	errs := make([]error, 16)
	var adders sync.WaitGroup
	for i := range errs {
		adders.Go(func() {
			errs[i] = (&Workspace{Root: root}).Add(NewCase{
				Puzzle: "p", Name: "k", Private: i%2 == 0, Stored: strconv.Itoa(i),
			})
		})
	}
	adders.Wait()
	c, err := (&Workspace{Root: root}).Case("p", "k")
	if c == nil {
		t.Fatal(err, errs)
	}
	stored, err := c.Read()
	for i, got := range errs {
		if won := stored == strconv.Itoa(i); won && got != nil || !won && !errors.Is(got, ErrTaken) {
			t.Errorf("the case holds %q (%v), and storing %d gave %v", stored, err, i, got)
		}
	}
}
