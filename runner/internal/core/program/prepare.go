package program

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/core/cache"
	"example.com/puzzlerunner/runner/internal/core/catalog"
	"example.com/puzzlerunner/runner/internal/core/language"
)

// A Task is a program to be made ready for one input.
type Task struct {
	*catalog.Program
	Input   string            // as the program is to have it; used only if it is compiled in
	Others  map[string]string // likewise the other parts' inputs, by their files in the copy
	Sources []string          // the files that it depends on
	// Run runs a build command in a folder.
	Run func(args []string, dir string, env []string) error
}

// Start is how to start a program in the copy.
type Start struct {
	Args, Env []string
	Dir       string
	InputFile string // empty for standard input
}

// Prepare builds a program, unless it has been built from the same sources.
func (c *Copy) Prepare(task Task) (Start, error) {
	edits, err := c.edits(task.Program)
	if err != nil {
		return Start{}, err
	}
	start := Start{Dir: c.In(task.Dir)}
	if task.Program.Input != "" {
		start.InputFile = filepath.Join(start.Dir, filepath.FromSlash(task.Program.Input))
	} else if task.Uses("{input}") {
		start.InputFile = filepath.Join(filepath.Dir(c.Top), "input-"+strings.ToLower(rand.Text()[:8])+".txt")
	}
	source := c.In(task.Source)
	if len(task.Build) == 0 {
		if source, err = c.editBeside(source, edits); err != nil {
			return Start{}, err
		}
	}

	recipe, input := filepath.Join(c.home.Dir, "builds", c.recipe(task, edits)), ""
	if task.CompiledIn {
		edits[start.InputFile], input = task.Input, cache.Key(start.InputFile, task.Input)
		for _, file := range slices.Sorted(maps.Keys(task.Others)) {
			edits[file], input = task.Others[file], cache.Key(input, file, task.Others[file])
		}
	}
	out := filepath.Join(recipe, cache.Key(c.Digest(task.Sources), toolIdentity(task.Build), input))
	fill := strings.NewReplacer("{top}", c.Top, "{source}", source, "{input}", start.InputFile, "{out}", out, "{exe}",
		executable(out))
	start.Args = filled(fill, task.Command)
	for _, name := range slices.Sorted(maps.Keys(task.Env)) {
		start.Env = append(start.Env, name+"="+fill.Replace(task.Env[name]))
	}
	if err := os.MkdirAll(start.Dir, 0o700); err != nil || len(task.Build) == 0 {
		return start, err
	}

	b := building{
		Task: task, copy: c, name: recipe + input, out: out, edits: edits, args: filled(fill, task.Build),
		env: start.Env,
	}
	if first := task.Command[0]; strings.Contains(first, "/") && !task.Uses("{exe}", "{out}") {
		b.product = filepath.Join(start.Dir, strings.TrimPrefix(start.Args[0], start.Dir))
		if filepath.IsAbs(start.Args[0]) {
			b.product = start.Args[0]
		}
	}
	if err := b.ensure(); err != nil {
		return Start{}, err
	}
	if b.product != "" && exists(executable(out)) {
		start.Args[0] = executable(out)
	}
	return start, nil
}

// recipe identifies how a program is built, whatever its sources are today.
func (c *Copy) recipe(task Task, edits map[string]string) string {
	pieces := []string{fmt.Sprintf("%q %q", task.Build, task.Env), fmt.Sprintf("%q", edits)}
	if strings.Contains(pieces[0], "{source}") {
		pieces = append(pieces, task.Source)
	}
	if !task.Uses("{exe}", "{out}") {
		pieces = append(pieces, task.Dir, task.Command[0])
	}
	return cache.Key(pieces...)
}

// toolIdentity changes when the program that builds does.
func toolIdentity(build []string) string {
	if len(build) == 0 {
		return ""
	}
	tool, _ := exec.LookPath(build[0]) // building reports one that is missing
	return stamp.Take(stamp.Identity, tool).Digest + os.Getenv("GOFLAGS") + os.Getenv("RUSTFLAGS")
}

func executable(out string) string {
	if runtime.GOOS == "windows" {
		return filepath.Join(out, "program.exe")
	}
	return filepath.Join(out, "program")
}

func filled(placeholders *strings.Replacer, args []string) []string {
	args = slices.Clone(args)
	for i := range args {
		args[i] = placeholders.Replace(args[i])
	}
	return args
}

// edits returns the files of the copy that a program's entry changes or adds, with their content.
func (c *Copy) edits(p *catalog.Program) (map[string]string, error) {
	top := strings.NewReplacer("{top}", filepath.ToSlash(c.Top))
	edits := map[string]string{}
	for file, content := range p.Add {
		edits[c.In(file)] = top.Replace(content)
	}
	for _, pair := range p.Replace {
		isPath := strings.Contains(pair[1], "{top}")
		found := c.replace(edits, pair[0], top.Replace(pair[1]), func(file string) bool {
			return Within(file, cmp.Or(p.Source, "."))
		})
		if !found && isPath && len(p.Build) > 0 { // it may be in what the days share
			c.replace(edits, pair[0], top.Replace(pair[1]), func(file string) bool { return language.Of(file) != nil })
		}
		if !found && !isPath { // a path need not be in every day that an entry covers
			return nil, fmt.Errorf("%s does not have the text %.80q; correct `replace` in runner.toml", p.Source,
				pair[0])
		}
	}
	return edits, nil
}

// replace adds the edits that swap a text in some files, and reports whether any has it.
func (c *Copy) replace(edits map[string]string, old, replacement string, in func(file string) bool) (found bool) {
	for _, file := range c.Files {
		if !in(file) {
			continue
		}
		stored, _ := os.ReadFile(c.Abs(file)) // what cannot be read holds nothing to replace
		if content := cmp.Or(edits[c.In(file)], string(stored)); strings.Contains(content, old) {
			edits[c.In(file)], found = strings.ReplaceAll(content, old, replacement), true
		}
	}
	return found
}

// editBeside makes edits last for a program that is not built. Its changed source becomes
// a file of its own, which is returned, so that other parts still have the original.
func (c *Copy) editBeside(source string, edits map[string]string) (string, error) {
	c.editing.Lock()
	defer c.editing.Unlock()
	edited := source
	for file, content := range edits {
		if file == source {
			ext := path.Ext(file)
			edited = strings.TrimSuffix(file, ext) + "_" + cache.Key(content) + ext
			file = edited
		}
		if present, err := os.ReadFile(file); err == nil && string(present) != content {
			return "", errors.New("without a build, only a `source` that is one file can be changed; " +
				"correct its entry in runner.toml")
		} else if err == nil {
			continue
		}
		if _, err := place(file, content); err != nil {
			return "", err
		}
	}
	return edited, nil
}

func exists(file string) bool {
	_, err := os.Stat(file)
	return err == nil
}
