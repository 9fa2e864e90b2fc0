package everybodycodes

import (
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"

	"github.com/PuerkitoBio/goquery"

	"example.com/puzzlerunner/runner/internal/site"
	"example.com/puzzlerunner/runner/internal/site/examples"
)

// source is what is kept of a quest's page. It holds no key.
type source struct {
	Quest        int      `json:"quest"`
	Title        string   `json:"title"`
	Descriptions []string `json:"descriptions"` // in HTML, one for each open part
	Answers      []string `json:"answers"`
}

func parsePage(stored string) (site.Page, error) {
	var s source
	if json.Unmarshal([]byte(stored), &s) != nil {
		return site.Page{}, errors.New("the kept page is damaged")
	}
	articles := new(goquery.Selection)
	for i, description := range s.Descriptions {
		heading := fmt.Sprintf("Part %d", i+1)
		if i == 0 {
			heading = strings.TrimSuffix(fmt.Sprintf("Quest %d: %s", s.Quest, s.Title), ": ")
		}
		body := site.ParseHTML("<h2>" + html.EscapeString(heading) + "</h2>" + withInlineCode(description)).Find("body")
		for _, block := range body.Find("pre").EachIter() {
			block.Find("br").ReplaceWithHtml("\n")
			block.SetText(strings.TrimLeft(block.Text(), "\n"))
		}
		articles = articles.AddSelection(body)
	}
	marked := markedExamples(articles)
	page, err := site.Describe(articles)
	if err != nil {
		return site.Page{}, err
	}
	// Where the markup shows no example, the prose may.
	page.Examples = slices.DeleteFunc(page.Examples, func(p examples.Proposal) bool {
		return len(examples.For(marked, p.Part)) > 0
	})
	page.Examples = append(page.Examples, marked...)
	slices.SortStableFunc(page.Examples, func(a, b examples.Proposal) int { return a.Part - b.Part })
	page.Source, page.Answers = stored, s.Answers
	return page, nil
}

// withInlineCode turns each <pre> that only marks a few words into <code>. It
// works on the text, since an HTML parser would end the paragraph at a <pre>.
func withInlineCode(description string) string {
	pre := regexp.MustCompile(`(?is)<pre\b([^>]*)>(.*?)</pre\s*>`)
	isBlock := regexp.MustCompile(`(?is)\A[^>]*\bnote\b|>.*(\n|<br\b)`)
	return pre.ReplaceAllStringFunc(description, func(element string) string {
		if isBlock.MatchString(element) {
			return element
		}
		return pre.ReplaceAllString(element, "<code>$2</code>")
	})
}

// markedExamples returns, for each note in an example, the last bold value that follows it there.
// Later ones come first.
// An example without a note of its own goes on with the one before it.
func markedExamples(articles *goquery.Selection) (proposals []examples.Proposal) {
	var current examples.Proposal
	blocks := 0
	for i, article := range articles.EachIter() {
		for _, element := range article.Find("pre, code b, b code").EachIter() {
			inExample := element.ParentsFiltered("div.example").Length() > 0
			if element.Is("pre") {
				if blocks++; inExample && element.HasClass("note") {
					current = examples.Proposal{Input: element.Text(), Block: blocks}
				}
				continue
			}
			current.Part, current.Answer = i+1, strings.TrimSpace(element.Text())
			if inExample && strings.TrimSpace(current.Input) != "" && current.Answer != "" {
				proposals = slices.DeleteFunc(proposals, func(p examples.Proposal) bool {
					return p.Part == current.Part && p.Block == current.Block
				})
				proposals = slices.Insert(proposals, 0, current)
			}
		}
	}
	return proposals
}
