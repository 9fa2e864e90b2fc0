package corpus

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// A wordNet holds the senses of each uninflected word. A phrase is in it as one
// word, as the game would write it.
type wordNet map[string][]sense

// A sense is one meaning of a word.
type sense struct {
	part   string // of speech
	class  int    // WordNet's lexicographer file, such as 5 for animals
	number int    // among the word's senses of that part, the commonest being 1
	tagged int    // times it was met in WordNet's sample of text
	phrase bool   // WordNet writes it with a space or a hyphen
}

// concreteClasses are the nouns that can be drawn: animals, artifacts, parts of
// the body, food, natural objects, plants and substances.
var concreteClasses = []int{5, 6, 8, 13, 17, 20, 27}

func readWordNet(folder string) (wordNet, error) {
	// A line of cntlist.rev is like "piano%1:06:00:: 1 15".
	tagged := map[string]int{}
	err := eachRecord(filepath.Join(folder, "cntlist.rev"), func(fields []string) {
		lemma, key, _ := strings.Cut(fields[0], "%")
		part := map[byte]string{'1': "noun", '2': "verb", '3': "adj", '4': "adv", '5': "adj"}[key[0]]
		tagged[fmt.Sprint(lemma, " ", part, " ", fields[1])] = number(fields[2])
	})
	if err != nil {
		return nil, err
	}

	net := wordNet{}
	for _, part := range []string{"noun", "verb", "adj", "adv"} {
		// A line of data starts with a sense's offset and class.
		classes := map[string]int{}
		err := eachRecord(filepath.Join(folder, "data."+part), func(fields []string) {
			classes[fields[0]] = number(fields[1])
		})
		if err != nil {
			return nil, err
		}
		// A line of the index has a word, its count of senses third, and their offsets last.
		err = eachRecord(filepath.Join(folder, "index."+part), func(fields []string) {
			lemma := fields[0]
			text, ok := Spell(strings.ReplaceAll(strings.ReplaceAll(lemma, "_", ""), "-", ""))
			if !ok {
				return
			}
			for i, offset := range fields[len(fields)-number(fields[2]):] {
				count := tagged[fmt.Sprint(lemma, " ", part, " ", i+1)]
				net[text] = append(net[text], sense{part, classes[offset], i + 1, count, text != lemma})
			}
		})
		if err != nil {
			return nil, err
		}
	}
	return net, nil
}

// eachRecord visits the lines of a file, less its licence, which is indented.
func eachRecord(name string, visit func(fields []string)) error {
	text, err := os.ReadFile(name)
	for line := range strings.Lines(string(text)) {
		if fields := strings.Fields(line); line[0] != ' ' && len(fields) >= 3 {
			visit(fields)
		}
	}
	return err
}

// number reads a field that WordNet's format makes a number.
func number(field string) int {
	n, _ := strconv.Atoi(field)
	return n
}

// endings are English's regular inflections.
var endings = []struct{ form, part, ending, stem string }{
	{"plural", "noun", "s", ""}, {"plural", "noun", "es", ""}, {"plural", "noun", "ies", "y"},
	{"third-person", "verb", "s", ""}, {"third-person", "verb", "es", ""}, {"third-person", "verb", "ies", "y"},
	{"past", "verb", "ed", "e"}, {"past", "verb", "ed", ""}, {"past", "verb", "ied", "y"},
	{"gerund", "verb", "ing", "e"}, {"gerund", "verb", "ing", ""},
	{"compared", "adj", "er", "e"}, {"compared", "adj", "er", ""}, {"compared", "adj", "ier", "y"},
	{"compared", "adj", "est", "e"}, {"compared", "adj", "est", ""}, {"compared", "adj", "iest", "y"},
}

// inflection names the form that a word is of another, and gives that one's senses.
func (net wordNet) inflection(text string) (form string, senses []sense) {
	for _, e := range endings {
		stem, ok := strings.CutSuffix(text, e.ending)
		if !ok || len(stem) < 2 {
			continue
		}
		senses = net[stem+e.stem]
		if last := len(stem) - 1; senses == nil && e.ending != "s" && stem[last] == stem[last-1] {
			senses = net[stem[:last]] // as in "swimming"
		}
		if slices.ContainsFunc(senses, func(s sense) bool { return s.part == e.part }) {
			return e.form, senses
		}
	}
	return "", nil
}

func (net wordNet) describe(text string, features map[string]float64) {
	senses := net[text]
	form, stemSenses := net.inflection(text)
	switch {
	case senses == nil && form == "":
		features["senseless"] = 1
		return
	case senses == nil:
		features["form:"+form] = 1
		senses = stemSenses
	case form != "":
		features["also:"+form] = 1
	}

	// Each sense speaks for the word as often as it is likely to be meant.
	weight := func(s sense) float64 { return float64(s.tagged) + 2/float64(s.number) }
	var total float64
	var tagged int
	for _, s := range senses {
		total += weight(s)
		tagged += s.tagged
	}
	for _, s := range senses {
		share := weight(s) / total
		features["share:"+s.part] += share
		if s.part == "noun" {
			features["noun"] = 1
			features[fmt.Sprintf("class:%02d", s.class)] += share
		}
		if slices.Contains(concreteClasses, s.class) {
			features["concrete"] += share
			features["ever-concrete"] = 1
		}
		if s.phrase {
			features["phrase"] += share
		}
	}
	features["senses"] = logCount(len(senses))
	features["tagged"] = logCount(tagged)
}
