//go:build unix

package cli_test

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// The solver and a child of its own both hold a named pipe open, so the pipe
// ends only once both are gone.
func TestNoWorkerOutlivesTheRunner(t *testing.T) {
	codes := map[syscall.Signal]int{syscall.SIGINT: 130, syscall.SIGTERM: 130, syscall.SIGHUP: 130, syscall.SIGKILL: -1}
	for sent, wantCode := range codes {
		t.Run(sent.String(), func(t *testing.T) {
			if sent == syscall.SIGHUP && signal.Ignored(sent) {
				t.Skip("under nohup, the runner ignores it too")
			}
			dir := t.TempDir()
			fifo := filepath.Join(dir, "fifo")
			must(t, syscall.Mkfifo(fifo, 0o600))
			must(t, os.Mkdir(filepath.Join(dir, "inputs"), 0o777))
			must(t, os.Mkdir(filepath.Join(dir, "golden"), 0o777))
			runner := exec.Command("runner", "-C", dir, "wild", "--input", "-")
			runner.Stdin = strings.NewReader("linger " + fifo)
			must(t, runner.Start())

			held, err := os.Open(fifo)
			must(t, err)
			defer held.Close()
			if line, _ := bufio.NewReader(held).ReadString('\n'); line != "<nil>\n" {
				t.Fatalf("the solver could not start its child: %q", line)
			}
			must(t, runner.Process.Signal(sent))
			_, err = io.ReadAll(held)
			must(t, err)
			if err := runner.Wait(); runner.ProcessState.ExitCode() != wantCode {
				t.Errorf("the runner ended with %v, want exit code %d", err, wantCode)
			}
		})
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
