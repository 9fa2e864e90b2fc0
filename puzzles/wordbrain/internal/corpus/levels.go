package corpus

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path"
	"strings"
)

// A Level is one of the game's, on which the solver is fitted and measured.
// The levels are their maker's, and no part of this project.
type Level struct {
	ID     string   `json:"id"`     // game/pack/number
	Rows   []string `json:"rows"`   // from the top down
	Answer []string `json:"answer"` // in playing order
}

// ReadLevels returns the levels in a file of JSON objects.
func ReadLevels(name string) ([]Level, error) {
	if name == "" {
		return nil, errors.New("no levels: name their file with -levels")
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()

	var levels []Level
	for decoder := json.NewDecoder(file); decoder.More(); {
		var level Level
		if err := decoder.Decode(&level); err != nil {
			return nil, fmt.Errorf("%s: level %d: %w", name, len(levels)+1, err)
		}
		if len(level.Rows) == 0 || len(level.Answer) == 0 {
			return nil, fmt.Errorf("%s: level %d needs both rows and an answer", name, len(levels)+1)
		}
		levels = append(levels, level)
	}
	return levels, nil
}

// HeldOut reports whether the level is kept out of all fitting. That goes for
// about a third of the packs, chosen by their names. Packs on one theme, such as
// food2 and food3, share words and so stay together.
func (l Level) HeldOut() bool {
	theme := strings.TrimRight(path.Dir(l.ID), "0123456789")
	return crc32.ChecksumIEEE([]byte(theme))%3 == 0
}
