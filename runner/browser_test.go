package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/puzzlerunner/runner/internal/testkit/scripttest"
)

// A tab is a page in a real browser, on a server of its own.
type tab struct {
	*testing.T
	ctx    context.Context
	server string
}

func findBrowser(t *testing.T) string {
	for _, name := range []string{os.Getenv("BROWSER_PATH"), "chromium", "google-chrome", "chromium-browser", "chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	const why = "there is no Chromium or Chrome on the PATH, or at BROWSER_PATH"
	if os.Getenv("REQUIRE_BROWSER") != "" {
		t.Fatal(why)
	}
	t.Skip(why)
	return ""
}

// openTab serves a copy of the project's public cases, benched once.
func openTab(t *testing.T) tab {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findBrowser(t)),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Env("TMPDIR=/tmp")) // it puts a socket there, whose path may not be long
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // without which it will not start as root
	}
	dir := t.TempDir()
	for _, folder := range []string{"inputs/day3", "inputs/wordbrain", "inputs/lego-cheats", "golden"} {
		if err := os.CopyFS(filepath.Join(dir, folder), os.DirFS(filepath.Join("..", folder))); err != nil {
			t.Fatal(err)
		}
	}
	if out, err := exec.Command("runner", "-C", dir, "bench", "--case", "full,batman-11,example", "--time", "10ms").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}

	ctx, cancel := context.WithTimeout(context.WithoutCancel(t.Context()), 3*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	return tab{t, ctx, scripttest.Serve(t, "-C", dir)}
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.Fatal(err)
	}
}

func get[T any](b tab, action chromedp.Action[T]) T {
	b.Helper()
	value, err := chromedp.Run(b.ctx, action)
	if err != nil {
		b.Fatal(err)
	}
	return value
}

func (b tab) paste(part, input string) {
	b.Helper()
	b.do(chromedp.Navigate(b.server + "/parts/" + part + "?case="))
	get(b, chromedp.Evaluate[string]("document.querySelector('textarea').value = "+strconv.Quote(input)))
}

// solve presses the button from the keyboard, and waits for the result.
func (b tab) solve() {
	b.Helper()
	b.do(chromedp.Focus(chromedp.ID("submit")), chromedp.KeyEvent(kb.Enter), chromedp.WaitVisible(chromedp.CSS("#result .card")))
}

func (b tab) expect(expression, want string) {
	b.Helper()
	if got := get(b, chromedp.Evaluate[string]("String("+expression+")")); !strings.Contains(got, want) {
		b.Errorf("%s is %q, want %q in it", expression, got, want)
	}
}

// fits checks the page at desktop and phone width. With SCREENSHOTS set to a folder, it saves pictures there.
func (b tab) fits(name string) {
	b.Helper()
	for _, screen := range []struct {
		width  int64
		scheme string
	}{{390, "dark"}, {1100, "light"}} {
		if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: screen.scheme}},
		}); err != nil {
			b.Fatal(err)
		}
		b.do(chromedp.EmulateViewport(screen.width, 800))
		b.expect("document.documentElement.scrollWidth <= innerWidth", "true")
		if dir := os.Getenv("SCREENSHOTS"); dir != "" {
			if err := os.WriteFile(filepath.Join(dir, fmt.Sprintf("%s-%s.png", name, screen.scheme)), get(b, chromedp.FullScreenshot(100)), 0o666); err != nil {
				b.Fatal(err)
			}
		}
	}
}

const loadedPictures = "[...document.images].filter(image => image.naturalWidth > 0).length + ' pictures'"

func TestInABrowser(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts a browser")
	}
	browser := openTab(t)
	browser.do(chromedp.Navigate(browser.server))
	in := func(name string, test func(b tab)) {
		t.Run(name, func(t *testing.T) { test(tab{t, browser.ctx, browser.server}) })
	}

	in("the leaderboard can be read", func(b tab) {
		b.expect("[...document.querySelectorAll('article')].find(a => a.innerText.startsWith('day3-part1')).innerText", "bitmask")
		b.expect("document.querySelector('.chart rect').getBoundingClientRect().width > 10", "true")
		b.fits("overview")
	})
	in("the PIANO grid is solved and drawn", func(b tab) {
		b.paste("wordbrain", "rfp\noni\nata\n5 4")
		b.solve()
		b.expect("document.getElementById('answer').innerText.split('\\n')[0]", "piano raft")
		b.fits("wordbrain")
		b.expect(loadedPictures, "2 pictures")
	})
	in("a pasted cheat list is solved, and its markup stays text", func(b tab) {
		b.paste("lego-cheats", "QX7B2M <script>document.title='ran'</script>\nHAHAHA Joker\n574226 2x Studs\nP9OWL0 <img src=x onerror=alert(1)>\nLT40ZK Rocket")
		b.solve()
		b.expect("document.getElementById('answer').innerText", "205")
		b.expect("document.getElementById('result').innerText", "<script>")
		b.expect("document.querySelectorAll('#result script, #result [onerror]').length + ' elements, ' + document.title", "0 elements, lego-cheats")
		b.fits("lego-cheats")
		b.expect(loadedPictures, "5 pictures")
	})
	in("an error points at its line", func(b tab) {
		b.paste("day3-part1", "abca\nab1a\nxyzx")
		b.solve()
		b.expect("document.querySelector('.guilty').innerText + '|' + document.querySelector('mark').innerText", "ab1a|1")
		b.fits("error")
		b.do(chromedp.Click(chromedp.CSS("[data-line]")))
		b.expect("(box => box.value.slice(box.selectionStart, box.selectionEnd))(document.activeElement)", "ab1a")
	})
	in("a long solve shows that it works, and can be cancelled", func(b tab) {
		list, err := exec.Command("runner", "gen", "lego-cheats", "--size", "20000").Output()
		if err != nil {
			b.Fatal(err)
		}
		b.paste("lego-cheats", string(list))
		progress := chromedp.CSS("progress")
		b.do(chromedp.Click(chromedp.ID("submit")), chromedp.WaitVisible(progress), chromedp.Click(chromedp.ID("cancel")), chromedp.WaitNotVisible(progress))
		b.expect("document.getElementById('working').innerText", "Cancelled")
	})
}
