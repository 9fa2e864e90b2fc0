package worker

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/dustin/go-humanize"

	"example.com/puzzlerunner/runner/internal/guest/trace"
)

// Limits on what is shown of a solver's prints.
const (
	keptOutput = 8 << 10 // of the start, and as much of the end
	liveOutput = 64 << 10
)

// A clip is a writer that keeps the start and the end of what it is given.
type clip struct {
	head, tail int // how many bytes to keep of each

	start, end []byte
	total      int
}

func (c *clip) Write(p []byte) (int, error) {
	c.total += len(p)
	n := min(len(p), c.head-len(c.start))
	c.start = append(c.start, p[:n]...)
	c.end = append(c.end, p[max(n, len(p)-c.tail):]...)
	if len(c.end) > 2*c.tail {
		c.end = append(c.end[:0], c.end[len(c.end)-c.tail:]...)
	}
	return len(p), nil
}

func (c *clip) String() string {
	end := c.end[max(0, len(c.end)-c.tail):]
	return strings.ToValidUTF8(string(c.start)+gap(c.total-len(c.start)-len(end))+string(end), "\uFFFD")
}

// Clipped returns as much of some prints as is kept of a solver's.
func Clipped(prints string) string {
	kept := clip{head: keptOutput, tail: keptOutput}
	_, _ = io.WriteString(&kept, prints) // never fails
	return kept.String()
}

func gap(missing int) string {
	if missing == 0 {
		return ""
	}
	return fmt.Sprintf("\n… %s left out …\n", humanize.IBytes(uint64(missing)))
}

// output gathers what a worker prints, on either stream.
type output struct {
	mu       sync.Mutex
	kept     clip
	live     io.Writer // may be nil
	lineOpen bool      // on live
	trace    clip      // the runtime's crash report
}

func newOutput() *output {
	return &output{kept: clip{head: keptOutput, tail: keptOutput}, trace: clip{head: trace.MaxSize}}
}

// stream copies what has been printed, and will be, to live, unless that is nil.
func (o *output) stream(live io.Writer) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.live = live
	o.show(o.kept.start)
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if room := liveOutput - o.kept.total; room > 0 {
		o.show(p[:min(len(p), room)])
	}
	return o.kept.Write(p)
}

func (o *output) show(p []byte) {
	if o.live != nil && len(p) > 0 {
		_, _ = o.live.Write(p) // a closed terminal is no fault of the solver's
		o.lineOpen = p[len(p)-1] != '\n'
	}
}

// end shows the last of what was not shown live, and returns all that was kept.
func (o *output) end() string {
	if unshown := o.kept.total - liveOutput; unshown > 0 {
		last := o.kept.end[len(o.kept.end)-min(unshown, keptOutput):]
		o.show(append([]byte(gap(unshown-len(last))), last...))
	}
	if o.lineOpen {
		o.show([]byte("\n"))
	}
	return o.kept.String()
}

// crashMarks are the ways in which the runtime starts a crash report.
var crashMarks = []string{
	"panic: ", "fatal error: ", "runtime: goroutine stack exceeds", "runtime: out of memory",
	"unexpected fault address", "SIGILL: ", "SIGSEGV: ",
}

// readRuntime sorts the worker's standard error, which carries the built-in
// println until a crash report starts.
func (o *output) readRuntime(stream io.Reader) {
	lines := bufio.NewReader(stream)
	for {
		line, err := lines.ReadSlice('\n')
		for _, mark := range crashMarks {
			if bytes.HasPrefix(line, []byte(mark)) {
				_, _ = io.Copy(&o.trace, io.MultiReader(bytes.NewReader(line), lines)) // ends with the worker
				return
			}
		}
		if len(line) > 0 {
			_, _ = o.Write(line) // never fails
		}
		if err != nil && len(line) == 0 {
			return
		}
	}
}
