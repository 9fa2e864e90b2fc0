package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestLevelsAreScoredOnceEach(t *testing.T) {
	file, journal := filepath.Join(t.TempDir(), "levels"), filepath.Join(t.TempDir(), "journal")
	const levels = `{"id": "own/pack/1", "rows": ["rfp", "oni", "ata"], "answer": ["piano", "raft"]}
		{"id": "own/pack/2", "rows": ["rfp", "oni", "ata"], "answer": ["pinto", "afar"]}`
	if err := os.WriteFile(file, []byte(levels), 0o600); err != nil {
		t.Fatal(err)
	}
	for range 2 {
		var out strings.Builder
		if err := run(file, journal, &out); err != nil ||
			!strings.Contains(out.String(), "| 3 | 2 | 50.0% | 100.0% | 100.0% |") {
			t.Errorf("got %v\n%s", err, &out)
		}
	}
}
