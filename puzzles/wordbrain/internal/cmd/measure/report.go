package main

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"time"
)

// report prints Markdown tables: of the held-out packs, and of all.
func report(w io.Writer, trials []trial) {
	var heldOut []trial
	for _, t := range trials {
		if t.HeldOut {
			heldOut = append(heldOut, t)
		}
	}
	table(w, "Packs kept out of the fitting", heldOut)
	table(w, "All packs", trials)

	var memory uint64
	for _, t := range trials {
		memory = max(memory, t.Memory)
	}
	fmt.Fprintf(w, "Most memory: %d MB\n", memory/1e6)
}

func table(w io.Writer, title string, trials []trial) {
	if len(trials) == 0 {
		return
	}
	fmt.Fprintf(w, "%s:\n\n", title)
	fmt.Fprintln(w, "| Longer side | Levels | First | Top ten | Any solution | Median | 90th centile | Slowest |")
	fmt.Fprintln(w, "|---|--:|--:|--:|--:|--:|--:|--:|")
	bySide := map[int][]trial{}
	for _, t := range trials {
		bySide[t.Side] = append(bySide[t.Side], t)
	}
	for _, side := range slices.Sorted(maps.Keys(bySide)) {
		row(w, fmt.Sprint(side), bySide[side])
	}
	row(w, "all", trials)
	fmt.Fprintln(w)
}

func row(w io.Writer, name string, trials []trial) {
	share := func(counts func(trial) bool) string {
		n := 0
		for _, t := range trials {
			if counts(t) {
				n++
			}
		}
		return fmt.Sprintf("%.1f%%", 100*float64(n)/float64(len(trials)))
	}
	var times []time.Duration
	for _, t := range trials {
		times = append(times, t.Time)
	}
	slices.Sort(times)
	centile := func(n int) string { return format(times[(len(times)-1)*n/100]) }

	fmt.Fprintf(w, "| %s | %d | %s | %s | %s | %s | %s | %s |\n", name, len(trials),
		share(func(t trial) bool { return t.Rank == 1 }),
		share(func(t trial) bool { return t.Rank > 0 }),
		share(func(t trial) bool { return t.Solved }),
		centile(50), centile(90), centile(100))
}

func format(d time.Duration) string {
	if d >= time.Second {
		return fmt.Sprintf("%.1f s", d.Seconds())
	}
	return fmt.Sprintf("%d ms", d.Round(time.Millisecond).Milliseconds())
}
