// Mkdict builds the embedded dictionary from SCOWL, WordNet, GloVe and the
// weights that fit wrote. The puzzle's README says how to run it.
package main

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"flag"
	"log"
	"math"
	"os"
	"slices"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/corpus"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/cost"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/lexicon"
)

//go:embed weights.json
var weightsJSON []byte

// meanings is how many of the likeliest words keep their meaning: as many as
// leave the dictionary under 2 MB.
const meanings = 18_000

func main() {
	log.SetFlags(0)
	var sources corpus.Sources
	sources.Flags(flag.CommandLine)
	output := flag.String("output", "puzzles/wordbrain/internal/lexicon/english.bin", "`file` to write")
	flag.Parse()
	if err := run(&sources, *output); err != nil {
		log.Fatal("mkdict: ", err)
	}
}

func run(sources *corpus.Sources, output string) error {
	var weights map[string]float64
	if err := json.Unmarshal(weightsJSON, &weights); err != nil {
		return err
	}
	entries, err := sources.Read()
	if err != nil {
		return err
	}
	words := price(entries, weights)
	giveMeanings(words, entries)
	archive, err := lexicon.Pack(words)
	if err != nil {
		return err
	}
	log.Printf("%d words in %d bytes", len(words), len(archive))
	return os.WriteFile(output, []byte(archive), 0o666)
}

// price gives each word its cost among those of its length.
func price(entries []corpus.Entry, weights map[string]float64) []lexicon.Word {
	odds := make([]float64, len(entries))
	totals := map[int]float64{}
	for i, entry := range entries {
		odds[i] = math.Exp(entry.Odds(weights))
		totals[len(entry.Text)] += odds[i]
	}
	words := make([]lexicon.Word, len(entries))
	for i, entry := range entries {
		bits := math.Log2(totals[len(entry.Text)] / odds[i])
		words[i] = lexicon.Word{Text: entry.Text, Cost: cost.Cost(math.Round(bits * float64(cost.Bit)))}
	}
	return words
}

// giveMeanings gives the cheapest words their meanings. All GloVe's vectors lean
// one way; with their mean taken off, unrelated words stand at right angles.
func giveMeanings(words []lexicon.Word, entries []corpus.Entry) {
	var chosen []int
	for i, entry := range entries {
		if entry.Vector != nil {
			chosen = append(chosen, i)
		}
	}
	slices.SortStableFunc(chosen, func(a, b int) int { return cmp.Compare(words[a].Cost, words[b].Cost) })
	chosen = chosen[:min(meanings, len(chosen))]

	var mean [lexicon.Dimensions]float64
	var total float64
	for _, i := range chosen {
		// Few words are this long, so they cost little without being common.
		const rareLength = 10
		if len(words[i].Text) >= rareLength {
			continue
		}
		chance := math.Exp2(-float64(words[i].Cost) / float64(cost.Bit))
		total += chance
		for axis, v := range entries[i].Vector {
			mean[axis] += chance * v
		}
	}
	for _, i := range chosen {
		centred := slices.Clone(entries[i].Vector)
		for axis := range centred {
			centred[axis] -= mean[axis] / total
		}
		words[i].Meaning = lexicon.NewMeaning(centred)
	}
}
