// Package toolchain calls git and the go command, to build a workspace's
// puzzles as they are now or as they were.
package toolchain

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/internal/engine/wrap"
)

// run runs a tool in a folder and returns its output. If it fails, the error
// is what the tool said on its error stream.
func run(ctx context.Context, dir string, env []string, tool string, args ...string) (string, error) {
	return runWith(ctx, nil, dir, env, tool, args...)
}

// runWith is like [run] for a tool that reads its input.
func runWith(ctx context.Context, stdin io.Reader, dir string, env []string, tool string, args ...string) (string, error) {
	var stdout, stderr bytes.Buffer
	name, wrapped := wrap.Command(ctx, tool, args...)
	cmd := exec.CommandContext(ctx, name, wrapped...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = dir, stdin, &stdout, &stderr
	cmd.Env = append(cmd.Environ(), env...)
	// Ask before killing, so that the go command stops its compilers too.
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.WaitDelay = time.Second

	err := cmd.Run()
	if said := strings.TrimSpace(stderr.String()); err != nil && said != "" {
		return stdout.String(), errors.New(said)
	} else if err != nil {
		return stdout.String(), fmt.Errorf("%s %s: %w", tool, args[0], err)
	}
	return strings.TrimSpace(stdout.String()), nil
}

// Head returns the commit that a folder's repository is at, and whether the work
// tree differs from it. The commit is empty if there is none, or no git.
func Head(ctx context.Context, dir string) (commit string, dirty bool) {
	commit, err := run(ctx, dir, nil, "git", "rev-parse", "--verify", "HEAD")
	if err != nil {
		return "", false
	}
	changes, _ := run(ctx, dir, nil, "git", "--no-optional-locks", "status", "--porcelain")
	return commit, changes != ""
}

// Ignored reports whether git ignores a path in a folder.
func Ignored(ctx context.Context, dir, path string) bool {
	_, err := run(ctx, dir, nil, "git", "check-ignore", "--quiet", path)
	return err == nil
}

// FolderInRepository returns a folder's path from the top of its repository, with a final
// slash. It is empty for the top itself, and without a repository.
func FolderInRepository(ctx context.Context, dir string) string {
	below, err := run(ctx, dir, nil, "git", "rev-parse", "--show-prefix")
	if err != nil {
		return ""
	}
	return below
}

// Tracked returns the files that git tracks below some paths in a folder. Without a repository there are none.
func Tracked(ctx context.Context, dir string, paths []string) []string {
	files, _ := run(ctx, dir, nil, "git", append([]string{"--literal-pathspecs", "ls-files", "-z", "--"}, paths...)...)
	return strings.FieldsFunc(files, func(r rune) bool { return r == 0 })
}
