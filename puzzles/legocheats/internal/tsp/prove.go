package tsp

// Branch and cut tightens the relaxation with cuts while that pays. If its bound
// is still short of the best tour, it picks an edge and tries both with and
// without it. One-trees alone are too weak to branch on: at a thousand stops
// their bound is about six units short, where the cuts' is within one.

import (
	"cmp"
	"math"
	"slices"

	"example.com/puzzlerunner/puzzles/legocheats/internal/simplex"
)

// A node is the tours that respect its decisions and its ancestors'.
type node struct {
	parent    *node
	decisions []decision
	kind      lengthKind
	bound     int // proven
	estimate  int // of the bound that exploring it will give
}

type prover struct {
	separator
	chooser   chooser
	guide     *improver // turns solutions of the relaxation into tours
	best      []int32
	incumbent int // the length of best

	root      *node
	open      []*node // the next to explore last
	unsettled []*node // left when the work ran out, or the duals were unsound

	rootProof certificate
	fixedFor  int        // the incumbent when edges were last fixed by that proof
	trail     []decision // those in force below the root
}

// prove searches for a tour shorter than the improver's, which it leaves with
// the best one. It returns a lower bound, given one. Pricing may take in as
// many edges as the reserve.
func prove(m *improver, candidates []edge, bound, reserve int) int {
	p := newProver(m, candidates, bound)
	bound = p.search(reserve)
	m.set(p.best)
	return bound
}

func newProver(m *improver, candidates []edge, bound int) *prover {
	r := newRelaxation(m.problem, distinct(slices.Concat(candidates, m.edgesOf(m.order))))
	return &prover{
		separator: separator{relaxation: r},
		chooser:   chooser{r, map[int32]*pseudocost{}},
		guide:     m,
		best:      slices.Clone(m.order),
		incumbent: m.total,
		root:      &node{bound: bound},
	}
}

// search explores the tree, and returns the least length that it cannot rule out.
func (p *prover) search(reserve int) int {
	bound, covered := p.solveRoot(reserve)
	for len(p.open) > 0 && !p.exhausted() && !p.hopeless(p.incumbent-bound) {
		n := p.open[len(p.open)-1]
		if p.open = p.open[:len(p.open)-1]; n.bound < p.incumbent {
			p.enter(n)
			c, solved := p.relax(n, hasty)
			p.branch(n, c, solved)
		}
	}
	lowest := min(p.incumbent, covered)
	for _, n := range slices.Concat(p.open, p.unsettled) {
		lowest = min(lowest, n.bound)
	}
	return max(bound, lowest)
}

// solveRoot solves the root over all edges, and branches. It returns a bound on all
// tours, and the length below which they are all in the tree.
func (p *prover) solveRoot(reserve int) (bound, covered int) {
	bound = p.root.bound
	for style := hasty; ; style = patient {
		c, solved := p.relax(p.root, style)
		// Even with no work left pricing is worth its pass, for the bound.
		if room := maxEdges - len(p.edges); max(bound, covered) < p.incumbent && room > 0 {
			found := p.price(p.incumbent, min(reserve, room))
			bound, covered = max(bound, found.least), max(covered, found.covered)
			c = p.certify()
			p.root.bound = max(bound, roundUp(c.bound)) // what was proven of fewer edges no longer holds
			if !p.exhausted() && p.addColumns(c) {
				continue
			}
		}
		if style == patient || p.exhausted() {
			p.branch(p.root, c, solved)
			return bound, covered
		}
	}
}

// enter gives the edges their statuses at a node below the root.
func (p *prover) enter(n *node) {
	for _, d := range p.trail {
		p.set(d.id, free)
	}
	p.trail = p.trail[:0]
	if p.fixedFor != p.incumbent {
		p.fixAtRoot()
	}
	for at := n; at != p.root; at = at.parent {
		for _, d := range at.decisions {
			if s := p.statuses[d.id]; s == free {
				p.set(d.id, d.status)
				p.trail = append(p.trail, d)
			} else if s != d.status {
				n.bound = p.incumbent // it contradicts what every shorter tour must do
			}
		}
	}
	p.spend(20 * len(p.trail))
}

// fixAtRoot settles for good the edges that any tour under the incumbent must use
// or avoid.
func (p *prover) fixAtRoot() {
	for _, d := range p.rootProof.implied(p.statuses, p.incumbent) {
		p.set(d.id, d.status)
	}
	p.dropBanned()
	p.fixedFor = p.incumbent
}

// A pace is how long to go on cutting. Only the root is worth patience, and
// only once it has its edges.
type pace int

const (
	hasty pace = iota
	patient
)

// relax raises a node's bound as far as cuts will, and looks for a tour near
// the solution. It reports whether that is optimal and the node not ruled out.
func (p *prover) relax(n *node, style pace) (c certificate, solved bool) {
	for n.bound < p.incumbent {
		status := p.tighten(n.kind.goal(p.incumbent), style)
		c = p.certify()
		n.bound = max(n.bound, n.kind.atLeast(roundUp(c.bound)))
		if n.bound < p.incumbent && (p.exhausted() || !p.addColumns(c)) {
			p.roundSolution()
			return c, status == simplex.Optimal
		}
	}
	return c, false
}

// tighten solves the relaxation, adding cuts for as long as they raise it. A
// round stalls if it closes less than some part of the gap. Subtours, which
// are cheap to find, get a few rounds more.
func (p *prover) tighten(goal int, style pace) simplex.Status {
	const subtourRounds = 5
	patience, part := 1, 50.0
	if style == patient {
		patience, part = 4, 200.0
	}
	reached, stalls := 0.0, 0
	for {
		status := p.solve(goal)
		if status != simplex.Optimal || p.exhausted() {
			return status
		}
		if objective := p.lp.Objective(); objective > reached+(cutoff(goal)-objective)/part {
			reached, stalls = objective, 0
		} else {
			stalls++
		}
		x := p.support()
		if stalls >= patience+subtourRounds && !x.integral() || !p.separate(x, stalls < patience) {
			return status
		}
	}
}

// roundSolution rounds the relaxation's solution to a tour, and mends the seams.
func (p *prover) roundSolution() {
	order, seams := p.support().round()
	p.guide.set(order)
	p.guide.wake(seams)
	p.guide.descend(longSearch)
	if p.guide.total < p.incumbent {
		p.best, p.incumbent = slices.Clone(p.guide.order), p.guide.total
	}
}

// branch splits a node in two, unless it is ruled out.
func (p *prover) branch(n *node, c certificate, solved bool) {
	if n.bound >= p.incumbent {
		return
	}
	if n == p.root {
		p.rootProof = c
		if p.open = p.byLastColour(n); p.open != nil {
			slices.SortFunc(p.open, func(a, b *node) int { return b.estimate - a.estimate })
			return
		}
	}
	goal, chosen := n.kind.goal(p.incumbent), choice{id: -1}
	if solved && !p.exhausted() {
		chosen = p.chooser.choose(goal)
	}
	if chosen.id < 0 {
		p.unsettled = append(p.unsettled, n)
		return
	}
	if n != p.root {
		n.decisions = append(n.decisions, c.implied(p.statuses, goal)...)
	}
	for side, s := range [2]status{banned, forced} {
		estimate := n.kind.atLeast(int(math.Ceil(chosen.objectives[side] - cutoffMargin)))
		p.push(&node{
			parent: n, decisions: []decision{{chosen.id, s}}, kind: n.kind, bound: n.bound, estimate: estimate,
		})
	}
}

// push opens a node. The lowest estimate goes first, and of equals the newest:
// the bound is often exact already, and then diving is what finds the tour.
func (p *prover) push(n *node) {
	at, _ := slices.BinarySearchFunc(p.open, n, func(open, n *node) int { return cmp.Or(n.estimate-open.estimate, -1) })
	p.open = slices.Insert(p.open, at, n)
}
