package main

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"example.com/puzzlerunner/runner/internal/guest/wire"
	"example.com/puzzlerunner/runner/internal/testkit/browser"
	"example.com/puzzlerunner/runner/internal/testkit/scripttest"
)

// Expressions for a browser.
const (
	pageFits     = "document.documentElement.scrollWidth <= innerWidth"
	unfoldedDays = `'[' + [...document.querySelectorAll('.day')]
		.filter(day => day.offsetHeight).map(day => day.id) + ']'`
	labelsApart = `[...document.querySelectorAll('.axis p')].filter(axis => axis.offsetHeight).every(axis =>
		[...axis.children].map(label => {
			const text = new Range();
			text.selectNodeContents(label);
			return text.getBoundingClientRect();
		}).every((box, i, boxes) => i == 0 || box.left >= boxes[i - 1].right + 4))`
)

func textOf(selector string) string {
	return fmt.Sprintf("document.querySelector(%q).innerText.replace(/\\s+/g, ' ')", selector)
}

// serveReport returns an address that serves a report of three events, in which three parts fail, with a
// friend's times and a league.
func serveReport(t *testing.T) string {
	y := newYears(t)
	y.addEvent("ec/2024", "ec-2024-quest", 7, 3)
	y.addEvent("2019", "2019-day", 7, 2)
	y.addEvent("2020", "2020-day", 25, 2)
	y.write("golden/2019-day7-part2/hushed.golden", "1")
	y.write("2019-day3.sh", "exit 3")
	for n := range 3 {
		run := y.run(n, y.parts, "main")
		for _, timed := range run.Timings {
			timed.Laps = []wire.Lap{{Name: "hushed", Time: 1000}, {Name: "search", Time: 500, Constant: true}}
		}
		y.save(run)
	}
	friend := *y
	friend.dir = filepath.Join(y.dir, "friend")
	friend.save(y.run(3, y.parts, "bitmask", strings.Repeat("AVeryLongName", 7)))
	y.save(y.race(49, "ana", "bob", strings.Repeat("christabel", 4)))
	html := y.report("--with", friend.dir)
	for _, unwanted := range []string{"<script", "hushed", "42424"} {
		if strings.Contains(html, unwanted) {
			t.Errorf("the report has %q", unwanted)
		}
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, html)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func reportSuitsAPhone(b browser.Tab) {
	address := serveReport(b.T)
	b.Open(address)
	b.Expect(textOf("#failing"), "3 parts fail 2019-day3-part1 ✗ crash on a private case")
	b.Expect(inView("nav a, #failing li:first-child"), "true")
	b.Expect(unfoldedDays, "[]")
	b.Expect(textOf("[id='2020'] header"), "★ 50 of 50")
	b.Expect(textOf(".days a[href='#2020-day25']"), "25 ★★ ")
	b.Expect(textOf("[id='2019'] header"), "★ 11 of 50")
	b.Expect(textOf("[id='ec-2024'] header"), "Everybody Codes 2024 ★ 21 of 60")
	b.Expect(textOf("#league tbody"), "1 ana")
	b.Expect(`/timed 2025-12-\d\d [A-Z+-]/.test(`+textOf("#times")+")", "true")

	for event, day := range map[string]string{"2020": "2020-day25", "ec-2024": "ec-2024-quest7"} {
		b.Open(address + "/" + event + ".html") // as a new reader
		b.Follow("nav a[href='#" + event + "']")
		b.Await(inView("[id='" + event + "'] .days a"))
		b.Follow(".days a[href='#" + day + "']")
		b.Await(inView("[id='" + day + "'] h3"))
		b.Expect(unfoldedDays, "["+day+"]")
		b.Expect(textOf(".day:target .chart li"), "scale")
		b.Expect(pageFits, "true")
		b.Expect(labelsApart, "true")
		b.Back()
		b.Await(inView("[id='" + event + "'] .days a"))
		b.Expect(unfoldedDays, "[]")
	}

	b.Follow("[id='failing-2019-day7-part2'] a")
	b.Reload()
	b.Expect(textOf(".day:target"), "2019-day7-part2 ✗ wrong 1 private case")
	b.Expect(textOf(".day:target"), "lap 1 1.00 µs, search 500 ns") // the first one's name may quote an input
	for _, width := range []int{760, 900, 1100} {
		b.Resize(width, 800)
		b.Expect(pageFits, "true")
		b.Expect(labelsApart, "true")
	}
	b.Follow("#times .chart a")
	b.Expect(textOf(".day:target"), b.Eval(textOf("#times .chart a")))
}

func livePageFollowsTheChecks(b browser.Tab) {
	y := newYears(b.T)
	y.addEvent("2022", "2022-day", 3, 2)
	y.save(y.run(0, y.parts, "main"))
	open := y.holdUp("2022-day2.sh")
	y.write("golden/2022-day2-part1/hushed.golden", "1")
	y.write("inputs/2022-day3/a.txt", "1: 1\n2: 2\n")
	y.write("inputs/2022-day3/b.txt", "1: 7\n2: 2\n")
	y.write("golden/2022-day3-part1/a.golden", "1")
	y.write("golden/2022-day3-part1/b.golden", "7 \n")

	b.Open(scripttest.Serve(b.T, "-C", y.dir))
	b.Await("document.getElementById('failing-2022-day3-part1')") // which stands behind the day that is held up
	b.Expect(textOf("#progress"), "running 2022-day2-part1, 2022-day2-part2")
	b.Follow(".days a[href='#2022-day2']")
	b.Click("#slowest-2022 summary")
	b.Expect(textOf(".day:target"), "2022-day2-part1 … checking")
	b.Expect(textOf("#failing"), "1 part fails")
	b.Expect("document.querySelector('#slowest-2022 .chart a').pathname", "/parts/2022-day")
	b.Eval("window.same = true")

	open()
	b.Await("!document.querySelector('[data-checking]')")
	b.Expect("window.same", "true")
	for range 2 {
		b.Expect(textOf(".day:target"), "2022-day2-part1 ✗ wrong 1 private case")
		b.Expect("document.getElementById('slowest-2022').open", "true")
		b.Expect(textOf("#failing"), "2022-day2-part1 ✗ wrong on a private case "+
			`2022-day3-part1 ✗ wrong on the case “b” want: "7 " got: 7`)
		b.Expect("/hushed|42424/.test(document.body.innerHTML)", "false")
		b.Reload()
	}

	b.Follow("[id='failing-2022-day3-part1'] a")
	b.Expect(textOf("#checks"), `✗ wrong · 2 pass, 1 wrong It fails on the case “b”. want: "7 " got: 7`)
	b.Expect(textOf(".cases"), "✓a ✗b your own")
	b.Expect(textOf(".cases [aria-current]"), "✗b")
	solveBy(b, "#submit")
	b.Expect(textOf("#result"), `✗ wrong want: "7 " got: 7`)

	y.write("runner.toml", "no = such setting")
	b.Click("#submit")
	b.Await(working + ".startsWith('Nothing can run') && " + inView("#working"))
}

func partsPageFollowsItsChecks(b browser.Tab) {
	y := newYears(b.T)
	y.addEvent("2022", "2022-day", 1, 2)
	open := y.holdUp("2022-day1.sh")
	y.write("inputs/2022-day1/a.txt", "1: 1\n2: 2\n")
	y.write("golden/2022-day1-part1/a.golden", "1")
	y.write("golden/2022-day1-part1/hushed.golden", "1")

	b.Open(scripttest.Serve(b.T, "-C", y.dir) + "/parts/2022-day1-part1")
	b.Expect(textOf("#checks"), "… checking · 0 of 2 cases checked")
	b.Expect(textOf(".cases"), "…a")
	open()
	b.Await("!document.querySelector('[data-checking]')")
	b.Expect(textOf("#checks"), "✗ wrong · 1 pass, 1 wrong It fails on a private case.")
	b.Expect(textOf(".cases"), "✓a your own")
	b.Expect("/hushed|42424/.test(document.body.innerHTML)", "false")
}

func phoneNeedsTheLink(b browser.Tab) {
	y := newYears(b.T)
	y.addEvent("2022", "2022-day", 1, 1)
	link := scripttest.Serve(b.T, "--phone", "-C", y.dir)
	front, _, _ := strings.Cut(link, "?")
	b.Open(front + "parts/2022-day1-part1")
	b.Expect(textOf("main"), "Open the link")

	b.Open(link)
	b.Expect("'[' + location.href + document.cookie + ']'", "["+front+"]") // neither shows the secret
	b.Follow(".days a")
	b.Follow(".day:target .onward")
	paste(b, "input", "1: 4711")
	solveBy(b, "#submit")
	b.Expect(headline, "4711")
}
