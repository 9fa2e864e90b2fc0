// Fit learns the solver's weights from the game's levels, leaving out the packs
// that are held out, and prints them. docs/wordbrain.md says how to run it.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"log"
	"os"
	"slices"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/corpus"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/levels"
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
	all, err := levels.Read(file)
	if err != nil {
		return err
	}
	training := slices.DeleteFunc(all, levels.Level.HeldOut)
	switch model {
	case "words":
		weights, err := fitWords(sources, training)
		if err != nil {
			return err
		}
		encoder := json.NewEncoder(os.Stdout)
		encoder.SetIndent("", "  ")
		return encoder.Encode(weights)
	default:
		return errors.New("after the flags, say what to fit: words")
	}
}
