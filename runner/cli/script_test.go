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
		"parsing":     runnerWith(registerParsing),
		"misdeclared": runnerWith(registerTame, registerFaulty),
	})
}

func runnerWith(registrations ...func()) func() {
	return func() {
		for _, register := range registrations {
			register()
		}
		cli.Main()
	}
}

func TestScripts(t *testing.T) {
	params := scripttest.Params(t, "testdata/script/*.txtar")
	params.Cmds["site"] = siteCommand
	testscript.Run(t, params)
}
