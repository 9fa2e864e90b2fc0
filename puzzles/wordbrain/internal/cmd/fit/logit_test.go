package main

import (
	"math"
	"testing"
)

func TestTheFitRecoversTheOdds(t *testing.T) {
	c := choice{options: [][]float32{{0, 0}, {1, 0}, {0, 1}}, taken: []taking{{0, 10}, {1, 30}, {2, 5}}}
	for i, weight := range fitLogit([]choice{c}, 0) {
		if want := []float64{3, 0.5}[i]; math.Abs(math.Exp(weight)-want) > 0.01 {
			t.Errorf("feature %d multiplies the odds by %.3f, want %v", i, math.Exp(weight), want)
		}
	}
}
