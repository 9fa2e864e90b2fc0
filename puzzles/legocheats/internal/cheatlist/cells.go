package cheatlist

import "slices"

// A table may be pasted with a cell on each line. If its names are written as
// its codes are, as in ALFRED then HAHAHA, only their turn tells them apart.

// alternate returns a reading less the lines that would be names, or nil if
// the list does not look like such a table, or that changes nothing.
func (d *document) alternate(r *reading) *reading {
	sure := slices.DeleteFunc(slices.Clone(r.codes), func(w *word) bool { return !w.sure() })
	if len(sure) < 2 || slices.ContainsFunc(sure, func(w *word) bool { return !w.alone() || w.line.odd != sure[0].line.odd }) {
		return nil
	}
	model := sure[0]
	names := 0
	for _, l := range d.lines {
		w := &l.words[0]
		misfit := !w.alone() || w.length != r.dials
		names += count(l.odd != model.line.odd && misfit && w.style == model.style && !w.namesSection() && !l.announces())
	}
	codes := slices.DeleteFunc(slices.Clone(r.codes), func(w *word) bool { return w.line.odd != model.line.odd })
	if names < 2 || 2*names < len(codes) || len(codes) == len(r.codes) {
		return nil
	}
	return &reading{place: place{kind: everyOtherLine}, codes: codes, dials: r.dials}
}
