package corpus

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/puzzlerunner/puzzles/wordbrain/internal/lexicon"
)

func TestSourcesBecomeEntries(t *testing.T) {
	folder := t.TempDir()
	vector := "[2" + strings.Repeat(",0", lexicon.Dimensions-1) + ",2]"
	files := map[string]string{
		"english-words.10":         "cat\ncat's\ncats\n",
		"english-words.50":         "piñata\n",
		"english-words.95":         "zzyzzle\n",
		"english-upper.35":         "Oslo\n",
		"english-abbreviations.10": "etc\n",
		"cntlist.rev":              "cat%1:05:00:: 1 18\n",
		"index.noun":               "  1 a licence\ncat n 1 0 1 1 001\nbar_code n 1 0 1 0 002\n",
		"data.noun":                "001 05 n\n002 10 n\n",
		"glove.json":               `{"words": ["barcode"], "vectors": {"barcode": ` + vector + `}}`,
	}
	for _, part := range []string{"verb", "adj", "adv"} {
		files["index."+part], files["data."+part] = "", ""
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	entries, err := (&Sources{folder, folder, filepath.Join(folder, "glove.json")}).Read()
	if err != nil {
		t.Fatal(err)
	}

	var texts []string
	for _, entry := range entries {
		texts = append(texts, entry.Text)
	}
	if want := []string{"barcode", "cat", "cats", "oslo", "pinata"}; !slices.Equal(texts, want) {
		t.Fatalf("got %q, want %q", texts, want)
	}
	for i, feature := range []string{"phrase", "concrete", "form:plural", "capital", "size:50"} {
		if entries[i].Odds(map[string]float64{feature: 1}) != 1 {
			t.Errorf("%s lacks %s: %v", texts[i], feature, entries[i].Features)
		}
	}
}
