// Fit learns the solver's weights from the game's levels, leaving out the packs
// that are held out. The puzzle's README says how to run it.
package main

import (
	"errors"
	"flag"
	"log"
	"os"
	"slices"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/corpus"
)

// The weights' files, from the top of the module.
const (
	wordsFile    = "puzzles/wordbrain/internal/cmd/mkdict/weights.json"
	estimateFile = "puzzles/wordbrain/internal/search/weights.go"
)

func main() {
	log.SetFlags(0)
	var sources corpus.Sources
	sources.Flags(flag.CommandLine)
	file := flag.String("levels", "", "`file` of levels, a JSON object a line")
	flag.Parse()
	if err := run(flag.Arg(0), *file, &sources); err != nil {
		log.Fatal("fit: ", err)
	}
}

func run(model, file string, sources *corpus.Sources) error {
	all, err := corpus.ReadLevels(file)
	if err != nil {
		return err
	}
	training := slices.DeleteFunc(all, corpus.Level.HeldOut)

	var output string
	var weights []byte
	switch model {
	case "words":
		output = wordsFile
		weights, err = fitWords(sources, training)
	case "estimate":
		output = estimateFile
		weights, err = fitEstimate(training)
	default:
		err = errors.New("after the flags, say what to fit: words or estimate")
	}
	if err != nil {
		return err
	}
	return os.WriteFile(output, weights, 0o666)
}
