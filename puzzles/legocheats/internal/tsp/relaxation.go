package tsp

// The linear relaxation gives each edge a variable between 0 and 1, its share.
// The shares sum to two at each stop, and obey the cuts found so far. Only the
// edges that have looked useful are columns of the programme; the rest are priced
// from outside.

import (
	"math"
	"slices"

	"example.com/puzzlerunner/puzzles/legocheats/internal/simplex"
)

// A status says what is settled about an edge.
type status uint8

const (
	free status = iota
	banned
	forced
)

type relaxation struct {
	*problem
	lp simplex.LP

	// The edges that a shorter tour might hold, numbered for good.
	edges    []edge
	statuses []status // at the node in hand
	columnOf []int32  // or -1

	live    subgraph // the edges not banned at the root
	columns subgraph
	rows    []row // those after the degree equations
}

// A subgraph is some of the relaxation's edges.
type subgraph struct {
	ids   []int32
	edges []edge
	*expander
}

type row struct {
	*cut
	idle int // for how many solves it has been loose
}

// newRelaxation starts with the degree equations, and some edges as columns.
func newRelaxation(p *problem, edges []edge) *relaxation {
	r := &relaxation{problem: p}
	r.addEdges(edges)
	r.statuses[slices.Index(edges, p.edge(0, p.end))] = forced
	for range p.size() {
		r.lp.AddRow(nil, 2, 2)
	}
	r.setColumns(nil, r.live.ids)
	return r
}

// addEdges puts new edges in reserve.
func (r *relaxation) addEdges(edges []edge) {
	r.edges = slices.Concat(r.edges, edges)
	r.statuses = slices.Concat(r.statuses, make([]status, len(edges)))
	r.columnOf = slices.Concat(r.columnOf, slices.Repeat([]int32{-1}, len(edges)))
	r.live = subgraph{identity[int32](len(r.edges)), r.edges, newExpander(r.problem, r.edges)}
}

func (r *relaxation) subgraph(ids []int32) subgraph {
	edges := make([]edge, len(ids))
	for i, id := range ids {
		edges[i] = r.edges[id]
	}
	return subgraph{ids, edges, newExpander(r.problem, edges)}
}

// jitter is the most that is added to a column's cost. Distances are whole
// numbers with many ties, among which the simplex method would wander.
const jitter = 1.0 / (1 << 20)

// setColumns keeps the columns listed, and adds one for each of some edges.
func (r *relaxation) setColumns(keep []int, added []int32) {
	ids, costs := make([]int32, 0, len(keep)+len(added)), make([]float64, len(added))
	for _, column := range keep {
		ids = append(ids, r.columns.ids[column])
	}
	for i, id := range added {
		costs[i] = float64(r.edges[id].cost) + float64(jitter*r.rng.Float64())
	}
	for _, id := range r.columns.ids {
		r.columnOf[id] = -1
	}
	r.columns = r.subgraph(append(ids, added...))
	r.lp.SetColumns(keep, costs, func(i int) []simplex.Term {
		if i >= r.size() {
			return r.cutTerms(r.rows[i-r.size()].cut)
		}
		arcs := r.columns.graph.at(int32(i))
		terms := make([]simplex.Term, len(arcs))
		for k, a := range arcs {
			terms[k] = simplex.Term{Index: a.index, Value: 1}
		}
		return terms
	})
	for column, id := range r.columns.ids {
		r.columnOf[id] = int32(column)
		r.set(id, r.statuses[id])
	}
}

func (r *relaxation) cutTerms(c *cut) []simplex.Term {
	expanded := r.columns.expand(c)
	terms := make([]simplex.Term, len(expanded))
	for k, t := range expanded {
		terms[k] = simplex.Term{Index: t.index, Value: float64(t.coefficient)}
	}
	return terms
}

// set gives an edge a status.
func (r *relaxation) set(id int32, s status) {
	r.statuses[id] = s
	if column := int(r.columnOf[id]); column >= 0 {
		switch s {
		case free:
			r.lp.SetBounds(column, 0, 1)
		case banned:
			r.lp.SetBounds(column, 0, 0)
		case forced:
			r.lp.SetBounds(column, 1, 1)
		}
	}
}

// dropBanned forgets the edges that are banned now, which is for good.
func (r *relaxation) dropBanned() {
	allowed := make([]int32, 0, len(r.live.ids))
	for _, id := range r.live.ids {
		if r.statuses[id] != banned {
			allowed = append(allowed, id)
		}
	}
	r.live = r.subgraph(allowed)
	r.setColumns(slices.DeleteFunc(identity[int](len(r.columns.ids)), func(column int) bool {
		return r.statuses[r.columns.ids[column]] == banned && !r.lp.Basic(column)
	}), nil)
}

func (r *relaxation) addCut(c *cut) {
	r.rows = append(r.rows, row{cut: c})
	r.lp.AddRow(r.cutTerms(c), 0, float64(c.limit))
}

// dropIdle removes the cuts that have long been loose, and returns them.
func (r *relaxation) dropIdle() (dropped []*cut) {
	const maxIdle = 2 // a cut that is loose this long seldom binds again soon
	for i := range r.rows {
		if r.rows[i].idle++; !r.lp.Loose(r.size() + i) {
			r.rows[i].idle = 0
		} else if r.rows[i].idle > maxIdle {
			dropped = append(dropped, r.rows[i].cut)
		}
	}
	r.lp.DropRows(func(i int) bool { return i >= r.size() && r.rows[i-r.size()].idle > maxIdle })
	r.rows = slices.DeleteFunc(r.rows, func(w row) bool { return w.idle > maxIdle })
	return dropped
}

// cutoffMargin leaves room for the jitter, and for the rounding of duals.
const cutoffMargin = 0.06

// cutoff returns the objective past which no tour is shorter than a length.
func cutoff(length int) float64 { return float64(length-1) + cutoffMargin }

// solve optimises the programme, unless the work runs out first.
func (r *relaxation) solve(length int) simplex.Status {
	const pivotsPerCheck = 200
	for {
		status := r.lp.Solve(cutoff(length), pivotsPerCheck)
		r.chargeLP()
		if status != simplex.Unfinished || r.exhausted() {
			return status
		}
	}
}

func (r *relaxation) chargeLP() { r.spent, r.lp.Work = r.spent+r.lp.Work, 0 }

func (r *relaxation) share(column int) int32 {
	return int32(math.Round(min(max(r.lp.Value(column), 0), 1) * whole))
}

// support returns the last solution.
func (r *relaxation) support() *support {
	s := &support{edges: make([]edge, 0, 2*r.size()), shares: make([]int32, 0, 2*r.size())}
	for column, id := range r.columns.ids {
		if share := r.share(column); share > 0 {
			s.edges, s.shares = append(s.edges, r.edges[id]), append(s.shares, share)
		}
	}
	r.spend(5 * len(r.columns.ids))
	s.expander = newExpander(r.problem, s.edges)
	return s
}
