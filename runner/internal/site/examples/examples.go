// Package examples finds a puzzle's example, and the answer to it, in the
// puzzle's statement. It knows HTML and English, and no site.
//
// It reads as a person does: from the top, keeping in mind which example the
// text is about. The answer is the last value that the text stresses before it
// asks its question, and belongs to the example in mind at that point.
//
// An input is a <pre>, a value is <code>, and stress is <em>, <b> or <strong>.
// A site that marks them otherwise rewrites its elements to these first.
package examples

import (
	"github.com/PuerkitoBio/goquery"
)

// A Proposal is a guess at a part's example. Nobody has confirmed it.
type Proposal struct {
	Part   int    `json:"part"`
	Input  string `json:"input"`
	Answer string `json:"answer"`
	Block  int    `json:"block"` // that holds the input, counting from 1 through all the parts
}

// Propose returns the proposals for a puzzle, given an element for each open
// part. They are in order of part, and the best for each part is first. A part
// whose statement leaves too much doubt has none.
func Propose(articles *goquery.Selection) []Proposal {
	var (
		proposals []Proposal
		earlier   []conclusion
		r         reader
	)
	for i, s := range parse(articles) {
		r.read(s)
		found := conclusions(s, earlier)
		for _, c := range found {
			proposals = append(proposals, Proposal{
				Part: i + 1, Input: c.about.text, Answer: c.answer, Block: c.about.number,
			})
		}
		if len(found) > 0 {
			r.current = found[0].about // the next part goes on from here
		}
		earlier = append(earlier, found...)
	}
	return proposals
}

// For returns the proposals for one part, best first.
func For(proposals []Proposal, part int) (own []Proposal) {
	for _, p := range proposals {
		if p.Part == part {
			own = append(own, p)
		}
	}
	return own
}

// Best returns the best of the proposals for a part, if it has any.
func Best(proposals []Proposal, part int) (Proposal, bool) {
	if own := For(proposals, part); len(own) > 0 {
		return own[0], true
	}
	return Proposal{}, false
}
