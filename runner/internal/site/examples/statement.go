package examples

import (
	"strings"
	"unicode"

	"github.com/PuerkitoBio/goquery"
)

// A statement is one part's text, in reading order.
type statement []*sentence

// A sentence is some prose, and the block that follows it, if one does.
type sentence struct {
	text      string // in lower case, with single spaces
	values    []value
	paragraph int
	listed    bool // it is in a list
	block     *block

	about *block // the example that it speaks of, once it has been read
}

// A value is a piece of a sentence that is set apart from the prose.
type value struct {
	text       string
	start, end int // in the sentence's text
	style      style
}

// A style is how a value is set apart.
type style int

const (
	code style = iota
	stressed
	stressedCode
)

const stressTags = "em, b, strong"

// parse returns a statement for each article.
func parse(articles *goquery.Selection) []statement {
	var (
		statements []statement
		p          parser
	)
	for _, article := range articles.EachIter() {
		p.done = nil
		p.walk(article)
		p.endParagraph()
		statements = append(statements, p.done)
	}
	return statements
}

type parser struct {
	done              statement
	text              []byte // of the sentence so far
	values            []value
	mayEnd            bool // a space would end the sentence
	paragraph, blocks int
	lists             int // that are open
}

func (p *parser) walk(parent *goquery.Selection) {
	for _, node := range parent.Contents().EachIter() {
		switch goquery.NodeName(node) {
		case "#text":
			p.prose(node.Text())
		case "pre":
			p.block(node.Text())
			p.passOver(node)
		case "code":
			p.code(node)
			p.passOver(node)
		case "em", "b", "strong":
			p.stress(node)
		case "ul", "ol":
			p.endParagraph()
			p.lists++
			p.walk(node)
			p.endParagraph()
			p.lists--
		case "p", "div", "li", "br", "h1", "h2", "h3", "blockquote", "table":
			p.endParagraph()
			p.walk(node)
			p.endParagraph()
		case "script", "style":
			p.passOver(node)
		default:
			p.walk(node)
		}
	}
}

// passOver counts the blocks within an element that is not walked, so that later ones keep their numbers.
func (p *parser) passOver(node *goquery.Selection) { p.blocks += node.Find("pre").Length() }

func (p *parser) prose(text string) {
	for _, r := range strings.ToLower(text) {
		switch {
		case !unicode.IsSpace(r):
			p.text = append(p.text, string(r)...)
			p.mayEnd = strings.ContainsRune(".!?", r) || p.mayEnd && strings.ContainsRune(`)"`, r)
		case p.mayEnd:
			p.endSentence()
		case len(p.text) > 0 && p.text[len(p.text)-1] != ' ':
			p.text = append(p.text, ' ')
		}
	}
}

// code reads a value, or a sum whose result alone is stressed.
func (p *parser) code(node *goquery.Selection) {
	whole := strings.TrimSpace(node.Text())
	result := strings.TrimSpace(node.Find(stressTags).Last().Text())
	if result != "" && strings.HasSuffix(whole, result) {
		p.value(whole, result, stressedCode)
	} else {
		p.value(whole, whole, code)
	}
}

// stress reads a value that is stressed by itself, or else stressed prose.
func (p *parser) stress(node *goquery.Selection) {
	switch whole := strings.TrimSpace(node.Text()); {
	case whole != "" && whole == strings.TrimSpace(node.ChildrenFiltered("code").First().Text()):
		p.value(whole, whole, stressedCode)
	case isNumber(whole):
		p.value(whole, whole, stressed)
	default:
		p.walk(node)
		return
	}
	p.passOver(node)
}

func (p *parser) value(shown, text string, style style) {
	if shown == "" {
		return
	}
	start := len(p.text)
	p.text, p.mayEnd = append(p.text, strings.ToLower(shown)...), false
	p.values = append(p.values, value{text, start, len(p.text), style})
}

func (p *parser) block(text string) {
	p.endParagraph()
	if len(p.done) == 0 || p.done[len(p.done)-1].block != nil {
		p.done = append(p.done, &sentence{paragraph: p.paragraph})
		p.paragraph++
	}
	p.blocks++
	p.done[len(p.done)-1].block = newBlock(p.blocks, text)
}

func (p *parser) endSentence() {
	if len(p.text) > 0 {
		text := strings.TrimRight(string(p.text), " ")
		p.done = append(p.done, &sentence{text: text, values: p.values, paragraph: p.paragraph, listed: p.lists > 0})
	}
	p.text, p.values, p.mayEnd = p.text[:0], nil, false
}

func (p *parser) endParagraph() {
	p.endSentence()
	p.paragraph++
}

func isNumber(s string) bool {
	digits := strings.TrimPrefix(s, "-")
	return digits != "" && strings.Trim(digits, "0123456789") == ""
}
