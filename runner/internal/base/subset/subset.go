// Package subset selects among the items of a slice, keeps their order, and leaves the slice as it is.
package subset

// Where returns the items that have a quality, or nil if none has it.
func Where[T any](all []T, has func(T) bool) (some []T) {
	for _, item := range all {
		if has(item) {
			some = append(some, item)
		}
	}
	return some
}

// Prefer returns the items that have a quality, or all if none has it.
func Prefer[T any](all []T, has func(T) bool) []T {
	if some := Where(all, has); some != nil {
		return some
	}
	return all
}

// Distinct returns the first of each set of equal items.
func Distinct[T comparable](all []T) []T {
	seen := map[T]bool{}
	return Where(all, func(item T) bool {
		isNew := !seen[item]
		seen[item] = true
		return isNew
	})
}

// First returns the first n items, or all if there are fewer.
func First[T any](all []T, n int) []T { return all[:min(n, len(all))] }
