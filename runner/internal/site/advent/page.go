package advent

import (
	"errors"
	"strings"

	"github.com/PuerkitoBio/goquery"

	"example.com/puzzlerunner/runner/internal/site"
)

func parsePage(html string) (site.Page, error) {
	if cutShort(html) {
		return site.Page{}, errors.New("the site's page broke off; try again in a minute")
	}
	document := site.ParseHTML(html)
	page, err := site.Describe(document.Find("article.day-desc"))
	if err != nil {
		return site.Page{}, err
	}
	page.Source = html
	document.Find("p").Not("article p").Each(func(_ int, p *goquery.Selection) {
		answer := strings.TrimSpace(p.Find("code").First().Text())
		if answer != "" && strings.HasPrefix(collapse(p.Text()), "Your puzzle answer was") {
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
