package language

import (
	"path"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"example.com/puzzlerunner/runner/internal/base/lazy"
	"example.com/puzzlerunner/runner/internal/core/config"
)

var rust = Language{
	Name: "rust", Extensions: []string{".rs"}, Comment: "//",
	Build:       []string{"rustc", "-O", "--edition=2021", "--crate-name=day", "-o", "{exe}", "{source}"},
	Command:     []string{"{exe}"},
	Tools:       []string{"rustc", "cargo"},
	BinariesDir: cargoBinariesDir,
	Empty:       "fn main() { println!(\"0\"); }\n",
	Prints:      lazy.Compile(`\be?print(?:ln)?!|\bdbg!`),
	Stdin:       lazy.Compile(`\bstdin\(`),
	Arguments:   lazy.Compile(`\bargs\(\)|\bclap\b|structopt`),
	Flags:       quotedFlag,
	Embeds:      lazy.Compile(`include_(?:str|bytes)!\(\s*"([^"]+)"`),
	Missing:     lazy.Compile("no matching package named `([\\w-]+)`|failed to download `([\\w-]+)"),
	programs:    rustPrograms,
	Callers:     rustCallers,
}

const cargoBinariesDir = "src/bin"

var rustMain = lazy.Compile(`(?m)^\s*(?:pub )?fn main\(`)

func rustPrograms(l *Language, repo Repository, files []string) (programs []Program) {
	var env map[string]string
	if slices.ContainsFunc(files, func(file string) bool { return strings.Contains(repo.Read(file), "#![feature(") }) {
		env = map[string]string{"RUSTC_BOOTSTRAP": "1"} // which lets a stable compiler take nightly's features
	}
	add := func(e config.Entry) {
		e.Env = env
		programs = append(programs, Program{Entry: e, Code: []string{e.Source}})
	}
	for _, file := range files {
		if crate, binary := cargoBinary(repo, file); binary != "" {
			add(cargoEntry(file, crate, binary))
		}
		// Cargo needs all that any day depends on, so a day that needs none of it may still build alone.
		if rustMain.In(repo.Read(file)) {
			add(l.Entry(file))
		}
	}
	return programs
}

// cargoEntry builds a binary. All crates share one folder, so that what they depend on is compiled once.
func cargoEntry(source, crate, binary string) config.Entry {
	return config.Entry{
		Source: source,
		Build: []string{
			"cargo", "build", "--release", "--target-dir", "target", "--manifest-path",
			path.Join(crate, "Cargo.toml"), "--bin", binary,
		},
		Command: []string{fromTop("target/release/" + binary)},
	}
}

// cargoBinary returns the crate that a file is in, and the name of the binary that starts at that file, if one does.
func cargoBinary(repo Repository, file string) (crate, binary string) {
	crate, found := repo.nearest(path.Dir(file), "Cargo.toml")
	var manifest struct {
		Package struct{ Name string }
		Bin     []struct{ Name, Path string }
	}
	_, err := toml.Decode(repo.Read(path.Join(crate, "Cargo.toml")), &manifest)
	if !found || err != nil || manifest.Package.Name == "" {
		return "", ""
	}
	for _, bin := range manifest.Bin {
		if path.Join(crate, bin.Path) == file {
			return crate, bin.Name
		}
	}
	switch bins := path.Join(crate, cargoBinariesDir); {
	case file == path.Join(crate, "src/main.rs"):
		return crate, manifest.Package.Name
	case path.Dir(file) == bins:
		return crate, strings.TrimSuffix(path.Base(file), ".rs")
	case path.Base(file) == "main.rs" && path.Dir(path.Dir(file)) == bins:
		return crate, path.Base(path.Dir(file))
	}
	return "", ""
}
