package timing

import "slices"

// Best returns the quickest timing that a solver has had on the same cases as
// its latest, or nil if it has none that can be trusted.
func (r Race) Best(latest *Timing) *Timing {
	var best *Timing
	var least float64
	past := r.Past[latest.Name()]
	// A timing that found work which is kept or put off shows that older ones may have left it out.
	witness := latest
	if i := slices.IndexFunc(past, func(t *Timing) bool { return t.Remembers || t.WithString }); i >= 0 {
		witness = past[i]
	}
	for _, t := range past {
		if !t.Timed() || !sameWork(t, latest) || t.Undercounts(witness) {
			continue
		}
		if ns := t.MedianNs(); best == nil || ns <= least {
			best, least = t, ns
		}
	}
	return best
}
