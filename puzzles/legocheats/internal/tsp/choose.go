package tsp

// The choice of an edge to branch on, which decides the size of the tree. Edges
// are ranked by what they have done before, and the likeliest few are each
// probed both ways. Probing every edge lost: it costs more than the nodes it saves.

import (
	"cmp"
	"slices"
)

const (
	// probePivots show most of what a branch will lift the relaxation by.
	probePivots = 20

	// Probing ends after so many edges in all, or in a row that are no better.
	maxProbes, maxMisses = 20, 4

	// noLift stands in for a lift of nothing, so that it does not hide the other side's.
	noLift = 1e-4
)

type chooser struct {
	*relaxation
	histories map[int32]*history // by edge
}

// A history is how much banning and forcing an edge have lifted the relaxation
// on average, for each unit of share that they moved.
type history struct {
	lifts  [2]float64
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

func score(banned, forced float64) float64 { return max(banned, noLift) * max(forced, noLift) }

// choose returns the best edge for ruling out tours under a length. Its id is
// -1 if no edge is fractional.
func (c chooser) choose(length int) choice {
	options := c.options()
	chosen, base, best, misses := choice{id: -1}, c.lp.Objective(), 0.0, 0
	for _, o := range options[:min(len(options), maxProbes)] {
		probed := choice{id: o.id}
		var lifts [2]float64
		for side := range lifts {
			probed.objectives[side] = max(base, c.lp.Probe(int(c.columnOf[o.id]), float64(side), cutoff(length), probePivots))
			lifts[side] = probed.objectives[side] - base
		}
		c.chargeLP()
		c.remember(o, lifts)
		if misses++; score(lifts[0], lifts[1]) > best {
			chosen, best, misses = probed, score(lifts[0], lifts[1]), 0
		}
		// On a plateau, where nothing lifts at all, any edge will do for the dive.
		plateau := best < score(noLift, 100*noLift) && misses == maxMisses/2
		if misses == maxMisses || plateau || slices.Min(probed.objectives[:]) >= cutoff(length) {
			break
		}
	}
	return chosen
}

// options returns the fractional edges, likeliest first. One without a history
// is taken to be like the others.
func (c chooser) options() []option {
	var options []option
	typical := history{lifts: [2]float64{1, 1}, probes: 1}
	for column, id := range c.columns.ids {
		if share := c.share(column); 0 < share && share < whole {
			x := c.lp.Value(column)
			options = append(options, option{id: id, moves: [2]float64{x, 1 - x}})
			if h := c.histories[id]; h != nil {
				typical.add(h.lifts)
			}
		}
	}
	for i, o := range options {
		h := cmp.Or(c.histories[o.id], &typical)
		options[i].score = score(h.lifts[0]*o.moves[0], h.lifts[1]*o.moves[1])
	}
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(b.score, a.score) })
	c.spend(5*len(c.columns.ids) + 200*len(options))
	return options
}

func (c chooser) remember(o option, lifts [2]float64) {
	if c.histories[o.id] == nil {
		c.histories[o.id] = &history{}
	}
	c.histories[o.id].add([2]float64{lifts[0] / o.moves[0], lifts[1] / o.moves[1]})
}

func (h *history) add(lifts [2]float64) {
	h.probes++
	for side, lift := range lifts {
		h.lifts[side] += (lift - h.lifts[side]) / float64(h.probes)
	}
}
