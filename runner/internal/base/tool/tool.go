// Package tool runs git, the go command and other tools to their end.
package tool

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"time"
)

// Run runs a tool in a folder and returns its output. If it fails, the error
// is what the tool said on its error stream.
func Run(ctx context.Context, dir string, env []string, tool string, args ...string) (string, error) {
	return RunWith(ctx, nil, dir, env, tool, args...)
}

// RunWith is like [Run] for a tool that reads its input.
func RunWith(
	ctx context.Context, stdin io.Reader, dir string, env []string, tool string, args ...string,
) (string, error) {
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, tool, args...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = dir, stdin, &stdout, &stderr
	cmd.Env = append(cmd.Environ(), env...)
	cmd.Cancel = func() error { return stop(cmd.Process) }
	cmd.WaitDelay = time.Second

	err := Start(ctx, cmd)
	if err == nil {
		err = cmd.Wait()
	}
	if said := strings.TrimSpace(stderr.String()); err != nil && said != "" {
		return stdout.String(), errors.New(said)
	} else if err != nil {
		return stdout.String(), fmt.Errorf("%s %s: %w", tool, args[0], err)
	}
	return strings.TrimSpace(stdout.String()), nil
}

// stop ends a tool along with what it has started, such as the go command's compilers.
func stop(tool *os.Process) error {
	if runtime.GOOS == "windows" { // which cannot interrupt one process
		return exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(tool.Pid)).Run()
	}
	return tool.Signal(os.Interrupt)
}

// DecodeAll reads the JSON values that a tool printed one after another. With an error, it returns those before it.
func DecodeAll[T any](printed string) (values []T, err error) {
	for decoder := json.NewDecoder(strings.NewReader(printed)); decoder.More(); {
		var value T
		if err := decoder.Decode(&value); err != nil {
			return values, fmt.Errorf("cannot read what the tool reports: %w", err)
		}
		values = append(values, value)
	}
	return values, nil
}
