package timing_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"example.com/puzzlerunner/runner/internal/core/timing"
	_ "example.com/puzzlerunner/runner/internal/testkit/seeded"
)

func TestTheExponentSeesPastFixedCostsAndOneBadPoint(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want, fixed := rapid.Float64Range(1, 3).Draw(t, "exponent"), rapid.Float64Range(0, 20).Draw(t, "fixed cost")
		var curve timing.Curve
		for size := 6; size < 100_000; size *= 2 {
			curve.Points = append(curve.Points, timing.Point{Size: size, Ns: fixed + math.Pow(float64(size), want)})
		}
		curve.Points[rapid.IntRange(0, len(curve.Points)-1).Draw(t, "disturbed")].Ns *= 3
		if got, ok := curve.Exponent(); !ok || math.Abs(got-want) > 0.05 {
			t.Errorf("the exponent is %v, want %v", got, want)
		}
	})
}
