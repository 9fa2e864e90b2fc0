package workspace

import (
	"path"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/disk"
	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/core/config"
)

// A private case's input, private/mine.txt, is sealed as mine.age, and its
// options, private/mine.toml, as mine.toml.age.
const sealedExt = ".age"

func isSealed(file string) bool { return path.Ext(file) == sealedExt }

// plainOf returns the private file that a sealed one stands for, and any other file as it is.
func plainOf(file string) string {
	name, ok := strings.CutSuffix(path.Base(file), sealedExt)
	if !ok {
		return file
	}
	if path.Ext(name) != optionsExt {
		name += inputExt
	}
	return path.Join(path.Dir(file), privateDir, name)
}

func sealedOf(plain string) string {
	return path.Join(path.Dir(path.Dir(plain)), strings.TrimSuffix(path.Base(plain), inputExt)+sealedExt)
}

// readCopy returns one of a case's files, opening it if it is sealed.
func (w *Workspace) readCopy(file string) (text.File, error) {
	limit := int64(text.MaxSize)
	if path.Ext(plainOf(file)) == optionsExt {
		limit = config.MaxTOMLSize
	}
	if !isSealed(file) {
		opened, err := w.open(file)
		return readOpened(file, opened, err, limit)
	}
	key, err := LoadKey()
	if err != nil {
		return text.File{}, err
	}
	sealed, err := w.open(file)
	if err != nil {
		return text.File{}, cannotRead(file, err)
	}
	defer sealed.Close()
	var content text.File
	raw, err := key.Open(sealed, limit)
	if err == nil {
		content, err = disk.Decode(raw)
	}
	if err != nil {
		return text.File{}, cannotRead(file, err)
	}
	return content, nil
}
