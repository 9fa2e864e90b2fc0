package suite_test

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/suite"
	"example.com/puzzlerunner/runner/internal/testkit/fake"
)

type files = map[string]string

func TestARunPassesOnlyIfItHasCheckedItsGoldens(t *testing.T) {
	const (
		none    = "every one was skipped"
		orphan  = "no part of that name"
		rival   = "[[rival]]\nselector = 'b'\nsolver = 'r'\nsource = 'gone.py'\ncommand = ['python3']"
		skipped = "[[program]]\nselector = 'c'\nskip = true"
	)
	only := func(selectors ...string) suite.Query { return suite.Query{Selectors: selectors} }
	for name, c := range map[string]struct {
		files         files // beside a case that a-part1 passes
		query         suite.Query
		ci            string
		usual, strict string // part of the reason; a strict run has the usual one unless it is given
	}{
		"a day with no golden": {files: files{"inputs/b/x.txt": "x"}, query: only("b"), strict: "runner accept"},
		"a day with no case":   {query: only("b")},
		"a new day's example":  {files: files{"inputs/b/example.txt": ""}, query: only("b")},
		"a clone":              {files: files{"golden/b/mine.golden": "x"}},
		"an absent input":      {files: files{"golden/b/mine.golden": "x"}, query: only("b"), usual: none},
		"an absent input beside an unchecked one": {
			files: files{"golden/b/mine.golden": "x", "inputs/b/x.txt": "x"}, query: only("b"),
			usual: none, strict: "runner accept",
		},
		"an empty input": {files: files{"golden/b/x.golden": "x", "inputs/b/x.txt": "\r\n"}, usual: "is empty"},
		"a part that declines everything": {
			files: files{"golden/b/x.golden": "x", "inputs/b/x.txt": "decline"}, usual: "b declined",
		},
		"one that passes only its example": {
			files: files{
				"golden/b/x.golden": "x", "inputs/b/x.txt": "decline",
				"golden/b/example.golden": "x", "inputs/b/example.txt": "x",
			},
			usual: "b declined",
		},
		"a stub with an example": {
			files: files{"golden/b/example.golden": "x", "inputs/b/example.txt": "decline"},
		},
		"a part that declines one case": {files: files{"golden/a-part1/y.golden": "x", "inputs/a/y.txt": "decline"}},
		"a golden that is left out": {
			files: files{"golden/a-part2/x.golden": "xx"}, usual: "leaves out part 2",
		},
		"one that is not selected":  {files: files{"golden/a-part2/x.golden": "xx"}, query: only("a-part1")},
		"a part that is gone":       {files: files{"golden/c/x.golden": "x"}, usual: orphan},
		"one of the puzzle":         {files: files{"golden/a-part3/x.golden": "x"}, query: only("a"), usual: orphan},
		"one that a glob takes":     {files: files{"golden/ab/x.golden": "x"}, query: only("a*"), usual: orphan},
		"one in another case":       {files: files{"golden/B/x.golden": "x"}, query: only("b"), usual: orphan},
		"one of another puzzle":     {files: files{"golden/c/x.golden": "x"}, query: only("a")},
		"one with only other cases": {files: files{"golden/c/y.golden": "x"}, query: suite.Query{Cases: []string{"x"}}},
		"one that is skipped":       {files: files{"golden/c/x.golden": "x", "runner.toml": skipped}},
		"one that is skipped, and nothing else": {
			files: files{"golden/c/x.golden": "x", "runner.toml": skipped}, query: only("[bc]"), usual: none,
		},
		"a rival that is gone": {
			files: files{"golden/b/x.golden": "x", "inputs/b/x.txt": "x", "runner.toml": rival},
			query: suite.Query{Solvers: suite.AllSolvers}, usual: "races nowhere",
		},
		"one not asked for": {files: files{"golden/b/x.golden": "x", "inputs/b/x.txt": "x", "runner.toml": rival}},
		"no key":            {files: files{"inputs/b/mine.age": "x"}, ci: "false", strict: "need the key"},
		"no key in CI":      {files: files{"inputs/b/mine.age": "x"}, ci: "woodpecker", usual: "need the key"},
	} {
		t.Run(name, func(t *testing.T) {
			for _, variable := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
				t.Setenv(variable, t.TempDir())
			}
			t.Setenv("GITHUB_ACTIONS", "")
			t.Setenv("CI", c.ci)
			all := files{"inputs/a/x.txt": "x", "inputs/a/x.toml": "parts = [1]", "golden/a-part1/x.golden": "x"}
			maps.Copy(all, c.files)
			s := fake.Suite(t, fake.Solvers{"a-part1": echo(), "a-part2": echo(), "b": echo()}, all)
			plan, err := s.Plan(c.query)
			if err != nil {
				t.Fatal(err)
			}
			results := slices.Collect(s.Run(t.Context(), plan.Tasks(), suite.RunOptions{}))
			wants := map[config.Strictness]string{config.Lax: "", config.Usual: c.usual, config.Strict: c.usual}
			if c.strict != "" {
				wants[config.Strict] = c.strict
			}
			for strict, want := range wants {
				err := s.Unproven(strict, results, s.Doubts(c.query, plan))
				if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
					t.Errorf("at strictness %d got %v, want %q", strict, err, want)
				}
			}
		})
	}
}

func TestSourceThatWasNotBuiltFailsARun(t *testing.T) {
	s := fake.Suite(t, fake.Solvers{"a": echo()}, nil)
	s.Go.Unbuilt = errors.New("there is no go command")
	if s.Unproven(config.Usual, nil, nil) == nil || s.Unproven(config.Lax, nil, nil) != nil || s.CheckBuilt() == nil {
		t.Error("it must fail by default, and only then")
	}
}
