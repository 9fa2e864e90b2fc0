package main

import (
	"encoding/json"
	"testing"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/corpus"
)

// The embedded dictionary is built ahead of time, so no other test reads the weights.
func TestTheWeightsPreferTheGamesKindOfWord(t *testing.T) {
	var weights map[string]float64
	if err := json.Unmarshal(weightsJSON, &weights); err != nil {
		t.Fatal(err)
	}
	type features = map[string]float64
	for name, pair := range map[string][2]features{
		"a thing over an idea":          {{"concrete": 1}, {}},
		"a singular over a plural":      {{}, {"form:plural": 1}},
		"a plain form over a past one":  {{}, {"form:past": 1}},
		"a common word over a rare one": {{"size:35": 1}, {"size:80": 1}},
	} {
		words := price([]corpus.Entry{{Text: "liked", Features: pair[0]}, {Text: "other", Features: pair[1]}}, weights)
		if words[0].Cost >= words[1].Cost {
			t.Errorf("%s: they cost %d and %d", name, words[0].Cost, words[1].Cost)
		}
	}
}
