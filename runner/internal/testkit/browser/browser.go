// Package browser drives Chromium and Firefox for tests, in one way for both.
// Neither can reach anything but a loopback address.
package browser

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// Limits that only a hung browser or a failing test meets, even on a busy machine.
const (
	lifetime = 10 * time.Minute
	patience = time.Minute
)

// A driver speaks one browser's protocol.
type driver interface {
	open(address string) error
	eval(expression string) (string, error) // whose value is a string, or the promise of one
	click(x, y float64) error
	keys(text string) error // in which a newline is Enter
	resize(width, height int) error
}

// A Tab is a page in a real browser. Its methods fail the test on any error.
type Tab struct {
	*testing.T
	driver driver
}

// Each runs a test in the first browser that is installed, or in each if REQUIRE_BROWSER is set.
func Each(t *testing.T, test func(Tab)) {
	covered := false
	t.Run("chromium", func(t *testing.T) {
		tab := startChromium(t)
		covered = true
		test(tab)
	})
	t.Run("firefox", func(t *testing.T) {
		if covered && os.Getenv("REQUIRE_BROWSER") == "" {
			t.Skip("Chromium has run this; set REQUIRE_BROWSER=1 for both")
		}
		test(startFirefox(t))
	})
}

// find returns the first of some programs that is installed. Without one it
// skips the test, or fails it if REQUIRE_BROWSER is set.
func find(t *testing.T, variable string, names ...string) string {
	if testing.Short() {
		t.Skip("it starts a browser")
	}
	for _, name := range append([]string{os.Getenv(variable)}, names...) {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	why := fmt.Sprintf("there is no %s on the PATH, or at %s", strings.Join(names, " or "), variable)
	if os.Getenv("REQUIRE_BROWSER") != "" {
		t.Fatal(why)
	}
	t.Skip(why)
	return ""
}

// lasting returns a context that outlives the test's own, so that a browser can be closed in good order.
func lasting(t *testing.T) context.Context {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(t.Context()), lifetime)
	t.Cleanup(cancel)
	return ctx
}

// Run runs a subtest in the same tab.
func (b Tab) Run(name string, test func(Tab)) {
	b.T.Run(name, func(t *testing.T) { test(Tab{t, b.driver}) })
}

func (b Tab) must(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// Open goes to an address, and waits for the page to load.
func (b Tab) Open(address string) {
	b.Helper()
	b.must(b.driver.open(address))
}

// Reload loads the page again, and waits for it. The page asks for that itself,
// since Firefox's own command can overtake a link that was just followed.
func (b Tab) Reload() {
	b.Helper()
	b.Eval("(window.outgoing = true, setTimeout(() => location.reload()))")
	b.Await("!window.outgoing && document.readyState == 'complete'")
}

// Back goes to the page before this one, which must have another address.
func (b Tab) Back() {
	b.Helper()
	b.leave(func() { b.Eval("setTimeout(() => history.back())") })
}

// Follow clicks a link to another address, and waits for the page to load.
func (b Tab) Follow(selector string) {
	b.Helper()
	b.leave(func() { b.Click(selector) })
}

func (b Tab) leave(how func()) {
	b.Helper()
	from := b.Eval("location.href")
	how()
	b.Await(fmt.Sprintf("location.href != %q && document.readyState == 'complete'", from))
}

// Eval returns the value of a JavaScript expression as a string. It awaits a promise.
func (b Tab) Eval(expression string) string {
	b.Helper()
	value, err := b.driver.eval("Promise.resolve(" + expression + ").then(String)")
	if err != nil {
		b.Fatalf("%.200s: %v", expression, err)
	}
	return value
}

// Expect checks that an expression's value has some text in it.
func (b Tab) Expect(expression, want string) {
	b.Helper()
	if got := b.Eval(expression); !strings.Contains(got, want) {
		b.Errorf("%s is %.2000q, want %q in it", expression, got, want)
	}
}

// Await waits until an expression is truthy, through any loading of pages.
func (b Tab) Await(expression string) {
	b.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		got, err := b.driver.eval("String(Boolean(" + expression + "))")
		if got == "true" {
			return
		} else if time.Now().After(deadline) {
			b.Fatalf("%s is still false after %v (error: %v)", expression, patience, err)
		}
	}
}

// Click clicks the first element that a selector matches, as a user would. It scrolls only if that is out of sight.
func (b Tab) Click(selector string) {
	b.Helper()
	var x, y float64
	_, err := fmt.Sscan(b.Eval(fmt.Sprintf(`(element => {
		element.scrollIntoView({block: "nearest", behavior: "instant"});
		const box = element.getClientRects()[0];
		return (box.x + box.width / 2) + " " + (box.y + box.height / 2);
	})(document.querySelector(%q))`, selector)), &x, &y)
	b.must(err)
	b.must(b.driver.click(x, y))
}

// Type presses a key for each character. A newline is Enter.
func (b Tab) Type(text string) {
	b.Helper()
	b.must(b.driver.keys(text))
}

// Resize sets the size of the viewport, in CSS pixels.
func (b Tab) Resize(width, height int) {
	b.Helper()
	b.must(b.driver.resize(width, height))
	b.Await(fmt.Sprint("innerWidth == ", width))
}
