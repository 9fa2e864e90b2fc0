package corpus

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// A listing is a word's place in SCOWL. The zero value is for a word not in it.
type listing struct {
	size     int  // of the smallest list that has it, from 10 to 95
	capital  bool // it has a capital there
	regional bool // that list is not of American spellings
	alsoName bool // a list of names has it too
}

// readSCOWL reads the lists, which are named like "british-words.35".
func readSCOWL(folder string) (map[string]listing, error) {
	files, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	listed := map[string]listing{}
	for _, file := range files {
		name, extension, _ := strings.Cut(file.Name(), ".")
		region, kind, _ := strings.Cut(name, "-")
		size, err := strconv.Atoi(extension)
		if err != nil || kind != "words" && kind != "upper" && kind != "proper-names" {
			continue
		}
		text, err := os.ReadFile(filepath.Join(folder, file.Name()))
		if err != nil {
			return nil, err
		}
		here := listing{size: size, capital: kind != "words", regional: region != "english" && region != "american"}
		for line := range strings.FieldsSeq(string(text)) {
			if word, ok := Spell(line); ok {
				listed[word] = listed[word].merge(here)
			}
		}
	}
	return listed, nil
}

// merge returns the more ordinary of two listings of a word.
func (l listing) merge(other listing) listing {
	if l.size == 0 {
		return other
	}
	named := l.alsoName || l.capital || other.capital
	if other.oddness() < l.oddness() {
		l = other
	}
	l.alsoName = named && !l.capital
	return l
}

func (l listing) oddness() int {
	n := 4 * l.size
	if l.capital {
		n += 2
	}
	if l.regional {
		n++
	}
	return n
}

func (l listing) describe(features map[string]float64) {
	features[fmt.Sprintf("size:%02d", l.size)] = 1
	for name, holds := range map[string]bool{"capital": l.capital, "regional": l.regional, "also-name": l.alsoName} {
		if holds {
			features[name] = 1
		}
	}
}
