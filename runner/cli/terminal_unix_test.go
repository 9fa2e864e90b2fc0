//go:build unix

package cli_test

import (
	"io"
	"os"
	"os/exec"
	"reflect"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/creack/pty"
	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/term"

	"example.com/puzzlerunner/runner/internal/testkit/scripttest"
)

func TestOnATerminal(t *testing.T) {
	params := scripttest.Params(t, "testdata/terminal/*.txtar")
	params.Cmds["site"], params.Cmds["tty"] = siteCommand, ttyCommand
	testscript.Run(t, params)
}

// A terminal is a pseudo-terminal with a program on it.
type terminal struct {
	user, device *os.File
	mode         *term.State // before the program started
	program      *exec.Cmd

	mu     sync.Mutex
	screen []byte
	seen   int // how much of its plain text has been matched
}

var terminals sync.Map // by script

// ttyCommand is the scripts' way to a terminal:
//
//	tty start PROGRAM ARG...   starts a program on a new one
//	tty see REGEXP             waits for a match after the last one; the text up to there is then stdout
//	tty press "QUOTED"         types a Go string literal
//	tty exits CODE             waits for the program's end, and insists that the terminal is as it was
func ttyCommand(ts *testscript.TestScript, _ bool, args []string) {
	if args[0] == "start" {
		terminals.Store(ts, startOnTerminal(ts, args[1:]))
		return
	}
	stored, _ := terminals.Load(ts)
	switch t := stored.(*terminal); args[0] {
	case "see":
		t.see(ts, regexp.MustCompile("(?m)"+args[1]))
	case "press":
		keys, err := strconv.Unquote(args[1])
		ts.Check(err)
		_, err = t.user.WriteString(keys)
		ts.Check(err)
	case "exits":
		_ = t.program.Wait()
		if code := t.program.ProcessState.ExitCode(); strconv.Itoa(code) != args[1] {
			ts.Fatalf("exit code %d, want %s:\n%s", code, args[1], t.text())
		}
		if runtime.GOOS != "linux" { // elsewhere a terminal ends with the leader of its session
			return
		}
		if mode, err := term.GetState(int(t.user.Fd())); err != nil || !reflect.DeepEqual(mode, t.mode) {
			ts.Fatalf("the terminal is left as %v, and was %v (%v)", mode, t.mode, err)
		}
	default:
		ts.Fatalf("tty cannot %s", args[0])
	}
}

func startOnTerminal(ts *testscript.TestScript, args []string) *terminal {
	user, device, err := pty.Open()
	ts.Check(err)
	t := &terminal{user: user, device: device, program: exec.Command(args[0], args[1:]...)}
	t.mode, err = term.GetState(int(user.Fd()))
	ts.Check(err)
	ts.Check(ts.Exec("env"))
	t.program.Env, t.program.Dir = strings.Split(strings.TrimSpace(ts.ReadFile("stdout")), "\n"), ts.MkAbs(".")
	t.program.Stdin, t.program.Stdout, t.program.Stderr = device, device, device
	t.program.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	ts.Check(t.program.Start())
	ts.Defer(func() {
		_ = t.program.Process.Kill() // it has ended, unless the script failed
		device.Close()
		user.Close()
	})
	go io.Copy(t, user) //nolint:errcheck // it ends when the terminal is closed
	return t
}

func (t *terminal) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.screen = append(t.screen, p...)
	return len(p), nil
}

// text returns all that was written, without colours. A form feed stands where the screen was cleared.
func (t *terminal) text() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return ansi.Strip(strings.NewReplacer("\r\n", "\n", "\r", "\n", ansi.EraseEntireScreen, "\f").Replace(string(t.screen)))
}

func (t *terminal) see(ts *testscript.TestScript, want *regexp.Regexp) {
	const patience = time.Minute // only a failing test waits it out
	for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		fresh := t.text()[t.seen:]
		if match := want.FindStringIndex(fresh); match != nil {
			t.seen += match[1]
			_, err := io.WriteString(ts.Stdout(), fresh[:match[1]])
			ts.Check(err)
			return
		} else if time.Now().After(deadline) {
			ts.Fatalf("the terminal never showed %s:\n%s", want, fresh)
		}
	}
}
