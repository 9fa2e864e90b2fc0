package main

import (
	"encoding/json"
	"errors"
	"log"
	"maps"
	"math"
	"slices"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/corpus"
	"example.com/puzzlerunner/puzzles/wordbrain/internal/lexicon"
)

// fitWords returns, as JSON, the weights by which mkdict prices words.
func fitWords(sources *corpus.Sources, training []corpus.Level) ([]byte, error) {
	entries, err := sources.Read()
	if err != nil {
		return nil, err
	}
	uses := map[string]float64{}
	for _, level := range training {
		for _, word := range level.Answer {
			text, _ := corpus.Spell(word)
			uses[text]++
		}
	}

	names := featureNames(entries)
	byLength := map[int]choice{}
	for _, entry := range entries {
		c := byLength[len(entry.Text)]
		if n := uses[entry.Text]; n > 0 {
			// The game's favourites recur dozens of times. Counted in full, they
			// would teach the model those words and not their kind.
			c.taken = append(c.taken, taking{len(c.options), math.Sqrt(n)})
		}
		c.options = append(c.options, featureValues(entry, names))
		byLength[len(entry.Text)] = c
	}
	var choices []choice
	for _, length := range slices.Sorted(maps.Keys(byLength)) {
		if c := byLength[length]; c.taken != nil {
			choices = append(choices, c)
		}
	}
	if len(choices) == 0 {
		return nil, errors.New("no level to learn from: give some with English answers")
	}
	log.Printf("fitting %d weights to %d words among %d", len(names), len(uses), len(entries))

	const stiffness = 1
	weights := map[string]float64{}
	for i, weight := range fitLogit(choices, stiffness) {
		weights[names[i]] = math.Round(weight*100) / 100
	}
	text, err := json.MarshalIndent(weights, "", "  ")
	return append(text, '\n'), err
}

// featureNames lists the axes of the vector, and then all other features.
func featureNames(entries []corpus.Entry) []string {
	var names []string
	for i := range lexicon.Dimensions {
		names = append(names, corpus.Axis(i))
	}
	others := map[string]float64{}
	for _, entry := range entries {
		maps.Copy(others, entry.Features)
	}
	return append(names, slices.Sorted(maps.Keys(others))...)
}

func featureValues(entry corpus.Entry, names []string) []float32 {
	values := make([]float32, len(names))
	for i, v := range entry.Vector {
		values[i] = float32(v)
	}
	for i := lexicon.Dimensions; i < len(names); i++ {
		values[i] = float32(entry.Features[names[i]])
	}
	return values
}
