package sandbox

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/subset"
)

// rules are a policy in full. Every path is absolute, exists, and passes through no link.
type rules struct {
	read, write []grant
	network     bool
}

// A grant is a file, or a folder with all that is in it but for some hidden paths.
type grant struct {
	path   string
	except []string
}

func (g grant) covers(path string) bool { return within(path, g.path) && !withinAny(path, g.except) }

func rulesFor(cmd *exec.Cmd, p *Policy) rules {
	hidden := resolve(slices.Concat(p.Hide, alwaysHidden()))
	home, _ := os.UserHomeDir() // which may lie in a folder of the system
	notSystem := slices.Concat(hidden, resolve([]string{home}))
	tools := slices.Concat(installed(), withoutHome(resolve(toolchainOf(executableOf(cmd)))))
	return rules{
		read: slices.Concat(
			grants(outside(systemFolders(), hidden), notSystem),
			grants(outside(tools, hidden), hidden),
			grants(resolve(p.Read), hidden)),
		write:   grants(resolve(p.Write), hidden),
		network: p.Network,
	}
}

func executableOf(cmd *exec.Cmd) string {
	path, _ := filepath.Abs(disk.From(cmd.Dir, cmd.Path)) // without a working folder, it does not start either
	return path
}

// outside returns the paths that lie in none of some folders.
func outside(paths, folders []string) []string {
	return subset.Where(paths, func(path string) bool { return !withinAny(path, folders) })
}

// alwaysHidden returns where cookies, keys, and the files of other programs are kept.
func alwaysHidden() []string {
	var hidden []string
	if config, err := os.UserConfigDir(); err == nil {
		hidden = append(hidden, config)
	}
	if caches, err := os.UserCacheDir(); err == nil {
		hidden = append(hidden, filepath.Join(caches, "puzzlerunner"))
	}
	if home, err := os.UserHomeDir(); err == nil {
		hidden = append(hidden, filepath.Join(home, ".ssh"))
	}
	if os.Geteuid() == 0 { // anyone else is kept out by their modes
		hidden = append(hidden, disk.Under("/etc", "shadow", "shadow-", "gshadow", "gshadow-", "ssh", "ssl/private")...)
	}
	return hidden
}

// newGrant returns the grant of a path, but for the hidden ones that lie in it.
func newGrant(path string, hidden []string) grant {
	g := grant{path: path}
	for _, inner := range hidden {
		if inner != path && within(inner, path) {
			g.except = append(g.except, inner)
		}
	}
	return g
}

func grants(paths, hidden []string) (all []grant) {
	for _, path := range paths {
		all = append(all, newGrant(path, hidden))
	}
	return all
}

// resolve returns the real paths of those that exist.
func resolve(paths []string) []string {
	var found []string
	for _, path := range paths {
		absolute, err := filepath.Abs(path)
		if path == "" || err != nil {
			continue
		}
		if target, err := filepath.EvalSymlinks(absolute); err == nil {
			found = append(found, target)
		}
	}
	return found
}

// outermost returns the paths that lie in no other.
func outermost(paths []string) []string {
	var outer []string
	for _, path := range slices.Sorted(slices.Values(paths)) {
		if !withinAny(path, outer) {
			outer = append(outer, path)
		}
	}
	return outer
}

// within reports whether a clean path is a folder, or lies in it. Each start asks that too often to use [disk.Holds].
func within(path, folder string) bool {
	rest, ok := strings.CutPrefix(path, strings.TrimSuffix(folder, string(filepath.Separator)))
	return ok && (rest == "" || rest[0] == filepath.Separator)
}

func withinAny(path string, folders []string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return within(path, folder) })
}
