package tsp

// The choice of an edge to branch on decides the size of the tree. Edges are
// ranked by their pseudocosts, and the likeliest few are probed both ways, which
// is strong branching. Probing them all would cost more than the nodes it saves.

import (
	"cmp"
	"slices"
)

const (
	// probePivots show most of what a branch will add to the objective.
	probePivots = 20

	// Probing ends after so many edges in all, or in a row that are no better.
	maxProbes, maxMisses = 20, 4

	// noGain stands in for a gain of nothing, so that it does not hide the other side's.
	noGain = 1e-4
)

type chooser struct {
	*relaxation
	pseudocosts map[int32]*pseudocost // by edge
}

// A pseudocost is how much banning and forcing an edge have raised the objective
// on average, for each unit of share that they moved.
type pseudocost struct {
	gains  [2]float64
	probes int
}

// An option is a fractional edge.
type option struct {
	id    int32
	moves [2]float64 // of its share, if it is banned and if it is forced
	score float64
}

// A choice is an edge, with the relaxation's likely cost if it is banned and if
// it is forced.
type choice struct {
	id         int32
	objectives [2]float64
}

func score(banned, forced float64) float64 { return max(banned, noGain) * max(forced, noGain) }

// choose returns the best edge for ruling out tours under a length. Its id is
// -1 if no edge is fractional.
func (c chooser) choose(length int) choice {
	options := c.options()
	chosen, base, best, misses := choice{id: -1}, c.lp.Objective(), 0.0, 0
	for _, o := range options[:min(len(options), maxProbes)] {
		probed := choice{id: o.id}
		var gains [2]float64
		for side := range gains {
			probed.objectives[side] = max(base,
				c.lp.Probe(int(c.columnOf[o.id]), float64(side), cutoff(length), probePivots))
			gains[side] = probed.objectives[side] - base
		}
		c.chargeLP()
		c.remember(o, gains)
		if misses++; score(gains[0], gains[1]) > best {
			chosen, best, misses = probed, score(gains[0], gains[1]), 0
		}
		// On a plateau, where no probe gains at all, any edge will do for the dive.
		plateau := best < score(noGain, 100*noGain) && misses == maxMisses/2
		if misses == maxMisses || plateau || slices.Min(probed.objectives[:]) >= cutoff(length) {
			break
		}
	}
	return chosen
}

// options returns the fractional edges, likeliest first. One without a pseudocost
// is taken to be like the others.
func (c chooser) options() []option {
	var options []option
	typical := pseudocost{gains: [2]float64{1, 1}, probes: 1}
	for column, id := range c.columns.ids {
		if share := c.share(column); 0 < share && share < whole {
			x := c.lp.Value(column)
			options = append(options, option{id: id, moves: [2]float64{x, 1 - x}})
			if h := c.pseudocosts[id]; h != nil {
				typical.add(h.gains)
			}
		}
	}
	for i, o := range options {
		h := cmp.Or(c.pseudocosts[o.id], &typical)
		options[i].score = score(h.gains[0]*o.moves[0], h.gains[1]*o.moves[1])
	}
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(b.score, a.score) })
	c.spend(5*len(c.columns.ids) + 200*len(options))
	return options
}

func (c chooser) remember(o option, gains [2]float64) {
	if c.pseudocosts[o.id] == nil {
		c.pseudocosts[o.id] = &pseudocost{}
	}
	c.pseudocosts[o.id].add([2]float64{gains[0] / o.moves[0], gains[1] / o.moves[1]})
}

func (h *pseudocost) add(gains [2]float64) {
	h.probes++
	for side, gain := range gains {
		h.gains[side] += (gain - h.gains[side]) / float64(h.probes)
	}
}
