package cost

import (
	"math"
	"testing"
)

func TestLogAndExpAreWithinAUnitOrTwo(t *testing.T) {
	for n := uint64(1); n < 1<<46; n += n/7 + 1 {
		if got, want := Log(n), math.Log2(float64(n))*float64(Bit); math.Abs(float64(got)-want) > 1 {
			t.Errorf("Log(%d) = %d, want %.1f", n, got, want)
		}
		if got := Exp(Log(n)); math.Abs(float64(got)-float64(n)) > 1+float64(n)/50 {
			t.Errorf("Exp(Log(%d)) = %d", n, got)
		}
	}
}

func TestEitherAddsChances(t *testing.T) {
	for _, tc := range [][3]Cost{{3 * Bit, 3 * Bit, 2 * Bit}, {Bit, 40 * Bit, Bit}, {40 * Bit, Bit, Bit}} {
		if got := Either(tc[0], tc[1]); got != tc[2] {
			t.Errorf("Either(%d, %d) = %d, want %d", tc[0], tc[1], got, tc[2])
		}
	}
}
