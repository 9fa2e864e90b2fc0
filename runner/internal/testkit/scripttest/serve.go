package scripttest

import (
	"bufio"
	"os"
	"os/exec"
	"regexp"
	"testing"
)

// Serve starts `runner serve` on a free loopback port until the test ends, and returns its address.
func Serve(t testing.TB, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "runner", append([]string{"serve", "--addr", "127.0.0.1:0"}, args...)...)
	cmd.Stderr = os.Stderr
	stdout, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() })
	line, _ := bufio.NewReader(stdout).ReadString('\n')
	address := regexp.MustCompile(`http://[\d.:]+`).FindString(line)
	if address == "" {
		t.Fatalf("the server said %q", line)
	}
	return address
}
