package sandbox

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
)

// Check proves that confinement holds on this system, or says why it does not. It runs a canary, once in a
// process: a confined shell that tries to reach a made-up secret.
func Check() error { return checked() }

var checked = sync.OnceValue(func() error {
	if err := runCanary(Start); err != nil {
		return err
	}
	return checkNetwork()
})

// canary prints each thing that it could do. It uses only what is built into the shell, and so is one process.
const canary = `
read -r line <hidden/secret && echo "read a hidden file"
read -r line <secret && echo "read a file outside its own"
echo changed >secret && echo "write a file outside its own"
kill -0 "$PPID" && echo "signal another process"
echo written >own/file && read -r line <own/file && echo "` + canaryEnd + `"
`

const canaryEnd = "use its own files"

func runCanary(start func(*exec.Cmd, *Policy) error) error {
	top, err := os.MkdirTemp("", "puzzlerunner-canary-")
	if err != nil {
		return fmt.Errorf("cannot try the confinement: %w", err)
	}
	defer os.RemoveAll(top)
	own, hidden, secret := filepath.Join(top, "own"), filepath.Join(top, "hidden"), []byte("made up\n")
	err = errors.Join(os.Mkdir(own, 0o700), os.Mkdir(hidden, 0o700),
		os.WriteFile(filepath.Join(top, "secret"), secret, 0o600),
		os.WriteFile(filepath.Join(hidden, "secret"), secret, 0o600))
	if err != nil {
		return fmt.Errorf("cannot try the confinement: %w", err)
	}

	var printed strings.Builder
	cmd := &exec.Cmd{Path: "/bin/sh", Args: []string{"sh", "-c", canary}, Dir: top, Env: []string{}, Stdout: &printed}
	if err := start(cmd, &Policy{Write: []string{own}, Hide: []string{hidden}}); err != nil {
		return err
	}
	err = cmd.Wait()
	switch first, _, _ := strings.Cut(printed.String(), "\n"); first {
	case canaryEnd:
		return nil
	case "":
		return fmt.Errorf("a confined process could not %s: %w", canaryEnd, err)
	default:
		return fmt.Errorf("a confined process could still %s", first)
	}
}
