package program

import (
	"context"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/core/sandbox"
	"example.com/puzzlerunner/runner/internal/core/worker"
	"example.com/puzzlerunner/runner/internal/guest/wire"
)

// plainOutput makes Python print at once and in UTF-8, as it does at a terminal. It would
// otherwise lose what it had printed when it is stopped, and on Windows fail on a drawing.
var plainOutput = []string{"PYTHONUNBUFFERED=1", "PYTHONUTF8=1"}

// noLeakCheck turns off the last step of a program built with -fsanitize=address, which a confined one is refused.
const noLeakCheck = "LSAN_OPTIONS=detect_leaks=0"

// command returns one of the entry's two commands, as it is to run in a copy.
func (j *Job) command(c *workCopy, b *build, words []string) wire.Command {
	fill := strings.NewReplacer(
		"{top}", c.Top,
		"{source}", c.In(j.Program.Source),
		"{input}", c.In(j.inputFile()),
		"{out}", b.out(),
		"{exe}", executable(b.out()),
	).Replace
	command := wire.Command{Dir: c.In(j.Program.Dir)}
	for _, word := range words {
		command.Args = append(command.Args, fill(word))
	}
	command.Env = slices.Concat(c.Env, plainOutput, []string{noLeakCheck})
	for _, name := range slices.Sorted(maps.Keys(j.Program.Env)) {
		value := j.Program.Env[name]
		if strings.HasSuffix(name, "PATH") { // an entry lists its folders in the same way on every system
			value = strings.ReplaceAll(value, ":{", string(filepath.ListSeparator)+"{")
		}
		command.Env = append(command.Env, name+"="+fill(value))
	}
	return command
}

// launch runs a command in a copy.
func (j *Job) launch(ctx context.Context, c *workCopy, command wire.Command, live io.Writer) wire.Ran {
	if live != nil {
		live = replacing{live, j.ownPaths(c)}
	}
	return j.explained(c, command, j.host.launcher.Run(ctx, command, live))
}

// ownPaths turns each path in a copy into the path of the user's own file.
func (j *Job) ownPaths(c *workCopy) *strings.Replacer {
	return movedPaths(c.Top, j.shownTop, string(filepath.Separator))
}

// movedPaths turns the paths in and beside one folder into those of another. Where the
// separator is a backslash, Go prints a slash in its place, and Python doubles it in quotes.
func movedPaths(from, to, separator string) *strings.Replacer {
	slashes := []string{separator}
	if separator != "/" {
		slashes = append(slashes, separator+separator, "/")
	}
	var pairs []string
	for _, slash := range slashes {
		top, inside := strings.ReplaceAll(from, separator, slash), strings.TrimPrefix(to+slash, "."+slash)
		beside := top[:strings.LastIndex(top, slash)] + slash
		pairs = append(pairs, top+slash, inside, top, to, beside, inside+".."+slash)
	}
	return strings.NewReplacer(pairs...)
}

// explained returns what came of a command with the user's own paths, and with advice on anything that it was refused.
func (j *Job) explained(c *workCopy, command wire.Command, ran wire.Ran) wire.Ran {
	own := j.ownPaths(c)
	ran.Stdout, ran.Stderr, ran.Prints = own.Replace(ran.Stdout), own.Replace(ran.Stderr), own.Replace(ran.Prints)
	// A time-out's message is shown to any audience, and advice may quote a print.
	if ran.Failure != nil && ran.Failure.Kind != wire.Timeout && command.Policy != nil {
		advice := sandbox.Advice(ran.Failure.Message + "\n" + ran.Prints + worker.Clipped(ran.Stdout+ran.Stderr))
		ran.Failure.Message = strings.TrimSpace(ran.Failure.Message + "\n" + advice)
	}
	return ran
}

// replacing is a writer that swaps some texts in each piece that it is given.
type replacing struct {
	to    io.Writer
	texts *strings.Replacer
}

func (r replacing) Write(p []byte) (int, error) {
	_, err := r.texts.WriteString(r.to, string(p))
	return len(p), err
}
