package cheatlist

import "strings"

// Words that stand in a series are of one kind: if two are codes, all are.

// markSeries finds the runs of like words, as in "QX7B2M, HAHAHA and P9OWL0",
// that hold two sure codes or more.
func (l *line) markSeries() {
	var run []*word
	for i := 0; i < len(l.words); i++ {
		run = run[:0]
		sure := 0
		for w := &l.words[i]; w != nil; w = w.nextInSeries() {
			run, sure, i = append(run, w), sure+count(w.sure()), w.index
		}
		for _, w := range run {
			w.inSeries = sure > 1
		}
	}
}

// nextInSeries returns the following word, if it is of the same length and
// case, and only a comma, a slash, "and" or "or" parts the two.
func (w *word) nextInSeries() *word {
	if w.last() {
		return nil
	}
	next := &w.line.words[w.index+1]
	_, gap := w.gaps()
	if next.is("and", "or") && !next.last() {
		next = &w.line.words[next.index+1]
	} else if !strings.ContainsAny(gap, ",/&") {
		return nil
	}
	if next.length != w.length || next.style != w.style && next.letter && w.letter {
		return nil
	}
	return next
}

// alternative returns a word that is offered beside one of the line's codes,
// as in "ZAQ637 or RAVKRT", but was not taken.
func (l *line) alternative() *word {
	for i := range l.words {
		w := &l.words[i]
		switch next := w.nextInSeries(); {
		case next == nil || next.taken == w.taken:
		case w.taken:
			return next
		default:
			return w
		}
	}
	return nil
}
