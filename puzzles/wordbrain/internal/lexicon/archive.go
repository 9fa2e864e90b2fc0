package lexicon

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/cost"
)

// An Archive is a dictionary of words in a–z, packed so that a solve reads only
// the lengths that it needs. Each word is stored apart, with a cost of its own.
//
// It is a run of sections, one for each length from 1 up. A section is two
// blocks, each after its size in four bytes: the spellings, deflated, and the
// meanings of the words that have one. A spelling is a byte for how many letters
// it shares with the word before, its other letters, and a byte for its cost.
type Archive string

const (
	hasMeaning = 0x80         // a flag in the count of shared letters
	costStep   = cost.Bit / 4 // the model is no more precise than this
)

// Pack makes an archive of words.
func Pack(words []Word) (Archive, error) {
	var byLength [][]Word
	for _, word := range words {
		for len(byLength) < len(word.Text) {
			byLength = append(byLength, nil)
		}
		byLength[len(word.Text)-1] = append(byLength[len(word.Text)-1], word)
	}
	var archive []byte
	for _, section := range byLength {
		spellings, meanings := packSection(section)
		deflated, err := deflate(spellings)
		if err != nil {
			return "", fmt.Errorf("packing the dictionary: %w", err)
		}
		archive = appendBlock(appendBlock(archive, deflated), meanings)
	}
	return Archive(archive), nil
}

func packSection(words []Word) (spellings, meanings []byte) {
	slices.SortFunc(words, func(a, b Word) int { return strings.Compare(a.Text, b.Text) })
	previous := ""
	for _, word := range words {
		shared := 0
		for shared < len(previous) && previous[shared] == word.Text[shared] {
			shared++
		}
		head := byte(shared)
		if word.Meaning != "" {
			head |= hasMeaning
		}
		spellings = append(append(spellings, head), word.Text[shared:]...)
		spellings = append(spellings, byte(min((word.Cost+costStep/2)/costStep, 255)))
		meanings = append(meanings, word.Meaning...)
		previous = word.Text
	}
	return spellings, meanings
}

func deflate(data []byte) ([]byte, error) {
	var out bytes.Buffer
	w, err := flate.NewWriter(&out, flate.BestCompression)
	if err != nil {
		return nil, err
	}
	if _, err := w.Write(data); err != nil {
		return nil, err
	}
	err = w.Close()
	return out.Bytes(), err
}

func appendBlock(archive, block []byte) []byte {
	return append(binary.LittleEndian.AppendUint32(archive, uint32(len(block))), block...)
}

func cutBlock(archive string) (block, rest string) {
	size := binary.LittleEndian.Uint32([]byte(archive[:4]))
	return archive[4:][:size], archive[4:][size:]
}

// A Dictionary is an archive whose spellings are inflated. It has a section for each length from 1 up.
type Dictionary []*section

type section struct {
	spellings []byte
	meanings  string
}

// Open inflates the archive's sections, side by side.
func (a Archive) Open() Dictionary {
	var d Dictionary
	var inflating sync.WaitGroup
	for rest := string(a); rest != ""; {
		var deflated string
		next := &section{}
		deflated, rest = cutBlock(rest)
		next.meanings, rest = cutBlock(rest)
		d = append(d, next)
		inflating.Go(func() {
			var err error
			if next.spellings, err = io.ReadAll(flate.NewReader(strings.NewReader(deflated))); err != nil {
				panic("lexicon: not an archive that Pack made: " + err.Error())
			}
		})
	}
	inflating.Wait()
	return d
}

// Words returns, in alphabetical order, the words of a length that keep accepts.
// The spelling that keep sees is valid only during the call.
func (d Dictionary) Words(length int, keep func(spelling []byte) bool) []Word {
	if length < 1 || length > len(d) {
		return nil
	}
	// The words are noted without pointers and then made in one go, which spares the
	// collector tens of thousands of small strings.
	type note struct {
		meaning int32 // where it ends; 0 for none
		cost    byte
	}
	var (
		notes   []note
		texts   []byte
		meaning int32
	)
	spelling := make([]byte, length)
	for rest := d[length-1].spellings; len(rest) > 0; {
		head := rest[0]
		fresh := copy(spelling[head&^hasMeaning:], rest[1:])
		n := note{cost: rest[1+fresh]}
		rest = rest[2+fresh:]
		if head&hasMeaning != 0 {
			meaning += meaningSize
			n.meaning = meaning
		}
		if keep(spelling) {
			notes, texts = append(notes, n), append(texts, spelling...)
		}
	}
	words, text := make([]Word, len(notes)), string(texts)
	for i, n := range notes {
		words[i].Text, words[i].Cost = text[i*length:][:length], cost.Cost(n.cost)*costStep
		if n.meaning > 0 {
			words[i].Meaning = Meaning(d[length-1].meanings[n.meaning-meaningSize : n.meaning])
		}
	}
	return words
}
