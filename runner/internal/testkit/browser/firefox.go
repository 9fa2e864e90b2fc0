package browser

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/net/websocket"
)

// firefoxSettings leave Firefox no way out: it looks up no name, and sends all
// but loopback requests to a proxy, at the given port, that refuses them.
const firefoxSettings = `
user_pref("network.proxy.type", 1);
user_pref("network.proxy.http", "127.0.0.1");
user_pref("network.proxy.http_port", %[1]d);
user_pref("network.proxy.ssl", "127.0.0.1");
user_pref("network.proxy.ssl_port", %[1]d);
user_pref("network.proxy.allow_bypass", false);
user_pref("network.proxy.failover_direct", false);
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
`

// firefoxSavings turn off what takes processor time at start-up, and no page can see.
const firefoxSavings = `
user_pref("browser.startup.page", 0);
user_pref("browser.newtabpage.enabled", false);
user_pref("browser.newtab.preload", false);
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.pagethumbnails.capturing_disabled", true);
user_pref("browser.translations.enable", false);
user_pref("dom.ipc.processPrelaunch.enabled", false);
user_pref("extensions.webextensions.remote", false);
user_pref("toolkit.cosmeticAnimations.enabled", false);
`

// firefox is driven by WebDriver BiDi.
type firefox struct {
	conn    *websocket.Conn
	context string // the tab
	sent    int
}

type object = map[string]any

// startFirefox starts Firefox with a new profile, until the test ends.
func startFirefox(t *testing.T) Tab {
	const origin = "http://127.0.0.1"
	path, profile := find(t, "FIREFOX_PATH", "firefox-esr", "firefox"), t.TempDir()
	f := &firefox{}
	b := Tab{t, f}
	proxy := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(proxy.Close)
	settings := fmt.Appendf(nil, firefoxSettings+firefoxSavings, proxy.Listener.Addr().(*net.TCPAddr).Port)
	b.must(os.WriteFile(filepath.Join(profile, "user.js"), settings, 0o666))

	cmd := exec.CommandContext(lasting(t), path, "--headless", "--no-remote", "--profile", profile,
		"--remote-debugging-port", "0", "--remote-allow-origins", origin)
	cmd.Env = append(os.Environ(), "HOME="+profile)
	log, err := cmd.StderrPipe()
	b.must(err)
	b.must(cmd.Start())
	t.Cleanup(func() {
		if f.conn == nil || f.call("browser.close", object{}, nil) != nil {
			_ = cmd.Process.Kill()
		}
		_ = cmd.Wait() // however it ends, the test is over
	})
	address, err := listensAt(log)
	b.must(err)
	f.conn, err = websocket.Dial(address+"/session", "", origin)
	b.must(err)
	b.must(f.call("session.new", object{"capabilities": object{}}, nil))
	var tab struct{ Context string }
	b.must(f.call("browsingContext.create", object{"type": "tab"}, &tab))
	f.context = tab.Context
	return b
}

// listensAt finds the address in Firefox's log, and discards the rest.
func listensAt(log io.Reader) (string, error) {
	var said strings.Builder
	for lines := bufio.NewScanner(log); lines.Scan(); {
		if _, address, ok := strings.Cut(lines.Text(), "WebDriver BiDi listening on "); ok {
			go func() { _, _ = io.Copy(io.Discard, log) }()
			return address, nil
		}
		fmt.Fprintln(&said, lines.Text())
	}
	return "", fmt.Errorf("firefox did not start:\n%s", &said)
}

// call sends a command and reads its result. No events are subscribed to, so the next message is the reply.
func (f *firefox) call(method string, params object, result any) error {
	f.sent++
	var reply struct {
		Error, Message string
		Result         json.RawMessage
	}
	err := errors.Join(f.conn.SetDeadline(time.Now().Add(2*patience)),
		websocket.JSON.Send(f.conn, object{"id": f.sent, "method": method, "params": params}),
		websocket.JSON.Receive(f.conn, &reply))
	switch {
	case err != nil:
		return fmt.Errorf("%s: %w", method, err)
	case reply.Error != "":
		return fmt.Errorf("%s: %s: %s", method, reply.Error, reply.Message)
	case result == nil:
		return nil
	}
	return json.Unmarshal(reply.Result, result)
}

func (f *firefox) open(address string) error {
	return f.call("browsingContext.navigate", object{"context": f.context, "url": address, "wait": "complete"}, nil)
}

func (f *firefox) eval(expression string) (string, error) {
	var outcome struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}
	params := object{"expression": expression, "target": object{"context": f.context}, "awaitPromise": true}
	err := f.call("script.evaluate", params, &outcome)
	if outcome.ExceptionDetails != nil {
		err = errors.New(outcome.ExceptionDetails.Text)
	}
	return outcome.Result.Value, err
}

func (f *firefox) perform(device string, actions ...object) error {
	source := object{"type": device, "id": device, "actions": actions}
	return f.call("input.performActions", object{"context": f.context, "actions": []object{source}}, nil)
}

func (f *firefox) click(x, y float64) error {
	return f.perform("pointer", object{"type": "pointerMove", "x": int(x), "y": int(y)},
		object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0})
}

func (f *firefox) keys(text string) error {
	const enter = "\ue007"
	var actions []object
	for key := range strings.SplitSeq(strings.ReplaceAll(text, "\n", enter), "") {
		actions = append(actions, object{"type": "keyDown", "value": key}, object{"type": "keyUp", "value": key})
	}
	return f.perform("key", actions...)
}

func (f *firefox) resize(width, height int) error {
	viewport := object{"width": width, "height": height}
	return f.call("browsingContext.setViewport", object{"context": f.context, "viewport": viewport}, nil)
}
