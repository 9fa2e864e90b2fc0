package day3

import (
	"math/rand/v2"
	"slices"
)

// The shape of Advent of Code's own inputs.
const (
	usualGroup       = 3
	minHalf, maxHalf = 8, 24
)

// generate makes an input of so many lines. Exactly one letter is shared by the
// halves of each line, and exactly one by each three lines. Any two lines of a
// group may share more, so a solver that skips a line gets it wrong.
func generate(rng *rand.Rand, lines int) string {
	text := make([]byte, 0, lines*(minHalf+maxHalf+2))
	letters := []byte(alphabet)
	for line := range lines {
		member := line % usualGroup
		if member == 0 {
			shuffle(rng, letters)
		}
		// Each line of a group is denied its own third of the other letters,
		// which leaves the badge as the only one that all can hold.
		badge, others := letters[0], letters[1:]
		third := len(others) / usualGroup
		allowed := slices.Concat(letters[:1], others[:member*third], others[(member+1)*third:])
		text = append(appendRucksack(text, rng, allowed, badge), '\n')
	}
	return string(text)
}

// appendRucksack appends a line of allowed letters that holds the badge.
func appendRucksack(text []byte, rng *rand.Rand, allowed []byte, badge byte) []byte {
	shuffle(rng, allowed)
	shared, others := allowed[0], allowed[1:]
	length := minHalf + rng.IntN(maxHalf-minHalf+1)
	for pool := range slices.Chunk(others, len(others)/2) {
		start := len(text)
		text = append(text, shared)
		if slices.Contains(pool, badge) {
			text = append(text, badge)
		}
		pool = append(pool, shared) // it may repeat like any other letter
		for len(text) < start+length {
			text = append(text, pool[rng.IntN(len(pool))])
		}
		shuffle(rng, text[start:])
	}
	return text
}

func shuffle(rng *rand.Rand, letters []byte) {
	rng.Shuffle(len(letters), func(i, j int) { letters[i], letters[j] = letters[j], letters[i] })
}
