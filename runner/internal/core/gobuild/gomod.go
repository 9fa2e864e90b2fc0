package gobuild

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"os"

	"example.com/puzzlerunner/runner/internal/base/tool"
)

// goAlone runs the go command on the module in a folder as a clone of it would be, outside any go.work.
func goAlone(ctx context.Context, dir string, args ...string) (string, error) {
	return tool.Run(ctx, dir, []string{"GOWORK=off"}, "go", args...)
}

// Resolve adds to a module's go.mod and go.sum what some packages need. It goes
// to the network only if the files and the module cache will not do as they are.
func Resolve(ctx context.Context, dir string, packages ...string) (err error) {
	for _, mode := range []string{"-mod=readonly", "-mod=mod"} {
		args := append([]string{"list", mode, "-buildvcs=false", "-deps"}, packages...)
		if _, err = goAlone(ctx, dir, args...); err == nil {
			break
		}
	}
	return err
}

// Tidy runs `go mod tidy`.
func Tidy(ctx context.Context, dir string) error {
	_, err := goAlone(ctx, dir, "mod", "tidy")
	return err
}

// Vendor runs `go mod vendor`, which changes nothing unless it finds every package.
func Vendor(ctx context.Context, dir string) error {
	_, err := goAlone(ctx, dir, "mod", "vendor")
	return err
}

// WorkFile returns the go.work that the go command obeys in a folder, or "".
func WorkFile(ctx context.Context, dir string) string {
	path, _ := tool.Run(ctx, dir, nil, "go", "env", "GOWORK") // without Go, none is obeyed
	if path == "off" {
		return ""
	}
	return path
}

// VendorWork runs `go work vendor`.
func VendorWork(ctx context.Context, dir string) error {
	_, err := tool.Run(ctx, dir, nil, "go", "work", "vendor")
	return err
}

// Load reports what keeps the go command from finding a package and its imports in a folder.
func Load(ctx context.Context, dir, pkg string) error {
	_, err := tool.Run(ctx, dir, nil, "go", "list", "-buildvcs=false", "-deps", pkg)
	return err
}

// GoCache returns the go command's build cache, or "" without the command.
func GoCache(ctx context.Context) string {
	dir, _ := tool.Run(ctx, "", nil, "go", "env", "GOCACHE")
	return dir
}

// A Download is a version of a module in the module cache.
type Download struct {
	Path, Version string
	Dir           string
	Sum, GoModSum string // as go.sum has them
}

// DownloadModule fetches a module at a version, which may be any query that the go command takes.
func DownloadModule(ctx context.Context, path, query string) (Download, error) {
	outside, err := os.MkdirTemp("", "runner-download-") // so that no module's files are read or changed
	if err != nil {
		return Download{}, err
	}
	defer os.RemoveAll(outside)
	said, err := goAlone(ctx, outside, "mod", "download", "-json", "--", path+"@"+query)
	var reply struct {
		Download
		Error string
	}
	unreadable := json.Unmarshal([]byte(said), &reply)
	if reply.Error != "" {
		err = errors.New(reply.Error)
	}
	return reply.Download, cmp.Or(err, unreadable)
}
