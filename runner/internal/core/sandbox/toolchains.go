package sandbox

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/base/subset"
)

// system lists what Linux and macOS keep for every user.
var system = []string{
	"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32", "/opt", "/etc", "/proc", "/sys",
	"/snap", "/nix/store", "/gnu/store", "/home/linuxbrew/.linuxbrew", "/var/lib/dpkg/alternatives",
	"/etc/resolv.conf", // which is often a link into /run
	"/System/Library", "/System/Cryptexes", "/System/Volumes/Preboot", "/Library", "/Applications",
	"/private/var/db", "/private/var/select",
}

// A manager installs toolchains or libraries for one user.
type manager struct {
	variable string   // of the environment, which moves its folder
	folder   string   // by default, in the home folder
	parts    []string // what may be read in it, if that is not all
}

var managers = []manager{
	{"PYENV_ROOT", ".pyenv", nil},
	{"RBENV_ROOT", ".rbenv", nil},
	{"NODENV_ROOT", ".nodenv", nil},
	{"GOENV_ROOT", ".goenv", nil},
	{"ASDF_DIR", ".asdf", nil},
	{"ASDF_DATA_DIR", ".asdf", nil},
	{"MISE_DATA_DIR", ".local/share/mise", nil},
	{"UV_PYTHON_INSTALL_DIR", ".local/share/uv/python", nil},
	{"RUSTUP_HOME", ".rustup", nil},
	{"CARGO_HOME", ".cargo", []string{"bin", "registry", "git/checkouts"}},
	{"NVM_DIR", ".nvm", []string{"versions", "alias"}},
	{"FNM_DIR", ".local/share/fnm", nil},
	{"VOLTA_HOME", ".volta", nil},
	{"SDKMAN_DIR", ".sdkman", []string{"candidates"}},
	{"ELAN_HOME", ".elan", nil},
	{"OPAMROOT", ".opam", nil},
	{"JULIAUP_DEPOT_PATH", ".julia/juliaup", nil},
	{"DOTNET_ROOT", ".dotnet", []string{"dotnet", "host", "packs", "sdk", "sdk-manifests", "shared"}},
	{"PYTHONUSERBASE", ".local", []string{"lib"}}, // what `pip install --user` has installed
	{"", "Library/Python", nil},
	{"", ".ghcup", nil},
	{"", ".tool-versions", nil},
	{"", ".python-version", nil},
	{"GOPATH", "go", []string{"pkg/mod"}},
	{"GOMODCACHE", "go/pkg/mod", nil},
}

// prefixVariables name the top of an installed toolchain.
var prefixVariables = []string{"GOROOT", "JAVA_HOME", "VIRTUAL_ENV", "CONDA_PREFIX", "HOMEBREW_PREFIX"}

// prefixParts is what a toolchain keeps beside its bin folder. Anything else there may be the user's own.
var prefixParts = []string{"bin", "lib", "lib64", "libexec", "include", "share", "pyvenv.cfg"}

// furtherParts lists what some kinds of toolchain keep there too, each known by a file that only it has.
var furtherParts = []struct {
	mark  string
	parts []string
}{
	{"pkg/tool", []string{"pkg", "src", "go.env", "VERSION"}},
	{"bin/java", []string{"conf", "jmods", "jre", "release"}},
	{"bin/brew", []string{"Cellar", "opt"}},
	{"conda-meta", []string{"ssl", "x86_64-conda-linux-gnu", "aarch64-conda-linux-gnu"}},
}

// systemFolders returns the real paths of the system.
var systemFolders = sync.OnceValue(func() []string { return outermost(resolve(system)) })

// installed returns the real paths of the toolchains that are not part of the system.
var installed = sync.OnceValue(findInstalled)

// ToolchainsIn returns what is installed in a folder, but for what lies in some
// others. A policy that hides the folder has to list these, or they are hidden too.
func ToolchainsIn(folder string, except []string) []string {
	top := resolve([]string{folder})
	inside := subset.Where(installed(), func(path string) bool { return withinAny(filepath.Dir(path), top) })
	return outside(inside, resolve(except))
}

func findInstalled() []string {
	home, _ := os.UserHomeDir() // without one, only variables name a manager's folder
	paths := cargoSettings(home)
	for _, m := range managers {
		paths = append(paths, m.readable(home)...)
	}
	// A folder of the system or of a manager may hold thousands of commands, and is allowed already.
	managed, standard := withoutHome(resolve(paths)), grants(systemFolders(), resolve([]string{home}))
	isSystem := func(path string) bool {
		return slices.ContainsFunc(standard, func(g grant) bool { return g.covers(path) })
	}
	searched := subset.Where(filepath.SplitList(os.Getenv("PATH")), isSearched)
	for _, folder := range outside(resolve(searched), managed) {
		if !isSystem(folder) || folder == "/usr/local/bin" { // where users link what they have installed elsewhere
			paths = append(paths, neededByCommands(folder)...)
		}
	}
	for _, variable := range prefixVariables {
		if prefix := os.Getenv(variable); filepath.IsAbs(prefix) {
			paths = append(paths, toolchainAt(prefix)...)
		}
	}
	slices.Sort(paths)
	return slices.DeleteFunc(outermost(withoutHome(resolve(slices.Compact(paths)))), isSystem)
}

// isSearched reports whether a folder of the PATH may hold a toolchain.
// WSL adds those of Windows, in whose thousands of files each look is slow.
func isSearched(folder string) bool {
	return filepath.IsAbs(folder) && !strings.HasPrefix(folder, "/mnt/c/")
}

func (m manager) readable(home string) []string {
	top := cmp.Or(os.Getenv(m.variable), filepath.Join(home, m.folder))
	switch {
	case !filepath.IsAbs(top):
		return nil
	case m.parts == nil:
		return []string{top}
	}
	return disk.Under(top, m.parts...)
}

// credential matches a key or an address that holds a secret.
var credential = lazy.Compile(`(?i)(token|password|secret[-_]key)\W*=|://[^/\s]+:[^/\s]+@`)

// cargoSettings returns the user's settings, without which cargo does not start, unless they may hold a credential.
func cargoSettings(home string) (paths []string) {
	top := cmp.Or(os.Getenv("CARGO_HOME"), filepath.Join(home, ".cargo"))
	for _, path := range disk.Under(top, "config.toml", "config") {
		if content, err := os.ReadFile(path); err == nil && !credential.In(string(content)) {
			paths = append(paths, path)
		}
	}
	return paths
}

// neededByCommands returns what the commands in a folder of the PATH need.
func neededByCommands(folder string) []string {
	paths := toolchainAround(folder)
	entries, _ := os.ReadDir(folder) // the PATH may name what is not there
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		if entry.Type()&os.ModeSymlink != 0 {
			paths = append(paths, toolchainOf(path)...)
		} else if filepath.Base(folder) != "bin" && isExecutable(path) {
			paths = append(paths, path)
		}
	}
	return paths
}

// toolchainOf returns an executable with what it needs: both where it is named, and where its links lead.
func toolchainOf(executable string) []string {
	target, err := filepath.EvalSymlinks(executable)
	if err != nil || !isExecutable(target) {
		return nil
	}
	paths := append(toolchainAround(filepath.Dir(target)), target)
	if prefix := filepath.Dir(filepath.Dir(executable)); disk.Exists(filepath.Join(prefix, "pyvenv.cfg")) {
		paths = append(paths, toolchainAt(prefix)...)
	}
	return paths
}

// toolchainAround returns the toolchain whose commands are in a folder, if there is one.
func toolchainAround(folder string) []string {
	switch {
	case filepath.Base(folder) == "bin":
		return toolchainAt(filepath.Dir(folder))
	case disk.Exists(filepath.Join(folder, "zig")):
		return disk.Under(folder, "lib")
	}
	return nil
}

// toolchainAt returns what may be read of a folder that has a bin folder.
func toolchainAt(prefix string) []string {
	home, _ := os.UserHomeDir()
	switch {
	case prefix == "/usr": // which is allowed whole
		return nil
	case disk.SameFile(prefix, home):
		return disk.Under(prefix, "bin")
	case filepath.Base(prefix) == ".local": // whose share folder holds the data of every application
		return disk.Under(prefix, "bin", "lib", "include")
	}
	parts := slices.Clone(prefixParts)
	for _, kind := range furtherParts {
		if disk.Exists(filepath.Join(prefix, kind.mark)) {
			parts = append(parts, kind.parts...)
		}
	}
	// A link among them is not followed, since whoever made the folder could point it anywhere.
	var paths []string
	for _, path := range disk.Under(prefix, parts...) {
		if info, err := os.Lstat(path); err == nil && info.Mode()&os.ModeSymlink == 0 {
			paths = append(paths, path)
		}
	}
	return paths
}

// withoutHome leaves out the home folder and those above it, which a variable may name by mistake.
func withoutHome(paths []string) []string {
	home, _ := os.UserHomeDir()
	homes := resolve([]string{home})
	return slices.DeleteFunc(paths, func(path string) bool { return len(homes) > 0 && within(homes[0], path) })
}

func isExecutable(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && info.Mode()&0o111 != 0
}
