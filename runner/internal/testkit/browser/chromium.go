package browser

import (
	"context"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// chromium is driven by the DevTools protocol.
type chromium struct{ ctx context.Context }

// startChromium starts Chromium or Chrome with a new profile, until the test ends.
func startChromium(t *testing.T) Tab {
	path := find(t, "BROWSER_PATH", "chromium", "google-chrome", "chromium-browser", "chrome")
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Env("TMPDIR=/tmp")) // it puts a socket there, whose path may not be long
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // without which it will not start as root
	}
	ctx, cancel := chromedp.NewExecAllocator(lasting(t), options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	return Tab{t, chromium{ctx}}
}

// SaveScreenshots saves the whole page as STEM-dark.png and STEM-light.png, if the browser is Chromium.
func (b Tab) SaveScreenshots(stem string) {
	b.Helper()
	c, ok := b.driver.(chromium)
	if !ok {
		return
	}
	for _, scheme := range []string{"dark", "light"} {
		_, err := chromedp.Call(c.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
		})
		b.must(err)
		png, err := chromedp.Run(c.ctx, chromedp.FullScreenshot(100))
		b.must(err)
		b.must(os.WriteFile(stem+"-"+scheme+".png", png, 0o666))
	}
}

func (c chromium) open(address string) error { return chromedp.Do(c.ctx, chromedp.Navigate(address)) }
func (c chromium) click(x, y float64) error  { return chromedp.Do(c.ctx, chromedp.MouseClickXY(x, y)) }

func (c chromium) eval(expression string) (string, error) {
	return chromedp.Run(c.ctx, chromedp.Evaluate[string](expression, chromedp.EvalAwaitPromise))
}

func (c chromium) keys(text string) error {
	return chromedp.Do(c.ctx, chromedp.KeyEvent(strings.ReplaceAll(text, "\n", kb.Enter)))
}

func (c chromium) resize(width, height int) error {
	return chromedp.Do(c.ctx, chromedp.EmulateViewport(int64(width), int64(height)))
}
