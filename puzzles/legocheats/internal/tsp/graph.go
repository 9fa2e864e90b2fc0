package tsp

import (
	"cmp"
	"slices"
)

// An edge joins two stops, the lower first.
type edge struct{ a, b, cost int32 }

func (p *problem) edge(a, b int32) edge { return edge{min(a, b), max(a, b), p.cost(a, b)} }

// edgesOf returns the edges of a tour, the pinned one included.
func (p *problem) edgesOf(order []int32) []edge {
	edges := make([]edge, len(order))
	for i, stop := range order {
		edges[i] = p.edge(stop, order[(i+1)%len(order)])
	}
	return edges
}

func compareEdges(e, f edge) int { return cmp.Or(int(e.a-f.a), int(e.b-f.b)) }

// distinct sorts edges and drops their repeats.
func distinct(edges []edge) []edge {
	slices.SortFunc(edges, compareEdges)
	return slices.Compact(edges)
}

// A graph lists the edges at each stop.
type graph struct {
	starts []int32
	arcs   []arc
}

// An arc is an edge seen from one of its stops.
type arc struct {
	to    int32
	index int32 // in the list that the graph was made of
}

func newGraph(stops int, edges []edge) graph {
	g := graph{make([]int32, stops+1), make([]arc, 2*len(edges))}
	for _, e := range edges {
		g.starts[e.a]++
		g.starts[e.b]++
	}
	for stop := range stops {
		g.starts[stop+1] += g.starts[stop]
	}
	for i, e := range slices.Backward(edges) {
		g.starts[e.a]--
		g.starts[e.b]--
		g.arcs[g.starts[e.a]], g.arcs[g.starts[e.b]] = arc{e.b, int32(i)}, arc{e.a, int32(i)}
	}
	return g
}

func (g graph) at(stop int32) []arc { return g.arcs[g.starts[stop]:g.starts[stop+1]] }
