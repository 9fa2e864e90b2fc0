package timing

import "math"

// Curve is how a solver's time grows with the size of its input.
type Curve struct {
	Part, Solver string
	Points       []Point
	Timings      []*Timing // that the points are from
	Last         *Timing   // says why the curve ends, if it was not timed
}

// Point is a solver's median time at one size.
type Point struct {
	Size int
	Ns   float64
}

// Add extends the curve to a larger size.
func (c *Curve) Add(size int, t *Timing) {
	if c.Last = t; t.Ranked() {
		c.Points, c.Timings = append(c.Points, Point{size, t.MedianNs()}), append(c.Timings, t)
	}
}

// Exponent returns the k that best fits time = size^k, and whether there are
// points enough to tell. It fits the larger half of the sizes, since fixed
// costs flatten the start of any curve.
func (c *Curve) Exponent() (k float64, ok bool) {
	const fewest = 2
	if len(c.Points) < fewest {
		return 0, false
	}
	points := c.Points[min(len(c.Points)/2, max(0, len(c.Points)-fewest-1)):]

	// The median of the slopes between all pairs, which one disturbed point cannot sway.
	var slopes []float64
	for i, a := range points {
		for _, b := range points[i+1:] {
			slopes = append(slopes, math.Log(b.Ns/a.Ns)/math.Log(float64(b.Size)/float64(a.Size)))
		}
	}
	return Median(slopes), true
}
