package toolchain

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/lazy"
)

// prerequisites returns the files that some rules for make depend on, as compilers write them.
func prerequisites(rules string) (files []string) {
	const space = "\x00" // stands for one that is part of a name
	unescape := strings.NewReplacer("\\\r\n", " ", "\\\n", " ", `\ `, space, `\#`, "#", "$$", "$")
	for line := range strings.Lines(unescape.Replace(rules)) {
		if _, needs, isRule := strings.Cut(line, ": "); isRule && !strings.HasPrefix(line, "# ") {
			for name := range strings.FieldsSeq(needs) {
				files = append(files, strings.ReplaceAll(name, space, " "))
			}
		}
	}
	return files
}

// addRules adds what a compiler, which ran in a folder, says that it read.
func (r *Reads) addRules(dir, rules string) {
	files := disk.Under(dir, prerequisites(rules)...)
	r.Partial = r.Partial || files == nil
	for _, file := range files {
		switch {
		// A package manager replaces a file by renaming another, which its folder shows. That saves hundreds of looks.
		case hasPrefix(file, "/usr/include/", "/usr/lib/", "/Library/Developer/", "/Applications/Xcode"):
			r.Tools = append(r.Tools, filepath.Dir(file))
		case disk.Exists(file):
			r.Files = append(r.Files, file)
			r.Partial = r.Partial || includesBinary(file)
		default: // it has gone, or its name was misread
			r.Partial = true
		}
	}
}

// includesBinary reports whether a source may have the assembler read a file, which no compiler reports.
func includesBinary(file string) bool {
	source, _ := os.ReadFile(file) // the compiler has just read it
	return bytes.Contains(source, []byte("incbin"))
}

func anyHasPrefix(args []string, prefixes ...string) bool {
	return slices.ContainsFunc(args, func(arg string) bool { return hasPrefix(arg, prefixes...) })
}

func isRustc(args []string) bool { return args[0] == "rustc" && !anyHasPrefix(args, "--emit", "@") }

var rustToolchainFiles = []string{"rust-toolchain", "rust-toolchain.toml"}

func buildRust(b Build) (Reads, error) {
	rulesFile := filepath.Join(b.Temp, "reads.d")
	b.Args = append(slices.Clip(b.Args), "--emit=link,dep-info="+rulesFile)
	_, err := b.Run(b.Command)
	rules, _ := os.ReadFile(rulesFile) // without it, everything counts
	reads := Reads{Partial: anyHasPrefix(b.Args, "-L", "--extern"), Tools: rustupFiles()}
	reads.addRules(b.Dir, string(rules))
	reads.addUpward(b.Dir, rustToolchainFiles...)
	return reads, err
}

var cCompiler = lazy.Compile(`^(?:cc|c\+\+|gcc|g\+\+|clang|clang\+\+)(?:-\d+)?$`)

func isC(args []string) bool {
	return cCompiler.In(filepath.Base(args[0])) && !anyHasPrefix(args, "-M", "@")
}

func buildC(b Build) (Reads, error) {
	command := b.Command
	command.Args, command.Reports = append(slices.Clip(b.Args), "-MD", "-MF", "-"), true
	rules, err := b.Run(command)

	reads := Reads{Partial: anyHasPrefix(b.Args, "-L", "-Wl,", "-Wa,", "-fmodule", "-fprofile", "-flto=")}
	reads.addRules(b.Dir, rules)
	var searched []string
	for _, file := range reads.Files {
		searched = append(searched, filepath.Dir(file))
	}
	for i, arg := range b.Args[1:] {
		path := disk.From(b.Dir, strings.TrimPrefix(arg, "-I"))
		switch info, err := os.Stat(path); {
		case err != nil, b.Args[i] == "-o", arg == "-I":
		case info.IsDir():
			searched = append(searched, path)
		default: // such as a library to link
			reads.Files = append(reads.Files, path)
		}
	}
	slices.Sort(searched)
	for _, dir := range slices.Compact(searched) {
		reads.addPatterns(dir, "*.h", "*.h[hpx]*") // a new header may hide one that was found further on
	}
	return reads, err
}
