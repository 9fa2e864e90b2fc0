package main

import (
	"math"
	"slices"
)

// A choice is a set of options, of which the game took some. The model gives an
// option odds of e to the power of its weighted features.
type choice struct {
	options [][]float32 // the features of each
	taken   []taking
}

type taking struct {
	option int
	times  float64
}

// loss returns minus the log-likelihood of the choices, and adds its gradient to slope.
func loss(choices []choice, weights, slope []float64) (sum float64) {
	for _, c := range choices {
		scores := make([]float64, len(c.options))
		for i, features := range c.options {
			for j, f := range features {
				scores[i] += weights[j] * float64(f)
			}
		}
		best := slices.Max(scores)
		var total, times float64
		for _, score := range scores {
			total += math.Exp(score - best)
		}
		logTotal := best + math.Log(total)
		for _, t := range c.taken {
			times += t.times
			sum += t.times * (logTotal - scores[t.option])
			addFeatures(slope, -t.times, c.options[t.option])
		}
		for i, features := range c.options {
			addFeatures(slope, times*math.Exp(scores[i]-logTotal), features)
		}
	}
	return sum
}

func addFeatures(slope []float64, k float64, features []float32) {
	for i, f := range features {
		slope[i] += k * float64(f)
	}
}

// fitLogit returns the weights that make the choices likeliest, each pulled
// towards zero by a spring of the given stiffness.
func fitLogit(choices []choice, stiffness float64) []float64 {
	return minimise(len(choices[0].options[0]), func(weights []float64) (float64, []float64) {
		slope := make([]float64, len(weights))
		addScaled(slope, stiffness, weights)
		return loss(choices, weights, slope) + stiffness*dot(weights, weights)/2, slope
	})
}

// minimise finds the least point of a smooth convex function by L-BFGS.
func minimise(dimensions int, f func(x []float64) (value float64, slope []float64)) []float64 {
	const (
		rounds    = 300
		memory    = 30
		tolerance = 1e-7 // of the value: less gain than this ends the descent
	)
	x := make([]float64, dimensions)
	value, slope := f(x)
	var history []stride
	for range rounds {
		direction := descent(slope, history)
		for step := 1.0; ; step /= 2 {
			next := addScaled(slices.Clone(x), step, direction)
			nextValue, nextSlope := f(next)
			if math.Abs(value-nextValue) <= tolerance*value {
				return x
			}
			if nextValue < value {
				history = append(history, stride{
					addScaled(slices.Clone(next), -1, x), addScaled(slices.Clone(nextSlope), -1, slope),
				})
				history = history[max(0, len(history)-memory):]
				x, value, slope = next, nextValue, nextSlope
				break
			}
		}
	}
	return x
}

// A stride is a past step of the descent, and the change of slope along it.
type stride struct{ step, turn []float64 }

// descent returns the step that the curvature seen so far suggests.
func descent(slope []float64, history []stride) []float64 {
	direction := addScaled(make([]float64, len(slope)), -1, slope)
	shares := make([]float64, len(history))
	for i, s := range slices.Backward(history) {
		shares[i] = dot(s.step, direction) / dot(s.step, s.turn)
		addScaled(direction, -shares[i], s.turn)
	}
	scale := 1 / math.Sqrt(dot(slope, slope))
	if len(history) > 0 {
		last := history[len(history)-1]
		scale = dot(last.step, last.turn) / dot(last.turn, last.turn)
	}
	direction = addScaled(make([]float64, len(slope)), scale, direction)
	for i, s := range history {
		addScaled(direction, shares[i]-dot(s.turn, direction)/dot(s.step, s.turn), s.step)
	}
	return direction
}

func dot(a, b []float64) (sum float64) {
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}

// addScaled adds k times b to a, and returns a.
func addScaled(a []float64, k float64, b []float64) []float64 {
	for i := range a {
		a[i] += k * b[i]
	}
	return a
}
