package puzzletest_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"example.com/puzzlerunner/runner/internal/testkit/scripttest"
	"example.com/puzzlerunner/runner/puzzle"
	"example.com/puzzlerunner/runner/puzzletest"
)

func init() {
	puzzle.Register("shout", func(in *puzzle.Input) (string, error) {
		if in.Text() == "boom" {
			panic("boom")
		}
		return strings.ToUpper(in.Text()), nil
	})
	puzzle.Rival("shout", "title", func(in *puzzle.Input) (string, error) { return strings.ToTitle(in.Text()), nil })
}

// The command golden is this test binary acting as a user's golden/golden_test.go.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"golden": func() {
		testing.Main(regexp.MatchString, []testing.InternalTest{{Name: "TestGolden", F: puzzletest.Run}}, nil, nil)
	}})
}

func TestScripts(t *testing.T) { testscript.Run(t, scripttest.Params(t, "testdata/script/*.txtar")) }
