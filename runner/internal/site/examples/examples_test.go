package examples_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"example.com/puzzlerunner/runner/internal/site/examples"
)

// These statements are our own. They are written with [[ ]] for a block and {{ }} for stressed code.
const (
	flocks = `<p>You list the flocks (your puzzle input). For example:</p>[[ewe 2` + "\n" + `ram 3]]`
	five   = `<p>In this example, there are {{5}} sheep.</p>`
	ask    = `<p><em>How many sheep are there?</em></p>`
	larger = `<p>Here is a larger example:</p>[[ewe 20` + "\n" + `ram 30` + "\n" +
		`lamb 40]]<p>It has {{90}} sheep.</p>`
	first = flocks + five + ask
)

var statements = []struct {
	name  string
	parts []string
	want  string // part:block=answer
}{
	{
		"one example serves both parts", []string{first, `<p>Multiplied, they give <em><code>6</code></em>.</p>` + ask},
		"1:1=5 2:1=6",
	},
	{"the result of a sum", []string{flocks + `<p>That is <code>2 + 3 = <b>5</b></code>.</p>` + ask}, "1:1=5"},
	{"it is called an example afterwards", []string{`<p>Each line is a flock:</p>[[ewe 5]]` + five + ask}, "1:1=5"},
	{"a drawing comes first", []string{`<p>For example, a pen has four sides:</p>[[+--+]]` + first}, "1:2=5"},
	{
		"a drawing comes later",
		[]string{flocks + `<p>For example, consider a pen:</p>[[+------------------+]]` + five + ask}, "1:1=5",
	},
	{
		"a worked step",
		[]string{flocks + `<p>After a year, the example becomes:</p>[[ewe 200` + "\n" + `ram 300]]` + five + ask},
		"1:1=5",
	},
	{"the later example is best", []string{flocks + five + larger + ask}, "1:2=90 1:1=5"},
	{
		"the answer leads into its block",
		[]string{flocks + `<p>Here is another example, with {{7}} sheep:</p>[[ewe 7]]` + ask}, "1:2=7",
	},
	{
		"part 2 goes on with the best", []string{flocks + larger + ask, `<p>Now there are {{91}}.</p>` + ask},
		"1:2=90 2:2=91",
	},
	{
		"part 2 names an example", []string{flocks + larger + ask, `<p>The first example now has {{6}}.</p>` + ask},
		"1:2=90 2:1=6",
	},
	{
		"part 2 repeats the block",
		[]string{first, `<p>For example:</p>[[ewe <em>2</em>` + "\n" + `ram 3]]<p>This gives {{6}}.</p>` + ask},
		"1:1=5 2:1=6",
	},
	{
		"part 2 shows a piece of it",
		[]string{first, `<p>Consider this flock:</p>[[ram 3]]<p>All told, {{6}}.</p>` + ask}, "1:1=5 2:1=6",
	},
	{
		"part 2 has its own",
		[]string{first, `<p>Suppose you have these:</p>[[lamb 11]]<p>This gives {{22}}.</p>` + ask}, "1:1=5 2:2=22",
	},
	{
		"part 2 returns from its own",
		[]string{first, `<p>Suppose you have these:</p>[[lamb 11]]<p>The original example gives {{6}}.</p>` + ask},
		"1:1=5 2:1=6",
	},
	{"an aside", []string{flocks + `<p>There are {{5}}. (If one left, there would be {{4}}.)</p>` + ask}, "1:1=5"},
	{
		"a setting", []string{flocks + five + `<p>Wait {{100}} days.</p><p>How many are there after 100 days?</p>`},
		"1:1=5",
	},
	{
		"plain code that is counted",
		[]string{flocks + `<p>So there are <code>5</code> sheep in pen <code>1</code>.</p>` + ask}, "1:1=5",
	},
	{
		"an answer in words", []string{flocks + `<p>Sorted, they are {{ewe,ram}}.</p><p>What is the order?</p>`},
		"1:1=ewe,ram",
	},

	{"no block", []string{`<p>For example, <code>ewe 5</code> has {{5}}.</p>` + ask}, ""},
	{"no answer", []string{flocks + `<p>Pen <code>7</code> stays shut.</p>` + ask}, ""},
	{"an empty block", []string{`<p>For example:</p>[[]]` + five + ask}, ""},
	{"only a trace", []string{`<p>For example:</p>[[Initial state:` + "\n" + `ewe 2]]` + five + ask}, ""},
	{
		"the input is in the sentence",
		[]string{
			`<p>For example, take <code>2 ewes, 3 rams</code>:</p>[[2 ewes, 3 rams` + "\n" + `5 sheep]]` + five + ask,
		},
		"",
	},
	{"answers to inputs in a list", []string{flocks + `<ul><li><code>ewe 1</code> has {{1}}.</li></ul>` + ask}, ""},
	{
		"figures that are yet to be combined",
		[]string{flocks + `<p>That is {{2}} ewes and {{3}} rams.</p><p>What is their product?</p>`}, "",
	},
	{
		"plain code where answers are stressed",
		[]string{first, `<p>In this example, the first pen is <code>7</code>.</p>` + ask}, "1:1=5",
	},
	{"part 2 only recalls part 1", []string{first, `<p>You counted {{5}} before.</p>` + ask}, "1:1=5"},
}

func page(parts []string) string {
	marks := strings.NewReplacer("[[", "<pre><code>", "]]", "\n</code></pre>", "{{", "<code><em>", "}}", "</em></code>")
	return marks.Replace("<article>" + strings.Join(parts, "</article><article>") + "</article>")
}

func TestPropose(t *testing.T) {
	for _, s := range statements {
		t.Run(s.name, func(t *testing.T) {
			document, err := goquery.NewDocumentFromReader(strings.NewReader(page(s.parts)))
			if err != nil {
				t.Fatal(err)
			}
			var got []string
			for _, p := range examples.Propose(document.Find("article")) {
				got = append(got, fmt.Sprintf("%d:%d=%s", p.Part, p.Block, p.Answer))
			}
			if got := strings.Join(got, " "); got != s.want {
				t.Errorf("got %q, want %q", got, s.want)
			}
		})
	}
}

// Whatever the page, a proposal is the block that it names, and an answer that stands in its part.
func FuzzPropose(f *testing.F) {
	for _, s := range statements {
		f.Add(page(s.parts))
	}
	f.Add(page([]string{`<code><pre>a</pre></code><pre><pre>b</pre></pre>` + first}))
	f.Fuzz(func(t *testing.T, html string) {
		document, err := goquery.NewDocumentFromReader(strings.NewReader(html))
		if err != nil {
			t.Skip()
		}
		articles := document.Find("article").Not("article article")
		for _, p := range examples.Propose(articles) {
			if block := articles.Find("pre").Eq(p.Block - 1).Text(); block != p.Input {
				t.Errorf("%+v: that block is %q", p, block)
			}
			if p.Answer == "" || !strings.Contains(articles.Eq(p.Part-1).Text(), p.Answer) {
				t.Errorf("%+v: the part has no such answer", p)
			}
		}
	})
}
