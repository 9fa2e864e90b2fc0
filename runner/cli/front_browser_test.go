package cli_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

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

// inSight is true if all that a selector matches can be tapped without scrolling.
func inSight(selector string) string {
	return fmt.Sprintf(`(boxes => boxes.length > 0 &&
		boxes.every(box => box.height > 0 && box.top >= -1 && box.bottom <= innerHeight))(
		[...document.querySelectorAll(%q)].map(element => element.getBoundingClientRect()))`, selector)
}

// tenYears has over 500 parts, of which three fail, with 20 commits of history, a friend and a league.
func tenYears(t *testing.T) *years {
	y := newYears(t)
	t.Setenv("RUNNER_STRICT", "0") // two parts of 2016 are the test binary's own, and decline every case
	y.addEvent("ec/2024", "ec-2024-quest", 7, 3)
	for year := 2015; year <= 2024; year++ {
		y.addEvent(fmt.Sprint(year), fmt.Sprint(year, "-day"), 25, 2)
	}
	y.write("golden/2019-day7-part2/hushed.golden", "1")
	y.write("2021-day13.sh", "exit 3")
	for n := range 20 {
		y.save(y.run(n, y.parts, "main"))
	}
	y.write("friend/keep", "")
	friend := *y
	friend.dir = filepath.Join(y.dir, "friend")
	friend.save(y.run(20, y.parts, "bitmask", strings.Repeat("AVeryLongName", 7)))
	y.save(y.race(49, "ana", "bob", strings.Repeat("christabel", 4)))
	return y
}

// Starting a browser costs more than most tests in it, so they share one.
func TestTheFrontPageInABrowser(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs hundreds of programs")
	}
	report := serveLargeReport(t)
	browser.Each(t, func(b browser.Tab) {
		b.Run("the live page follows the checks and closes nothing", livePageFollowsTheChecks)
		b.Run("a part's page follows its checks", partsPageFollowsItsChecks)
		b.Run("a large report suits a phone", func(b browser.Tab) { largeReportSuitsAPhone(b, report) })
	})
}

// serveLargeReport checks the report of ten years, and returns an address that serves it until the test ends.
func serveLargeReport(t *testing.T) string {
	y := tenYears(t)
	html := y.report("--with", filepath.Join(y.dir, "friend"))
	t.Logf("%d parts take %d bytes", len(y.parts), len(html))
	if len(y.parts) < 500 || len(html) >= 1e6 || !strings.Contains(html, "this report leaves out") {
		t.Errorf("%d parts take %d bytes, or the report does not say what it left out", len(y.parts), len(html))
	}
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

func largeReportSuitsAPhone(b browser.Tab, address string) {
	b.Resize(340, 640)
	b.Open(address)
	b.Expect(textOf("#failing"), "3 parts fail 2021-day13-part1 ✗ crash on a private case")
	b.Expect(inSight("nav a, #failing li:first-child"), "true")
	b.Expect(unfoldedDays, "[]")
	b.Expect("document.documentElement.scrollHeight < 9000", "true")
	b.Expect(textOf("[id='2020'] header"), "★ 50 of 50")
	b.Expect(textOf("[id='2019'] header"), "★ 48 of 50")
	b.Expect(textOf("[id='ec-2024'] header"), "Everybody Codes 2024 ★ 21 of 60")
	b.Expect(textOf("#league tbody"), "1 ana")

	for event, day := range map[string]string{"2015": "2015-day25", "2024": "2024-day1", "ec-2024": "ec-2024-quest7"} {
		b.Open(address + "/" + event + ".html") // as a new reader
		b.Follow("nav a[href='#" + event + "']")
		b.Await(inSight("[id='" + event + "'] .days a"))
		b.Follow(".days a[href='#" + day + "']")
		b.Await(inSight("[id='" + day + "'] h3"))
		b.Expect(unfoldedDays, "["+day+"]")
		b.Expect(textOf(".day:target .chart li"), "scale")
		b.Expect(pageFits, "true")
		b.Expect(labelsApart, "true")
		b.Back()
		b.Await(inSight("[id='" + event + "'] .days a"))
		b.Expect(unfoldedDays, "[]")
	}

	b.Follow("[id='failing-2019-day7-part2'] a")
	b.Reload()
	b.Expect(textOf(".day:target"), "2019-day7-part2 ✗ wrong 1 private case")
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
	y.write("golden/2022-day3-part1/b.golden", "8")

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
			"2022-day3-part1 ✗ wrong on the case “b” want: 8 got: 7")
		b.Expect("/hushed|42424/.test(document.body.innerHTML)", "false")
		b.Reload()
	}

	b.Follow("[id='failing-2022-day3-part1'] a")
	b.Expect(textOf("#checks"), "✗ wrong · 2 pass, 1 wrong It fails on the case “b”. want: 8 got: 7")
	b.Expect(textOf(".cases"), "✓a ✗b your own")
	b.Expect(textOf(".cases [aria-current]"), "✗b")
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
