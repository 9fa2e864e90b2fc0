package scripttest

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// Serve starts `runner serve` on a free loopback port until the test ends, and returns its address,
// with the secret if it has one.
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
	address := regexp.MustCompile(`http://[\d.:]+(/\?secret=\w+)?`).FindString(line)
	if address == "" {
		t.Fatalf("the server said %q", line)
	}
	return address
}

// Send gets a page, or posts a form to it. It returns status 0 if there is no reply.
func Send(ctx context.Context, address, form string, headers ...string) (int, string) {
	method := http.MethodGet
	if form != "" {
		method = http.MethodPost
	}
	request, _ := http.NewRequestWithContext(ctx, method, address, strings.NewReader(form))
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, err.Error()
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(body)
}
