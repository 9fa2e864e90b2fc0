// Measure solves the game's levels at default settings, and prints how often and how
// fast the game's own answer is found. The puzzle's README says how to run it.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/puzzlerunner/puzzles/wordbrain"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/corpus"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/lexicon"
	"example.com/puzzlerunner/runner/puzzle"
)

// A trial is the outcome of one level.
type trial struct {
	ID      string
	Side    int // the longer one
	HeldOut bool
	Solved  bool
	Rank    int           // of the game's answer, from 1; 0 if it was not listed
	Time    time.Duration // of the processor
	Memory  uint64        // the most that the process has yet taken from the system
}

func main() {
	log.SetFlags(0)
	file := flag.String("levels", "", "`file` of levels, a JSON object a line")
	journal := flag.String("journal", "wordbrain-trials.jsonl",
		"`file` that keeps each level's outcome; those in it are not run again")
	flag.Parse()
	if err := run(*file, *journal, os.Stdout); err != nil {
		log.Fatal("measure: ", err)
	}
}

func run(file, journalName string, out io.Writer) error {
	all, err := corpus.ReadLevels(file)
	if err != nil {
		return err
	}
	journal, err := os.OpenFile(journalName, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return err
	}
	defer journal.Close()
	trials, err := readTrials(journal)
	if err != nil {
		return fmt.Errorf("%s: %w: delete it to start afresh", journalName, err)
	}

	lexicon.English() // inflating it is set-up, which the runner too keeps off the clock
	for _, level := range all {
		if slices.ContainsFunc(trials, func(t trial) bool { return t.ID == level.ID }) {
			continue
		}
		t := try(level)
		if err := json.NewEncoder(journal).Encode(t); err != nil {
			return err
		}
		trials = append(trials, t)
	}
	report(out, trials)
	return nil
}

func readTrials(r io.Reader) (trials []trial, err error) {
	for decoder := json.NewDecoder(r); ; {
		var t trial
		if err := decoder.Decode(&t); errors.Is(err, io.EOF) {
			return trials, nil
		} else if err != nil {
			return nil, err
		}
		trials = append(trials, t)
	}
}

func try(level corpus.Level) trial {
	var lengths []string
	for _, word := range level.Answer {
		lengths = append(lengths, strconv.Itoa(len([]rune(word))))
	}
	text := strings.Join(level.Rows, "\n") + "\n" + strings.Join(lengths, " ")
	t := trial{ID: level.ID, Side: max(len(level.Rows), len([]rune(level.Rows[0]))), HeldOut: level.HeldOut()}

	// The solver keeps only its inflated dictionary between solves. With no warm heap
	// either, a solve costs what it does in a fresh process.
	debug.FreeOSMemory()
	start := processorTime()
	answer, err := wordbrain.Solve(puzzle.NewInput(text))
	t.Time = processorTime() - start

	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	t.Memory = memory.Sys
	if err != nil {
		log.Printf("%s: %v", level.ID, err)
		return t
	}
	want := slices.Sorted(slices.Values(level.Answer))
	t.Solved = true
	t.Rank = 1 + slices.IndexFunc(strings.Split(answer.String(), "\n"), func(line string) bool {
		return slices.Equal(slices.Sorted(strings.FieldsSeq(line)), want)
	})
	return t
}
