package site

import (
	"errors"
	"fmt"
	"strings"
	"time"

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

	Source string        // what is kept of it, for [Site.ParsePage]
	Wait   time.Duration // before another answer is taken, if the site has just said so
}

// PartToWorkOn returns the first of a day's parts that has no accepted answer.
// If all have one, the day is being done again, from part 1.
func (p Page) PartToWorkOn(parts int) int { return min(len(p.Answers), parts)%parts + 1 }

// Block is a piece of preformatted text, which may be an example.
type Block struct {
	Part int
	Text string
}

// Describe returns a page with the statements, blocks and examples of some
// elements, one for each open part. They are marked up as package examples expects.
func Describe(articles *goquery.Selection) (Page, error) {
	markdown := converter.NewConverter(
		converter.WithEscapeMode(converter.EscapeModeDisabled), // it is for reading, not for rendering
		converter.WithPlugins(base.NewBasePlugin(), commonmark.NewCommonmarkPlugin()),
	)
	page := Page{Examples: examples.Propose(articles)}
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
	return page, nil
}

// ParseHTML returns a document without its scripts and styles.
func ParseHTML(html string) *goquery.Document {
	document, err := goquery.NewDocumentFromReader(strings.NewReader(html))
	if err != nil { // nested past the parser's limit, which no real page is
		return ParseHTML("")
	}
	document.Find("script, style").Remove()
	return document
}

// unescape undoes the entities that the converter leaves in prose, but not in code, where it leaves none.
func unescape(markdown string) string {
	pieces := strings.Split(markdown, "`")
	for i := 0; i < len(pieces); i += 2 {
		pieces[i] = strings.NewReplacer("&lt;", "<", "&gt;", ">", "&amp;", "&").Replace(pieces[i])
	}
	return strings.Join(pieces, "`")
}
