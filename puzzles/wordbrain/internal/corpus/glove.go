package corpus

import (
	"encoding/json"
	"fmt"
	"math"
	"os"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/lexicon"
)

// A usage is what GloVe learnt of a word from six billion words of text. The
// zero value is for a word that it never met.
type usage struct {
	rank   int       // by frequency, from 1
	vector []float64 // its direction
	length float64   // of the vector as GloVe gives it
}

func readGloVe(name string) (map[string]usage, error) {
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	var file struct {
		Words   []string // the commonest first
		Vectors map[string][]float64
	}
	if err := json.Unmarshal(data, &file); err != nil {
		return nil, err
	}
	used := map[string]usage{}
	for i, word := range file.Words {
		text, ok := Spell(word)
		if _, seen := used[text]; !ok || seen {
			continue
		}
		numbers := file.Vectors[word]
		if len(numbers) <= lexicon.Dimensions {
			return nil, fmt.Errorf("%q lacks its %d coordinates and its length", word, lexicon.Dimensions)
		}
		vector, length := numbers[:lexicon.Dimensions], numbers[lexicon.Dimensions]
		for j := range vector {
			vector[j] /= length
		}
		used[text] = usage{i + 1, vector, length}
	}
	return used, nil
}

func (u usage) describe(features map[string]float64) {
	if u.rank == 0 {
		features["unused"] = 1
		return
	}
	const typicalRank, typicalLength = 10_000, 5
	rarity := math.Log(float64(u.rank) / typicalRank)
	features["rarity"] = rarity
	features["rarity-squared"] = rarity * rarity / 4
	features["vector-length"] = u.length - typicalLength
}
