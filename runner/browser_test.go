package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/puzzlerunner/runner/internal/testkit/browser"
	"example.com/puzzlerunner/runner/internal/testkit/scripttest"
)

// A site is a copy of the project's public cases, on a server of its own.
type site struct{ dir, address string }

func serveCases(t *testing.T) site {
	dir := t.TempDir()
	for _, folder := range []string{"inputs/day3", "inputs/wordbrain", "inputs/lego-cheats", "golden"} {
		if err := os.CopyFS(filepath.Join(dir, folder), os.DirFS(filepath.Join("..", folder))); err != nil {
			t.Fatal(err)
		}
	}
	return site{dir, scripttest.Serve(t, "-C", dir)}
}

func output(t *testing.T, args ...string) string {
	t.Helper()
	out, err := exec.Command("runner", args...).Output()
	if err != nil {
		t.Fatalf("runner %v: %v\n%s", args, err, out)
	}
	return string(out)
}

// Expressions for what a part's page shows.
const (
	box      = "document.getElementById('input').value"
	headline = "document.getElementById('headline')?.textContent"
	result   = "document.getElementById('result').innerText"
	outdated = "'[' + document.getElementById('stale').firstChild.textContent + ']'"
	working  = "document.getElementById('working').textContent"
	settings = "document.getElementById('unusual')?.innerText"
	pictures = "[...document.images].filter(image => image.naturalWidth > 0).length + ' pictures'"
)

func field(name string) string { return fmt.Sprintf("document.getElementById('field-%s').value", name) }

// inView is an expression for whether all that a selector matches is wholly on the screen.
func inView(selector string) string {
	return fmt.Sprintf(`(boxes => boxes.length > 0 &&
		boxes.every(box => box.height > 0 && box.top >= -1 && box.bottom <= innerHeight + 1))(
		[...document.querySelectorAll(%q)].map(element => element.getBoundingClientRect()))`, selector)
}

// The screen of a small phone, less its browser's bars.
const phoneWidth, phoneHeight = 340, 620

// visit opens a page in a browser that has kept nothing.
func (s site) visit(b browser.Tab, page string) {
	b.Helper()
	b.Open(s.address + "/no-such-page")
	b.Eval("(localStorage.clear(), sessionStorage.clear())")
	b.Eval("new Promise(done => indexedDB.deleteDatabase('puzzlerunner').onsuccess = done)")
	b.Open(s.address + "/parts/" + page)
}

// paste replaces a field's value, as pasting does.
func paste(b browser.Tab, id, value string) {
	b.Helper()
	quoted, _ := json.Marshal(value) // a string always can be
	const set = "field => (field.value = %s, field.dispatchEvent(new Event('input', {bubbles: true})))"
	b.Eval(fmt.Sprintf("("+set+")(document.getElementById(%q))", quoted, id))
}

// solveBy clicks what starts a solve, and waits for it to end.
func solveBy(b browser.Tab, selector string) {
	b.Helper()
	b.Eval("document.querySelector('#result .card')?.classList.add('earlier')")
	b.Eval("document.activeElement.blur()")
	b.Click(selector)
	b.Await("document.querySelector('#result .card:not(.earlier)') && document.activeElement.id == 'result'")
}

func (s site) solve(b browser.Tab, part, input string) {
	b.Helper()
	s.visit(b, part+"?case=")
	paste(b, "input", input)
	solveBy(b, "#submit")
}

// fits checks at desktop and phone width that nothing is cut off or hidden in a box that scrolls.
// With SCREENSHOTS set to a folder, it saves Chromium's pictures there.
func fits(b browser.Tab, name string) {
	b.Helper()
	const scrolling = `[document.documentElement, ...document.querySelectorAll('#result :is(pre, div)')].filter(e =>
		e.scrollWidth > e.clientWidth + 1 || e.matches('#result *') && e.scrollHeight > e.clientHeight + 8)`
	for _, width := range []int{1100, phoneWidth} {
		b.Resize(width, phoneHeight)
		b.Expect("'[' + "+scrolling+".map(e => e.cloneNode().outerHTML) + ']'", "[]")
		if dir := os.Getenv("SCREENSHOTS"); dir != "" {
			b.SaveScreenshots(filepath.Join(dir, fmt.Sprint(name, "-", width)))
		}
	}
}

const piano = "rfp\noni\nata\n5 4"

// Starting a browser costs more than most tests in it, so they share one.
func TestThePagesInABrowser(t *testing.T) {
	browser.Each(t, func(b browser.Tab) {
		s := serveCases(b.T)
		b.Resize(phoneWidth, phoneHeight)
		b.Run("an 8x8 shows whole", s.showsALargeLevel)
		b.Run("a route has a headline, and its markup stays text", s.showsARoute)
		b.Run("an error points at its column", s.pointsAtTheInput)
		b.Run("advice points at its field", s.pointsAtFields)

		b.Run("a nudge grows a letter at a time", s.nudges)
		b.Run("a refusal keeps the words before it, and ends with its level", s.refuses)
		b.Run("typing spoils no setting in silence", s.takesTyping)

		b.Run("the input, settings and answer outlast a reload, Back and the lit chip", s.keepsTheForm)
		b.Run("the reader's place in a long route does too", s.keepsThePlace)
		b.Run("a long solve outlasts a second Enter and a reload, and can be cancelled", s.keepsSolving)
		b.Run("each tab has its own input and result", s.keepsTabsApart)
		b.Run("a puzzle's parts share an input", s.sharesTheInput)
		b.Run("a result that no longer holds is marked", s.marksOldResults) // it leaves a golden wrong

		b.Run("a phone needs the link", phoneNeedsTheLink)
		b.Run("the front page follows the checks and closes nothing", livePageFollowsTheChecks)
		b.Run("a part's page follows its checks", partsPageFollowsItsChecks)
		b.Run("a report suits a phone", reportSuitsAPhone)
	})
}

func (s site) keepsTheForm(b browser.Tab) {
	s.visit(b, "wordbrain")
	b.Click("#input")
	b.Type(piano)
	paste(b, "field-reveal", "1")
	paste(b, "field-top", "3")
	b.Click("#settings summary")
	b.Click("#field-any-order")
	solveBy(b, "#submit")
	for _, way := range []struct {
		name string
		take func(browser.Tab)
	}{
		{"reload", browser.Tab.Reload},
		{"back", func(b browser.Tab) { b.Follow(".masthead a"); b.Back() }},
		{"another case and back", func(b browser.Tab) {
			b.Follow(".cases a[href='?case=orchard']")
			b.Expect(field("reveal"), "0")
			b.Back()
		}},
		{"lit chip", func(b browser.Tab) {
			b.Eval("window.outgoing = true")
			b.Click(".cases [aria-current]")
			b.Await("!window.outgoing")
		}},
		{"the part's plain address", func(b browser.Tab) {
			b.Open(s.address + "/")
			b.Eval("location.assign('/parts/wordbrain')")
		}},
		{"a new tab", func(b browser.Tab) { b.Eval("sessionStorage.clear()"); b.Reload() }},
	} {
		b.Run(way.name, func(b browser.Tab) {
			way.take(b)
			b.Await(headline)
			b.Expect(headline, "p**** r***")
			b.Expect(box, piano)
			b.Expect(field("reveal")+" + document.getElementById('field-any-order').checked", "1true")
			b.Expect(outdated, "[]")
		})
	}

	b.Click("#revert")
	b.Expect("'[' + "+box+" + "+result+" + ']' + "+field("reveal")+" + "+field("top"), "[]03") // top is a preference
	b.Click("#undo")
	b.Reload()
	b.Await(headline)
	b.Expect(box, piano)
}

func (s site) keepsThePlace(b browser.Tab) {
	const card = "document.querySelectorAll('figure')[56]"
	s.visit(b, "lego-cheats?case=generated-100")
	solveBy(b, "#submit")
	b.Click("#explanation summary")
	b.Click("figure:nth-child(57) input")
	top := b.Eval(card + ".getBoundingClientRect().top")
	isBack := fmt.Sprintf("Math.abs(%s?.getBoundingClientRect().top - %s) < 2 && %[1]s.firstChild.checked && "+
		"document.getElementById('explanation').open", card, top)
	b.Reload()
	b.Await(isBack)
	b.Open(s.address + "/")
	b.Back()
	b.Await(isBack)

	list := b.Eval(box)
	paste(b, "input", "")
	solveBy(b, "#submit")
	b.Expect(result, "the input is empty")
	paste(b, "input", list)
	solveBy(b, "#submit") // the same route again
	b.Click("#resume")
	b.Await(inView("figure:nth-child(57)"))

	s.solve(b, "lego-cheats", "QX7B2M\nHAHAHA\n574226")
	b.Click("figure:nth-child(2) input")
	b.Click("#revert")
	b.Click("#undo")
	b.Expect(result, "Go to 2 of 3")
}

func (s site) keepsTabsApart(b browser.Tab) {
	s.solve(b, "wordbrain", piano)
	b.Eval("window.other = open(location.href)")
	b.Await("other.document.getElementById('headline')")
	b.Eval("(other.document.getElementById('input').value = 'ca/fe face', other.document.forms[0].requestSubmit())")
	b.Await("other." + headline + ".startsWith('face')")
	b.Eval("other.close()")
	b.Reload()
	b.Await(headline)
	b.Expect(box+" + "+headline, piano+"piano raft")
}

func (s site) sharesTheInput(b browser.Tab) {
	s.solve(b, "day3-part1", "abca\nadea\nafga")
	b.Open(s.address + "/parts/day3-part2")
	b.Expect(box+" + '[' + "+result+" + ']'", "abca\nadea\nafga[]")
}

func (s site) marksOldResults(b browser.Tab) {
	s.visit(b, "wordbrain?case=example")
	solveBy(b, "#submit")
	b.Expect(result, "pass")
	stored := b.Eval(box)
	paste(b, "input", "")
	b.Expect(outdated, "an earlier input")
	b.Reload()
	b.Await(headline)
	b.Expect("'[' + "+box+" + ']' + "+outdated, "[][This result is for an earlier input")
	paste(b, "input", stored)
	b.Expect(outdated, "[]")
	paste(b, "field-top", "2")
	b.Expect(outdated, "earlier settings")
	paste(b, "input", "")
	solveBy(b, "#stale button")
	b.Expect(result, "the input is empty")

	b.Click("#revert")
	solveBy(b, "#submit")
	b.Expect(result, "pass")
	golden := filepath.Join(s.dir, "golden", "wordbrain", "example.golden")
	if err := os.WriteFile(golden, []byte("another\n"), 0o666); err != nil {
		b.Fatal(err)
	}
	b.Reload()
	b.Await(headline)
	b.Expect(outdated, "the case has changed")
}

func (s site) keepsSolving(b browser.Tab) {
	s.visit(b, "lego-cheats?case=")
	paste(b, "input", output(b.T, "gen", "lego-cheats", "--size", "5000"))
	paste(b, "field-effort", "1000")
	b.Eval("(plain => (window.posts = 0, window.fetch = (...args) => (posts++, plain(...args))))(fetch.bind(window))")
	b.Click("#settings summary")
	b.Click("#field-effort")
	b.Type("\n\n")
	b.Expect(working+" + posts", "Solving…1")
	b.Reload()
	b.Await(working + " == 'Solving…'")
	b.Eval("scrollTo(0, 1e6)")
	b.Expect(inView("#working")+" && "+inView("#cancel"), "true")
	b.Click("#cancel")
	b.Expect("document.getElementById('notice').hidden", "true")

	b.Eval("window.fetch = () => Promise.reject()")
	b.Click("#submit")
	b.Await(working + ".includes('no reply') && " + inView("#working"))
}

func (s site) showsALargeLevel(b browser.Tab) {
	s.visit(b, "wordbrain?case=")
	b.Click("#format summary")
	b.Expect("document.getElementById('format').innerText", "emptied cell")
	fits(b, "empty")
	s.solve(b, "wordbrain", output(b.T, "gen", "wordbrain", "--size", "64", "--seed", "1"))
	b.Expect(inView("#headline")+" && "+inView("figure:first-child"), "true")
	b.Expect("(box => box.scrollHeight <= box.clientHeight)(document.getElementById('input'))", "true")
	b.Expect("document.images.length > 6", "true")
	b.Click("#whole summary")
	b.Click("#explanation summary")
	fits(b, "level")

	s.solve(b, "wordbrain", piano)
	b.Expect(headline, "piano raft, the likeliest solution")
	b.Expect(pictures, "2 pictures")
	b.Expect(inView("#headline")+" && "+inView("figure:first-child"), "true")
	b.Expect(result+".includes('unchecked')", "false")
	fits(b, "piano")
}

func (s site) showsARoute(b browser.Tab) {
	list := "QX7B2M <script>document.title='ran'</script>\nHAHAHA Joker\n574226 2x Studs\n" +
		"P9OWL0 <img src=x onerror=alert(1)>\nLT40ZK Rocket"
	for range 9 {
		list += "\nHAHAHA Joker"
	}
	s.solve(b, "lego-cheats", list)
	b.Expect(headline, "205 clicks, proven the fewest")
	b.Expect(pictures, "5 pictures")
	b.Expect(result, "7 more warnings")
	b.Click("#explanation summary")
	b.Reload() // which shows the result as the browser kept it
	b.Await(headline)
	b.Expect(result, "<script>")
	b.Expect("document.querySelectorAll('#result script, #result [onerror]').length + ' elements, ' + document.title",
		"0 elements, lego-cheats")
	fits(b, "route")
}

func (s site) pointsAtTheInput(b browser.Tab) {
	const line = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	s.solve(b, "day3-part1", line+"aa\n"+line+"1a\nxyzx")
	b.Expect("document.querySelector('.place mark').innerText", "1")
	fits(b, "error")
	b.Expect("document.querySelector('mark').getBoundingClientRect().right < innerWidth", "true")
	b.Click("[data-column]")
	b.Expect("(box => '[' + box.value.slice(box.selectionStart, box.selectionEnd) + '] ' + "+
		"(box.scrollLeft > 0))(document.activeElement)", "[1] true")
}

func (s site) pointsAtFields(b browser.Tab) {
	s.solve(b, "wordbrain", "rfp\noni\nata\nraft piano")
	b.Expect(result+".includes('--')", "false")
	fits(b, "advice")
	b.Click("#result a[href='#field-favour']")
	b.Expect("document.activeElement.id", "field-favour")
	solveBy(b, "#result a[href='#field-any-order']")
	b.Expect(headline, "piano raft")
	b.Expect("document.getElementById('field-any-order').checked", "true")
}

func (s site) nudges(b browser.Tab) {
	s.visit(b, "wordbrain")
	b.Expect("'[' + "+box+" + ']' + document.getElementById('settings').open + "+inView("#submit"), "[]falsetrue")
	paste(b, "input", piano)
	solveBy(b, ".actions [data-sets]")
	b.Expect(headline, "p**** r***")
	solveBy(b, "#headline [data-sets]")
	b.Expect(headline, "pi*** ra**")
	b.Expect(settings, "Letters to show: 2")
	fits(b, "nudge")
	solveBy(b, "#unusual [data-sets]")
	b.Expect(headline+" + "+settings, "piano raft, the likeliest solutionundefined")
}

func (s site) refuses(b browser.Tab) {
	s.solve(b, "wordbrain", piano)
	solveBy(b, "figure:nth-child(2) [data-sets]")
	b.Expect(headline, "piano frat")
	b.Expect(settings, "Refused words: raft Played words: piano")
	b.Expect(inView("figure:nth-child(2)"), "true")
	b.Expect("document.querySelector('figure:nth-child(2)').innerText", "If your grid differs")
	solveBy(b, "figure:nth-child(2) [data-sets]")
	b.Expect(field("not"), "frat, raft")
	b.Click("#undo")
	b.Expect(field("not")+" + "+headline, "raftpiano frat")
	b.Click("#revert")
	paste(b, "input", piano)
	solveBy(b, "#submit")
	b.Expect(headline, "piano raft")

	solveBy(b, "figure:nth-child(2) [data-sets]")
	paste(b, "field-effort", "2")
	b.Eval("(box => (box.focus(), box.select()))(document.getElementById('input'))")
	b.Type("ca/fe 4") // over the whole level, which takes back what was tapped but not what was typed
	b.Expect("'[' + "+field("not")+" + "+field("played")+" + ']' + "+field("effort"), "[]2")

	s.solve(b, "wordbrain", output(b.T, "gen", "wordbrain", "--size", "36", "--seed", "1"))
	words := strings.Fields(b.Eval(headline))
	solveBy(b, "figure:nth-child(3) [data-sets]") // through the mark that covers the picture
	b.Expect(settings, fmt.Sprintf("Refused words: %s Played words: %s, %s", words[2], words[0], words[1]))

	s.solve(b, "lego-cheats", "QX7B2M\nHAHAHA")
	paste(b, "field-start", "HAHAHA")
	solveBy(b, "#submit")
	b.Expect(settings, "Starting position: HAHAHA")
	b.Click("#revert")
	b.Expect("'[' + "+field("start")+" + ']'", "[]")
}

func (s site) takesTyping(b browser.Tab) {
	s.solve(b, "wordbrain", piano)
	b.Click("#settings summary")
	b.Click("#field-reveal")
	b.Type("1")
	b.Expect("'[' + "+field("reveal")+" + ']'", "[1]")
	paste(b, "field-not", "raftfrat")
	solveBy(b, "#submit")
	b.Expect(result, `"raftfrat" in Refused words changes nothing`)
	fits(b, "settings")
}
