package language

import (
	"path"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/lazy"
)

// The runner starts no program in these languages unasked. It knows enough to read their source, and to
// suggest a command.

// others gives the usual build and command, by extension.
var others = map[string]struct{ comment, build, command string }{
	".java":  {"//", "", "java {source}"},
	".kt":    {"//", "kotlinc {source} -include-runtime -d {out}/day.jar", "java -jar {out}/day.jar"},
	".cs":    {"//", "", "dotnet run {source}"},
	".ts":    {"//", "", "npx tsx {source}"},
	".c":     {"//", "cc -O2 -o {exe} {source} -lm", "{exe}"},
	".zig":   {"//", "zig build-exe -OReleaseFast -femit-bin={exe} {source}", "{exe}"},
	".swift": {"//", "swiftc -O -o {exe} {source}", "{exe}"},
	".hs":    {"--", "ghc -O -o {exe} {source}", "{exe}"},
	".nim":   {"#", "nim c -d:release -o:{exe} {source}", "{exe}"},
	".scala": {"//", "", "scala {source}"},
	".dart":  {"//", "", "dart {source}"},
	".php":   {"//", "", "php {source}"},
	".rb":    {"#", "", "ruby {source}"},
	".pl":    {"#", "", "perl {source}"},
	".sh":    {"#", "", "bash {source}"},
	".jl":    {"#", "", "julia {source}"},
	".exs":   {"#", "", "elixir {source}"},
	".R":     {"#", "", "Rscript {source}"},
	".lua":   {"--", "", "lua {source}"},
	".clj":   {";", "", "clojure -M {source}"},
}

var (
	anySource    = lazy.Compile(``)
	anyArguments = lazy.Compile(`(?i)\barg[sv]?\s*[\[.(]|argv|getargs|\$\{?[1-9@]`)
	anyPrints    = lazy.Compile(`(?i)print|puts|echo|write|\blog\b`)
	anyMain      = lazy.Compile(`\b(?:void|fun|int|fn|def|func|Task) [Mm]ain\b`)
	javaPackage  = lazy.Compile(`(?m)^package ([\w.]+);`)
)

// IsSource reports whether a file is in a programming language, even one that is not among [All].
func IsSource(file string) bool { return Of(file) != nil || others[path.Ext(file)].command != "" }

// OfAny is like [Of], but describes any other language as far as it can. Such a program may read standard input.
func OfAny(file string) *Language {
	if l := Of(file); l != nil {
		return l
	}
	other := others[path.Ext(file)]
	if other.command == "" {
		other.comment, other.command = "#", "{source}"
	}
	return &Language{
		Comment: other.comment, Build: strings.Fields(other.build), Command: strings.Fields(other.command),
		Prints: anyPrints, Stdin: anySource, Arguments: anyArguments,
	}
}

// Suggest returns a likely way to start some files of one language, and the file that it starts at: the first
// that has a main function, or else the first.
func Suggest(repo Repository, files []string) Program {
	file := files[max(0, slices.IndexFunc(files, func(file string) bool { return anyMain.In(repo.Read(file)) }))]
	p := Program{Entry: OfAny(file).Entry(file), Code: []string{file}}
	switch path.Ext(file) {
	case ".java":
		class, root := strings.TrimSuffix(path.Base(file), ".java"), path.Dir(file)
		for _, name := range javaPackage.Groups(repo.Read(file)) {
			class, root = name+"."+class, path.Clean(strings.TrimSuffix(root, strings.ReplaceAll(name, ".", "/")))
		}
		p.Build = []string{"javac", "-d", "{out}", "-sourcepath", root, "{source}"}
		p.Command = []string{"java", "-cp", "{out}", class}
	case ".cs":
		for _, dir := range Upward(path.Dir(file)) {
			for _, project := range repo.FilesIn(dir) {
				if name, isProject := strings.CutSuffix(path.Base(project), ".csproj"); isProject {
					p.Build = []string{"dotnet", "build", "-c", "Release", "-o", "{out}", project}
					p.Command, p.Code[0] = []string{"dotnet", "{out}/" + name + ".dll"}, project
					return p
				}
			}
		}
	}
	return p
}
