// Package examples finds a puzzle's example, and the answer to it, in the
// puzzle's statement. It knows HTML and English, and no site.
package examples

import "github.com/PuerkitoBio/goquery"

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
	var proposals []Proposal
	first := articles.Find("pre").First()
	for i, article := range articles.EachIter() {
		if answer := article.Find("code em, em code").Last().Text(); answer != "" && first.Length() > 0 {
			proposals = append(proposals, Proposal{Part: i + 1, Input: first.Text(), Answer: answer, Block: 1})
		}
	}
	return proposals
}

// Best returns the best of the proposals for a part, if it has any.
func Best(proposals []Proposal, part int) (Proposal, bool) {
	for _, p := range proposals {
		if p.Part == part {
			return p, true
		}
	}
	return Proposal{}, false
}
