package legocheats

import (
	"fmt"
	"html"
	"strings"

	"example.com/puzzlerunner/runner/puzzle"
)

// maxPictures is above the longest list of any real game.
const maxPictures = 200

// A card's measures, in pixels. It fits a phone's screen unscaled.
const (
	cardWidth   = 320
	cardMargin  = 14
	titleHeight = 44
	rowHeight   = 102 // a row of dials, with their arrows
	footHeight  = 30
	dialHeight  = 42
	dialPitch   = 48 // at most
	dialGap     = 6

	// So many columns of ordinary text fit beside the step's number, and beside
	// its clicks.
	titleColumns, fromColumns = 28, 12

	captionColumns = 80 // of a description
)

const cardStyle = `<style>
svg{--card:#fff;--edge:#d0d5dd;--dial:#f2f4f7;--ink:#101828;--soft:#5b6474;--up:#0b62c4;--down:#b54708}
@media (prefers-color-scheme:dark){
svg{--card:#161b22;--edge:#3d444d;--dial:#242b35;--ink:#f0f3f6;--soft:#a3adba;--up:#79b8ff;--down:#ffb066}}
text{font:14px system-ui,sans-serif;fill:var(--ink)}
.card{fill:var(--card);stroke:var(--edge)}
.dial{fill:var(--dial);stroke:var(--edge)}
.badge{fill:var(--ink)}
.number{font-weight:700;fill:var(--card);text-anchor:middle}
.title{font-weight:600}
.symbol{font:700 24px ui-monospace,Menlo,Consolas,monospace;text-anchor:middle}
.up,.down,.still{font-weight:700;text-anchor:middle}
.up{fill:var(--up)}.down{fill:var(--down)}
.still,.foot{font-size:12px;font-weight:400;fill:var(--soft)}
</style>`

// Draw returns a card for each step. It shows the dials as they should end up,
// with the clicks up above them and the clicks down below.
func (r *route) Draw() []puzzle.Picture {
	steps := r.steps()
	pictures := make([]puzzle.Picture, min(len(steps), maxPictures))
	from, total := r.start(), 0
	for i, s := range steps[:len(pictures)] {
		total += s.Clicks
		foot := fmt.Sprintf("%s · %d of %d", spellClicks(s.Clicks), total, r.path.Length)
		pictures[i] = puzzle.Picture{Caption: caption(i+1, s), SVG: drawCard(i+1, s, from, foot)}
		from = s.Code
	}
	if len(steps) > len(pictures) {
		pictures[len(pictures)-1].Caption += fmt.Sprintf(" Only the first %d of %d steps are drawn.",
			len(pictures), len(steps))
	}
	return pictures
}

func caption(number int, s step) string {
	moves := make([]string, len(s.Moves))
	for i, move := range s.Moves {
		switch {
		case move > 0:
			moves[i] = fmt.Sprintf("%d up", move)
		case move < 0:
			moves[i] = fmt.Sprintf("%d down", -move)
		default:
			moves[i] = "stay"
		}
	}
	what := s.Code
	if s.Description != "" {
		what += ", " + wrap(s.Description, captionColumns, 1)[0]
	}
	return fmt.Sprintf("%d. %s: %s.", number, what, strings.Join(moves, ", "))
}

func drawCard(number int, s step, from, foot string) string {
	perRow := min(len(s.Moves), dialsPerLine)
	height := titleHeight + (len(s.Moves)+perRow-1)/perRow*rowHeight + footHeight
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d">%s`,
		cardWidth, height, cardStyle)
	fmt.Fprintf(&svg, `<rect class="card" x=".5" y=".5" width="%d" height="%d" rx="12"/>`, cardWidth-1, height-1)
	drawTitle(&svg, number, s)

	pitch := min(dialPitch, (cardWidth-2*cardMargin+dialGap)/perRow)
	left := (cardWidth - pitch*(perRow-1)) / 2
	for i, symbol := range []rune(s.Code) {
		drawDial(&svg, left+i%perRow*pitch, titleHeight+i/perRow*rowHeight+rowHeight/2,
			pitch-dialGap, symbol, s.Moves[i])
	}

	baseline := height - cardMargin
	fmt.Fprintf(&svg, `<text class="foot" x="%d" y="%d">from %s</text>`, cardMargin,
		baseline, html.EscapeString(wrap(from, fromColumns, 1)[0]))
	fmt.Fprintf(&svg, `<text class="foot" x="%d" y="%d" text-anchor="end">%s</text></svg>`,
		cardWidth-cardMargin, baseline, foot)
	return svg.String()
}

func drawTitle(svg *strings.Builder, number int, s step) {
	const badgeWidth, badgeHeight, baseline = 34, 24, 17
	title := s.Description
	if title == "" {
		title = s.Code
	}
	fmt.Fprintf(svg, `<rect class="badge" x="%d" y="%[1]d" width="%d" height="%d" rx="7"/>`,
		cardMargin, badgeWidth, badgeHeight)
	fmt.Fprintf(svg, `<text class="number" x="%d" y="%d">%d</text>`, cardMargin+badgeWidth/2,
		cardMargin+baseline, number)
	// The inner viewport clips a title of unusually wide letters.
	left := cardMargin + badgeWidth + 10
	fmt.Fprintf(svg, `<svg x="%d" y="%d" width="%d" height="%d"><text class="title" y="%d">%s</text></svg>`,
		left, cardMargin, cardWidth-left-dialGap, badgeHeight, baseline,
		html.EscapeString(wrap(title, titleColumns, 1)[0]))
}

// drawDial draws a dial about its centre. The direction shows three ways: by
// the side that the arrow is on, by where it points and by its colour.
func drawDial(svg *strings.Builder, x, y, width int, symbol rune, move int) {
	fmt.Fprintf(svg, `<g transform="translate(%d %d)"><rect class="dial" x="%d" y="%d" width="%d" height="%d" rx="8"/>`,
		x, y, -width/2, -dialHeight/2, width, dialHeight)
	fmt.Fprintf(svg, `<text class="symbol" y="8">%s</text>`, html.EscapeString(string(symbol)))
	switch {
	case move > 0:
		fmt.Fprintf(svg, `<path class="up" d="M-7-24h14l-7-8z"/><text class="up" y="-35">%d</text>`, move)
	case move < 0:
		fmt.Fprintf(svg, `<path class="down" d="M-7 24h14l-7 8z"/><text class="down" y="45">%d</text>`, -move)
	default:
		svg.WriteString(`<text class="still" y="37">stay</text>`)
	}
	svg.WriteString("</g>")
}
