package report

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"

	"example.com/puzzlerunner/runner/internal/core/term"
)

// Guard returns a writer to a standard stream, through which no text acts as a workflow command.
// A terminal or a file is not the job's log, and is left as it is.
func (j Job) Guard(stream *os.File) io.Writer {
	if !j.Running || term.IsTerminal(stream) {
		return stream
	}
	if info, err := stream.Stat(); err == nil && info.Mode().IsRegular() {
		return stream
	}
	return &guard{to: stream}
}

// Defuse returns text as it would be written through [Job.Guard].
func (j Job) Defuse(text string) string {
	if !j.Running {
		return text
	}
	return string(new(guard).defuse([]byte(text)))
}

// A guard escapes the first letter of a command's name, as in `::\u0065rror::`. That
// holds nothing back between writes, and leaves the value of a JSON string as it was.
//
// The command stop-commands would not do: the two streams reach the log in no
// fixed order, and standard output may be data that has no room for it.
type guard struct {
	to io.Writer

	mu   sync.Mutex
	tail string // the last bytes of the line, past its indent; one more than "::", to tell if that starts it
}

func (g *guard) Write(p []byte) (int, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if _, err := g.to.Write(g.defuse(p)); err != nil {
		return 0, err
	}
	return len(p), nil
}

// defuse knows both forms of command: "::name" after any white space, and "##[name" anywhere in a line.
func (g *guard) defuse(p []byte) []byte {
	safe := make([]byte, 0, len(p))
	for _, b := range p {
		if letter := 'a' <= b|0x20 && b|0x20 <= 'z'; letter && (g.tail == "::" || g.tail == "##[") {
			safe = fmt.Appendf(safe, `\u%04x`, b)
		} else {
			safe = append(safe, b)
		}
		switch {
		case b == '\n' || b == '\r':
			g.tail = ""
		case g.tail == "" && (b <= ' ' || b > '~'): // which covers all of Unicode's white space
		case strings.IndexByte(":#[", b) < 0:
			g.tail = "x"
		default:
			g.tail = g.tail[max(0, len(g.tail)-2):] + string(b)
		}
	}
	return safe
}
