package command

import (
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"example.com/puzzlerunner/runner/internal/base/subset"
	"example.com/puzzlerunner/runner/internal/core/term"
)

// globals are the flags that every command takes.
type globals struct {
	Dir     string      `short:"C" placeholder:"DIR" predictor:"dir" help:"Use the workspace in DIR."`
	Version versionFlag `help:"Show the version."`
}

const description = `Runs puzzle solvers on their inputs, checks the answers against golden files and times them.

Examples:

	runner                            run everything
	runner day3 --case example        one puzzle, one case
	runner day3-part1 --input my.txt  an input of your own
	runner new 2025/1                 start a day
	runner bench day3                 race the solvers

A selector is a part, a puzzle, a glob ('day*'), a year (2022) or a day (2022/3, 3, today).
Another site's start with its key (ec/2024, ec/2024/3).`

const defaultCommand = "run"

type entry struct {
	name, group string
	command     any // a kong command
	help        string
}

// commands lists every command, in the order of the help.
func commands() []entry {
	const (
		daily   = "Every day"
		cases   = "Cases and goldens"
		speed   = "Rivals and speed"
		browser = "In a browser"
		setUp   = "Setting up"
	)
	return []entry{
		{"new", daily, &newCmd{}, "Start a day or a puzzle."},
		{"read", daily, &readCmd{}, "Show a day's statement, or save its example."},
		{"watch", daily, &watchCmd{}, "Build and run again at every save."},
		{"submit", daily, &submitCmd{}, "Send an answer to the site."},
		{"run", daily, &runCmd{}, "Run parts and check their answers. The default."},
		{"stars", daily, &starsCmd{}, "Show a private leaderboard of the site."},

		{"list", cases, &listCmd{}, "List parts, solvers, cases and parameters."},
		{"accept", cases, &acceptCmd{}, "Record answers as goldens."},
		{"fetch", cases, &fetchCmd{}, "Download your input and accepted answers."},
		{"seal", cases, &sealCmd{}, "Encrypt private cases, so that they can be committed."},
		{"unseal", cases, &unsealCmd{}, "Decrypt sealed cases into private/."},
		{"gen", cases, &genCmd{}, "Print a generated input."},

		{"bench", speed, &benchCmd{}, "Race the solvers of each part, and save the times."},
		{"league", speed, &leagueCmd{}, "Race your friends' repositories, and rank the members."},
		{"leaderboard", speed, &leaderboardCmd{}, "Rank the saved times."},
		{"crosscheck", speed, &crosscheckCmd{}, "Look for an input on which the solvers disagree."},
		{"profile", speed, &profileCmd{}, "Show the lines that take the most time and memory."},

		{"serve", browser, &serveCmd{}, "Serve the times, and a page to try each part on."},
		{"report", browser, &reportCmd{}, "Write the statuses and times as one HTML file."},

		{"adopt", setUp, &adoptCmd{}, "Take a repository of old solutions as it stands."},
		{"init", setUp, &initCmd{}, "Start a module of your own."},
		{"upgrade", setUp, &upgradeCmd{}, "Give your module this runner's framework."},
		{"login", setUp, &loginCmd{}, "Keep your session cookie for the site."},
		{"completion", setUp, &completionCmd{}, "Set up tab completion for bash, zsh or fish."},
	}
}

// needed returns the commands that some arguments could involve. Describing all
// of them to kong would take a fifth of a quick run's time.
func needed(args []string) []entry {
	asksHelp := func(arg string) bool {
		isShort := strings.HasPrefix(arg, "-") && !strings.HasPrefix(arg, "--")
		return arg == "--help" || isShort && strings.Contains(arg, "h")
	}
	if completing() || slices.ContainsFunc(args, asksHelp) {
		return commands()
	}
	return subset.Where(commands(), func(e entry) bool {
		return e.name == defaultCommand || slices.Contains(args, e.name)
	})
}

func newParser(g *globals, entries []entry, options ...kong.Option) *kong.Kong {
	options = append(options,
		kong.Name("runner"), kong.Description(description),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, NoExpandSubcommands: true, WrapUpperBound: term.Width}),
	)
	for _, e := range entries {
		var tags []string
		if e.name == defaultCommand {
			tags = []string{`default:"withargs"`}
		}
		options = append(options, kong.DynamicCommand(e.name, e.help, e.group, e.command, tags...))
	}
	return kong.Must(g, options...)
}
