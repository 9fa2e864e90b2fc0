package cli_test

import (
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"example.com/puzzlerunner/runner/cli"
	"example.com/puzzlerunner/runner/internal/testkit/scripttest"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"runner":      runnerWith(registerTame, registerWild, registerRacers, registerPlanted),
		"keeping":     runnerWith(registerFiles),
		"parsing":     runnerWith(registerParsing),
		"misdeclared": runnerWith(registerTame, registerFaulty),
	})
}

func runnerWith(registrations ...func()) func() {
	return scripttest.Trusting(func() {
		for _, register := range registrations {
			register()
		}
		cli.Main()
	})
}

func TestScripts(t *testing.T) {
	params := scripttest.Params(t, "testdata/script/*.txtar")
	params.Cmds["site"] = siteCommand
	testscript.Run(t, params)
}

// TestEverySite runs the same scripts against each site's fake, logged in, with the site's own words in variables.
func TestEverySite(t *testing.T) {
	for key, variables := range map[string][]string{
		"aoc": {
			"AOC_SESSION=aaaa0123456789abcdef", "EVENT=2023", "DAY=2023-day", "CASE1=mine", "CASE2=mine",
			"KEPT=127.0.0.1", "RIGHT=right answer", "WRONG=too high", "PAGE=/day/[0-9]+$",
		},
		"ec": {
			"EC_SESSION=aaaa0123456789abcdef", "EVENT=ec/2024", "DAY=ec-2024-quest", "CASE1=mine-part1", "CASE2=mine-part2",
			"KEPT=ec@127.0.0.1", `RIGHT="correct":true`, "WRONG=is wrong", "PAGE=/quest/[0-9]+$",
		},
	} {
		t.Run(key, func(t *testing.T) {
			t.Parallel()
			params := scripttest.Params(t, "testdata/sites/*.txtar")
			params.Cmds["site"] = siteCommand
			setup := params.Setup
			params.Setup = func(env *testscript.Env) error {
				env.Vars = append(append(env.Vars, "SITE="+key), variables...)
				return setup(env)
			}
			testscript.Run(t, params)
		})
	}
}
