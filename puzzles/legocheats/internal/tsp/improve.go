package tsp

// The local search follows Lin and Kernighan. It drops an edge, adds one from
// the loose stop, drops one of that neighbour's, and so on while the gain so far
// is positive, until the chain closes into a shorter tour.
//
// Among codes, each stop has many others about equally near, so a depth-first
// chain seldom finds its way back. Chains therefore grow breadth first, and only
// the best to reach each stop goes on. Whether the result is one tour is checked
// on closing, and about a third of the chains pass.

import "slices"

// How many chains a search may grow. Short ones find most of the gain; past the
// longest, the relaxation finds the rest for less.
const shortSearch, middleSearch, longSearch = 10, 100, 300

// An improver shortens a tour by exchanges among candidate edges.
type improver struct {
	*tour
	near [][]link // by stop, lightest first

	waiting []int32 // stops to search from
	queued  []bool

	chains   []chain
	reached  []int32 // by stop, the best gain of a chain that is loose there, or 0
	exchange exchange
}

// A chain is an unfinished exchange: a shorter chain, an edge added from its
// loose stop to a joint, and an edge dropped from there to a new loose stop.
type chain struct {
	shorter      int32 // -1 for the first edge dropped
	joint, loose int32
	gain         int32
	drops        int32
}

func newImprover(t *tour, edges []edge) *improver {
	m := &improver{
		tour: t, near: make([][]link, t.size()), queued: make([]bool, t.size()), reached: make([]int32, t.size()),
	}
	g := newGraph(t.size(), edges)
	links := make([]link, 0, len(g.arcs))
	for stop := range int32(t.size()) {
		from := len(links)
		for _, a := range g.at(stop) {
			if e := edges[a.index]; e.a != 0 || e.b != t.end {
				links = append(links, link{a.to, t.penalties.weight(e.a, e.b, e.cost)})
			}
		}
		m.near[stop] = links[from:]
		slices.SortStableFunc(m.near[stop], func(a, b link) int { return int(a.weight - b.weight) })
	}
	return m
}

func (m *improver) wake(stops []int32) {
	for _, stop := range stops {
		if !m.queued[stop] {
			m.queued[stop], m.waiting = true, append(m.waiting, stop)
		}
	}
}

// descend makes gainful exchanges until the waiting stops offer no more. A
// search gives up after growing so many chains.
func (m *improver) descend(maxChains int) {
	for len(m.waiting) > 0 {
		stop := m.waiting[0]
		m.waiting, m.queued[stop] = m.waiting[1:], false
		if !m.cancelled() && m.search(stop, maxChains) {
			m.apply(m.exchange)
			m.wake(m.exchange)
		}
	}
}

// search plans a gainful exchange that drops an edge at the anchor, if it can.
func (m *improver) search(anchor int32, maxChains int) (found bool) {
	m.chains = m.chains[:0]
	for _, l := range m.links[anchor] {
		m.chains = append(m.chains, chain{shorter: -1, joint: anchor, loose: l.to, gain: l.weight, drops: 1})
	}
	for i := 0; i < len(m.chains) && i < maxChains && !found; i++ {
		if c := m.chains[i]; c.drops <= freeDrops || c.gain >= m.reached[c.loose] {
			found = m.extend(anchor, int32(i))
		}
	}
	for _, c := range m.chains {
		m.reached[c.loose] = 0
	}
	return found
}

const (
	// freeDrops is how long chains may be and yet go on beside better ones. It
	// ensures that no exchange of three edges is overlooked.
	freeDrops = 2

	// maxDrops is the length past which checking a chain costs more than it finds.
	maxDrops = 30
)

// extend grows a chain in every gainful way. It stops at one that closes.
func (m *improver) extend(anchor, index int32) bool {
	c := m.chains[index]
	own := m.links[c.loose]
	for _, added := range m.near[c.loose] {
		gain := c.gain - added.weight
		if gain <= 0 {
			break
		}
		if added.to == own[0].to || added.to == own[1].to {
			continue
		}
		m.spend(30)
		for _, dropped := range m.links[added.to] {
			next := chain{index, added.to, dropped.to, gain + dropped.weight, c.drops + 1}
			best := next.gain > m.reached[next.loose]
			if !best && next.drops > freeDrops+1 || m.drops(index, next.joint, next.loose) {
				continue
			}
			if next.loose != anchor && next.gain > m.weight(next.loose, anchor) && m.closes(next) {
				return true
			}
			if next.drops < maxDrops && (best || next.drops <= freeDrops) {
				m.reached[next.loose] = max(m.reached[next.loose], next.gain)
				m.chains = append(m.chains, next)
			}
		}
	}
	return false
}

// drops reports whether a chain has dropped the edge between two stops.
func (m *improver) drops(index, a, b int32) bool {
	for ; index >= 0; index = m.chains[index].shorter {
		if c := &m.chains[index]; c.joint == a && c.loose == b || c.joint == b && c.loose == a {
			return true
		}
	}
	return false
}

// closes plans the exchange that joins a chain's loose stop to its anchor.
func (m *improver) closes(c chain) bool {
	m.exchange = append(m.exchange[:0], c.loose, c.joint)
	for c.shorter >= 0 {
		c = m.chains[c.shorter]
		m.exchange = append(m.exchange, c.loose, c.joint)
	}
	return m.plan(m.exchange)
}

// settle descends from every stop, by short searches before longer ones.
func (m *improver) settle() {
	for _, maxChains := range [...]int{shortSearch, middleSearch, longSearch} {
		m.wake(m.order)
		m.descend(maxChains)
	}
}

// iterate is iterated local search. It kicks the tour out of its local optimum
// and descends again, keeping the result unless it is longer, until the work runs
// out or it meets a bound.
func (m *improver) iterate(bound int) {
	if m.total == bound {
		return
	}
	kept := newTour(m.problem, m.penalties, m.order)
	for m.total > bound && !m.exhausted() {
		if !m.kick() {
			continue
		}
		m.descend(middleSearch)
		if m.total <= kept.total {
			kept.copyFrom(m.tour)
		} else {
			m.copyFrom(kept)
		}
	}
}

// kickDrops is how many edges a kick exchanges: too many to be simply undone.
const kickDrops = 4

// kick tries a random exchange along candidate edges, and reports whether it made one.
func (m *improver) kick() bool {
	m.spend(100)
	m.exchange = m.exchange[:0]
	for joint := m.rng.Int32N(m.end + 1); len(m.exchange) < 2*kickDrops; {
		loose := m.links[joint][m.rng.IntN(2)].to
		if slices.Contains(m.exchange, joint) || slices.Contains(m.exchange, loose) {
			return false
		}
		m.exchange = append(m.exchange, joint, loose)
		joint = m.near[loose][m.rng.IntN(len(m.near[loose]))].to
	}
	if !m.plan(m.exchange) {
		return false
	}
	m.apply(m.exchange)
	m.wake(m.exchange)
	return true
}
