package simplex

// In each pivot, dual steepest edge picks the row, and a bound-flipping ratio
// test picks the column. The textbook ratio test would spend a whole pivot on
// each flip.

import "math"

// leastWeight keeps rounding from making a row look infinitely steep.
const leastWeight = 1e-4

// A pivot is the working memory of one step of the method.
type pivot struct {
	sign   float64 // 1 if the leaving variable is above its bounds, else -1
	rho    vector  // the leaving row of the inverse
	alpha  vector  // the leaving row of the tableau, times sign
	row    []Term  // its entries outside the basis
	column vector

	breaks []breakpoint
	flips  []int32
}

// A breakpoint is a variable whose reduced cost the dual step drives to zero.
type breakpoint struct {
	index       int32
	rate, ratio float64
}

func (p *pivot) resize(rows, vars int) {
	p.rho.resize(rows)
	p.column.resize(rows)
	p.alpha.resize(vars)
}

// chooseLeaving returns the position that is most steeply out of bounds, or -1,
// and how far above (or, if negative, below) them it is.
func (lp *LP) chooseLeaving() (position int, excess float64) {
	position = -1
	steepest, work := 0.0, len(lp.suspects)
	for i := range lp.suspects.All() {
		work += 4
		v := &lp.vars[lp.basis[i]]
		out := v.value - v.upper
		if out <= primalTolerance {
			if out = v.value - v.lower; out >= -primalTolerance {
				lp.suspects.Flip(i)
				continue
			}
		}
		if square := float64(out * out); square > float64(steepest*v.weight) {
			position, excess, steepest = i, out, square/v.weight
		}
	}
	lp.Work += int64(work)
	return position, excess
}

// priceRow computes the tableau's row at a position, and its breakpoints.
func (lp *LP) priceRow(position int, sign float64) {
	p, width := &lp.pivot, lp.width()
	p.sign = sign
	p.rho.reset()
	p.rho.add(position, 1)
	work := lp.inverse.solveT(&p.rho)
	norm := 0.0
	for i := range p.rho.used.All() {
		if r := p.rho.values[i]; math.Abs(r) > negligible {
			row, signed := lp.inverse.rowAt[i], float64(sign*r)
			work += p.alpha.addScaled(signed, lp.rows[row])
			p.alpha.add(width+int(row), signed)
			norm += float64(r * r)
		}
	}
	lp.vars[lp.basis[position]].weight = norm

	p.row, p.breaks = p.row[:0], p.breaks[:0]
	for j := range p.alpha.used.All() {
		a, v := p.alpha.values[j], &lp.vars[j]
		if math.Abs(a) <= negligible || v.basic {
			continue
		}
		p.row = append(p.row, Term{int32(j), a})
		if a > smallestPivot && v.value < v.upper || a < -smallestPivot && v.value > v.lower {
			p.breaks = append(p.breaks, breakpoint{int32(j), math.Abs(a), v.reduced / a})
		}
	}
	p.alpha.reset()
	lp.Work += int64(work + 2*len(p.alpha.used) + 3*stepWork*len(p.row))
}

// chooseEntering passes breakpoints, noting their variables to be flipped,
// while the dual objective still rises: at first by slope for a unit step. It
// returns the variable where it stops and the step to there, or else -1 and the
// slope that is left.
func (lp *LP) chooseEntering(slope float64) (entering int32, ratio, left float64) {
	p := &lp.pivot
	p.flips = p.flips[:0]
	for breaks := p.breaks; len(breaks) > 0; {
		lp.Work += int64(3 * len(breaks))
		// Breakpoints within the tolerance are one, and the largest pivot is safest.
		reach := math.Inf(1)
		for _, b := range breaks {
			if b.ratio < reach {
				reach = min(reach, b.ratio+dualTolerance/b.rate)
			}
		}
		best, passed, later := breakpoint{}, len(p.flips), breaks[:0]
		for _, b := range breaks {
			if b.ratio > reach {
				later = append(later, b)
				continue
			}
			v := &lp.vars[b.index]
			slope -= float64(b.rate * (v.upper - v.lower))
			p.flips = append(p.flips, b.index)
			if b.rate > best.rate {
				best = b
			}
		}
		if ratio = max(best.ratio, 0); slope <= primalTolerance {
			p.flips = p.flips[:passed]
			return best.index, ratio, 0
		}
		breaks = later
	}
	return -1, ratio, slope
}

func (lp *LP) moveDuals(position int, step float64) {
	for _, t := range lp.pivot.row {
		lp.vars[t.Index].reduced -= float64(step * t.Value)
	}
	lp.vars[lp.basis[position]].reduced = -step * lp.pivot.sign
}

// exchange brings a variable into the basis at a position.
func (lp *LP) exchange(position int, entering int32, step float64) {
	p := &lp.pivot
	lp.flip()
	p.column.reset()
	lp.inverse.load(&p.column, 1, lp.columns.vector(int(entering)))
	work := lp.inverse.solve(&p.column) + lp.inverse.solve(&p.rho)
	pivot := p.column.values[position]
	if math.Abs(pivot) < smallestPivot/2 {
		lp.reshaped = true // the row and the column disagree: the factors have drifted
		return
	}

	in, out := &lp.vars[entering], &lp.vars[lp.basis[position]]
	bound := out.lower
	if p.sign > 0 {
		bound = out.upper
	}
	move, norm := (out.value-bound)/pivot, out.weight
	for i := range p.column.used.All() {
		if a := p.column.values[i]; math.Abs(a) > negligible {
			work += 2 * stepWork
			lp.suspects.Add(i)
			v, share := &lp.vars[lp.basis[i]], a/pivot
			v.value -= float64(move * a)
			v.weight += float64(share * (float64(share*norm) - float64(2*p.rho.values[i])))
			if v.weight < leastWeight {
				v.weight = leastWeight
			}
		}
	}
	lp.objective += float64(move * in.reduced)
	lp.moveDuals(position, step)
	out.value, out.basic = bound, false
	in.value, in.basic, in.reduced, in.weight = in.value+move, true, 0, max(norm/(pivot*pivot), leastWeight)
	lp.basis[position] = entering
	lp.inverse.update(position, &p.column)
	lp.Work += int64(work)
}

// flip sends the variables that the ratio test passed to their other bounds.
func (lp *LP) flip() {
	p := &lp.pivot
	if len(p.flips) == 0 {
		return
	}
	p.column.reset()
	for _, j := range p.flips {
		v := &lp.vars[j]
		to := v.upper
		if v.value == v.upper {
			to = v.lower
		}
		lp.inverse.load(&p.column, to-v.value, lp.columns.vector(int(j)))
		lp.objective += float64(v.reduced * (to - v.value))
		v.value = to
	}
	lp.Work += int64(lp.inverse.solve(&p.column))
	for i := range p.column.used.All() {
		lp.vars[lp.basis[i]].value -= p.column.values[i]
		lp.suspects.Add(i)
	}
}
