package site

import (
	"errors"
	"fmt"
	"strings"

	"github.com/JohannesKaufmann/html-to-markdown/v2/converter"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/base"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/commonmark"
	"github.com/PuerkitoBio/goquery"

	"example.com/puzzlerunner/runner/internal/site/examples"
)

// Page is a day's page, as far as it is open to an account.
type Page struct {
	Statements []string // in Markdown, one for each open part
	Blocks     []Block  // numbered from 1 in the statements
	Answers    []string // that the site has accepted, by part

	Examples []examples.Proposal // in order of part, the best for each first
}

// PartToWorkOn returns the first of a day's parts that has no accepted answer.
// If all have one, the day is being done again, from part 1.
func (p Page) PartToWorkOn(parts int) int { return min(len(p.Answers), parts)%parts + 1 }

// Block is a piece of preformatted text, which may be an example.
type Block struct {
	Part int
	Text string
}

// ParsePage reads a day's page, and refuses one that is cut short.
func ParsePage(html string) (Page, error) {
	if cutShort(html) {
		return Page{}, errors.New("the site's page broke off; try again in a minute")
	}
	var page Page
	document := parseHTML(html)
	markdown := converter.NewConverter(
		converter.WithEscapeMode(converter.EscapeModeDisabled), // it is for reading, not for rendering
		converter.WithPlugins(base.NewBasePlugin(), commonmark.NewCommonmarkPlugin()),
	)
	articles := document.Find("article.day-desc")
	page.Examples = examples.Propose(articles)
	for i, article := range articles.EachIter() {
		for _, pre := range article.Find("pre").EachIter() {
			page.Blocks = append(page.Blocks, Block{Part: i + 1, Text: pre.Text()})
			pre.BeforeHtml(fmt.Sprintf("<p>Block %d:</p>", len(page.Blocks)))
		}
		article.Find("a").Contents().Unwrap()
		statement, err := markdown.ConvertNode(article.Get(0))
		if err != nil {
			return Page{}, err
		}
		page.Statements = append(page.Statements, unescape(string(statement)))
	}
	if len(page.Statements) == 0 {
		return Page{}, errors.New("the site sent a page with no puzzle on it; try again in a minute")
	}
	document.Find("p").Not("article p").Each(func(_ int, p *goquery.Selection) {
		if answer := strings.TrimSpace(p.Find("code").First().Text()); answer != "" && strings.HasPrefix(collapse(p.Text()), "Your puzzle answer was") {
			page.Answers = append(page.Answers, answer)
		}
	})
	return page, nil
}

// cutShort reports whether a page ends before its content does. The HTML parser
// would close whatever is open, and so make the start of an answer look whole.
func cutShort(html string) bool {
	html = strings.ToLower(html)
	open := func(tag string) bool { return strings.LastIndex(html, "<"+tag) > strings.LastIndex(html, "</"+tag+">") }
	for _, frame := range []string{"main", "body"} {
		if strings.Contains(html, "<"+frame) {
			return open(frame) || open("code")
		}
	}
	return open("article") || open("code")
}

// unescape undoes the entities that the converter leaves in prose, but not in code, where it leaves none.
func unescape(markdown string) string {
	pieces := strings.Split(markdown, "`")
	for i := 0; i < len(pieces); i += 2 {
		pieces[i] = strings.NewReplacer("&lt;", "<", "&gt;", ">", "&amp;", "&").Replace(pieces[i])
	}
	return strings.Join(pieces, "`")
}
