package parse_test

import (
	"fmt"

	"example.com/puzzlerunner/runner/parse"
)

func ExampleInts() {
	fmt.Println(parse.Ints("2-4,x=-7 +8 a-1"))
	// Output: [2 4 -7 8 1]
}

func ExampleBlocks() {
	for _, block := range parse.Blocks("1\n2\n\n\n30\n") {
		fmt.Println(parse.Ints(block))
	}
	// Output:
	// [1 2]
	// [30]
}

// A breadth-first search finds the way through a maze.
func ExampleGrid() {
	maze, err := parse.NewGrid("S.#.\n#.#E\n#...")
	if err != nil {
		panic(err)
	}
	start, _ := maze.Find('S')
	end, _ := maze.Find('E')
	steps := map[parse.Point]int{start: 0}
	for queue := []parse.Point{start}; len(queue) > 0; queue = queue[1:] {
		for next := range maze.Neighbours(queue[0]) {
			if _, seen := steps[next]; !seen && maze.At(next) != '#' {
				steps[next] = steps[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	fmt.Println(steps[end])
	// Output: 6
}

func ExampleNewGrid_ragged() {
	_, err := parse.NewGrid("###\n#.#\n##")
	fmt.Println(err)
	// Output: line 3: the grid is ragged: row 3 is 2 wide, and the first is 3
}
