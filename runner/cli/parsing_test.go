package cli_test

import (
	"fmt"
	"strings"
	"sync"
	"time"

	"example.com/puzzlerunner/runner/parse"
	"example.com/puzzlerunner/runner/puzzle"
)

// registerParsing declares puzzles that read their inputs with package parse, and their settings as named types.
func registerParsing() {
	puzzle.Register("count", func(in *puzzle.Input) (count int, _ error) {
		for _, line := range in.Lines() {
			count += len(parse.Ints(line))
		}
		return count, nil
	})
	puzzle.Rival("count", "aside", func(in *puzzle.Input) (count int, _ error) {
		var group sync.WaitGroup
		group.Go(func() { count = len(parse.Ints(strings.ToUpper(in.Text()))) })
		group.Wait()
		return count, nil
	})
	puzzle.Register("map", func(in *puzzle.Input) (*parse.Grid, error) {
		return parse.NewGrid(parse.Blocks(in.Text())[1])
	})
	puzzle.Register("2016-day8-part1", func(in *puzzle.Input) (*parse.Grid, error) { return parse.NewGrid(in.Text()) })

	type (
		ratio float64
		loud  bool
		words puzzle.File
	)
	big := puzzle.Param("named", "big", int64(1)<<40, "")
	wait := puzzle.Param("named", "wait", time.Second, "").OneOf(time.Second, time.Minute)
	mode := puzzle.Param("named", "mode", shouted("a"), "").OneOf("a", "b")
	share := puzzle.Param("named", "share", ratio(0.5), "")
	aloud := puzzle.Param("named", "aloud", loud(false), "")
	list := puzzle.Param("named", "list", words{}, "")
	for _, part := range []string{"named", "named-part1", "named-part01", "named-part2"} {
		puzzle.Register(part, func(in *puzzle.Input) (string, error) {
			return fmt.Sprintf("%v %v %v %v %v [%s]",
				big.Get(in), wait.Get(in), mode.Get(in), share.Get(in), aloud.Get(in), list.Get(in).Text), nil
		})
	}
}

type shouted string

func (s shouted) String() string { return strings.ToUpper(string(s)) }
