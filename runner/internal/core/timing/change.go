package timing

// Change is one solver in an older build and in the current one, timed together.
type Change struct {
	Before, After *Timing
}

// Slowdown returns by what share the solver really got slower, or faster if
// negative. It is 0 for no difference, and not ok if the two cannot be compared.
func (c Change) Slowdown() (share float64, ok bool) {
	if !c.Before.Timed() || !c.After.Timed() || !c.Before.SameCases(c.After) {
		return 0, false
	}
	if ratio, differs := Compare(c.Before, c.After); differs {
		return ratio - 1, true
	}
	return 0, true
}

// Unsure reports whether the medians lie far apart, but the machine was too noisy to tell if that is real.
func (c Change) Unsure() bool {
	const far = 1.1
	if share, ok := c.Slowdown(); !ok || share != 0 {
		return false
	}
	ratio, _ := Compare(c.Before, c.After)
	return max(ratio, 1/ratio) > far
}

// NeedsConfirming reports whether the change is one that a single race must not decide: any loss, since
// a gate must raise no false alarm, and a gain on a busy machine.
func (c Change) NeedsConfirming() bool {
	share, _ := c.Slowdown()
	return share > 0 || share < 0 && c.After.Pace.Load > quietLoad
}

// TotalChange is the sum of some changes of one solver name.
type TotalChange struct {
	Before, After []*Timing // of the parts that can be compared
	Slowdown      float64   // as a share of the total before; only the parts that really changed add to it
	Unsure        bool      // none really changed, but noise may hide that one has
}

// SumChanges returns the total of those changes that are of the named solver.
func SumChanges(changes []Change, solver string) (total TotalChange) {
	var shares []float64
	for _, c := range changes {
		if share, ok := c.Slowdown(); ok && c.After.Solver == solver {
			total.Before, total.After = append(total.Before, c.Before), append(total.After, c.After)
			shares, total.Unsure = append(shares, share), total.Unsure || c.Unsure()
		}
	}
	// A part counts for less of its own time once it shares work, which is a change too.
	for i, before := range total.Before {
		after := total.After[i]
		counted := after.CountedNs(total.After) / after.MedianNs()
		if shares[i] != 0 || (before.SharedNs > 0) != (after.SharedNs > 0) {
			total.Slowdown += before.MedianNs()*(1+shares[i])*counted - before.CountedNs(total.Before)
		}
	}
	if total.Before != nil {
		total.Slowdown /= TotalNs(total.Before)
	}
	total.Unsure = total.Unsure && total.Slowdown == 0
	return total
}
