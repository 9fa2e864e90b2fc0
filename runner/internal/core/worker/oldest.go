package worker

import (
	"bytes"
	"context"
	"encoding/gob"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/tool"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/workspace"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// A framework that speaks only the oldest version of the protocol cannot be
// asked about generators. But its worker is its whole command, which can.

func gobConn(from io.Reader, to io.Writer) wire.Conn {
	return wire.Conn{Send: gob.NewEncoder(to).Encode, Receive: gob.NewDecoder(from).Decode}
}

func generateByCommand(ctx context.Context, program catalog.Executable, d wire.Draw) (string, error) {
	return askCommand(ctx, program, "gen", fmt.Sprint("--size=", d.Size), fmt.Sprint("--seed=", d.Seed), d.Puzzle)
}

// markGenerators fills in which of a manifest's puzzles have a generator.
func markGenerators(ctx context.Context, program catalog.Executable, m wire.Manifest) error {
	if len(m.Abouts) == 0 {
		return nil
	}
	listed, err := askCommand(ctx, program, "list", "--json")
	for line := range strings.Lines(listed) {
		var part struct {
			Puzzle    string
			Generator bool
		}
		if json.Unmarshal([]byte(line), &part) != nil {
			continue // a print from some init
		}
		if i := slices.IndexFunc(m.Abouts, func(a wire.About) bool { return a.Puzzle == part.Puzzle }); i >= 0 {
			m.Abouts[i].Generates = part.Generator
		}
	}
	return err
}

// askCommand runs a command in an empty workspace, where no newer setting can trouble it.
func askCommand(ctx context.Context, program catalog.Executable, args ...string) (string, error) {
	empty, err := os.MkdirTemp("", "runner-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(empty)
	for _, dir := range []string{workspace.InputsDir, workspace.GoldenDir} {
		if err := os.Mkdir(filepath.Join(empty, dir), 0o700); err != nil {
			return "", err
		}
	}
	var stderr bytes.Buffer
	name, args := tool.Command(ctx, program.Path, append(args, "-C", empty)...)
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%w: %s", err, bytes.TrimSpace(stderr.Bytes()))
	}
	return string(out), nil
}
