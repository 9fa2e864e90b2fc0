package workspace

import (
	"os"
	"path"
	"slices"

	"example.com/puzzlerunner/runner/internal/base/stamp"
	"example.com/puzzlerunner/runner/internal/base/text"
)

// CaseStamps covers which cases a puzzle has, and every file that they draw on.
func (w *Workspace) CaseStamps(puzzle string) []stamp.Stamp {
	var stamps []stamp.Stamp
	for _, dir := range caseDirs(puzzle) {
		for _, ext := range []string{inputExt, optionsExt, sealedExt} {
			stamps = append(stamps, w.stampNames(dir, ext))
		}
	}
	cases, _ := w.Cases(puzzle) // running them reports any fault
	var files []string
	for _, c := range cases {
		files = append(files, c.own...)
		if c.Input != "" {
			files = append(files, c.resolve(c.Input))
		}
		for _, value := range c.Params { // only the puzzle knows which are files
			files = append(files, c.resolve(string(value)))
		}
	}
	slices.Sort(files)
	for _, file := range slices.Compact(files) {
		stamps = append(stamps, w.Stamp(file))
	}
	return stamps
}

// GoldenStamps covers a part's goldens.
func (w *Workspace) GoldenStamps(part string) []stamp.Stamp {
	stamps := []stamp.Stamp{w.stampNames(path.Join(GoldenDir, part), goldenExt)}
	names, _ := w.Goldens(part) // judging reports any fault
	for _, name := range names {
		stamps = append(stamps, w.Stamp(GoldenPath(part, name)))
	}
	return stamps
}

// IsGolden reports whether a file is named as a golden is.
func IsGolden(file string) bool { return path.Ext(file) == goldenExt }

// Stamp covers one file, which need not be there.
func (w *Workspace) Stamp(file string) stamp.Stamp {
	if info, err := os.Stat(w.Abs(file)); err == nil && info.Size() > text.MaxSize {
		return stamp.Take(stamp.Identity, w.Abs(file))
	}
	return stamp.Take(stamp.Content, w.Abs(file))
}

// stampNames covers the names in a folder that have an ending, but for hidden ones.
func (w *Workspace) stampNames(dir, ext string) stamp.Stamp {
	return stamp.Match(w.Abs(dir), "[^.]*"+ext)
}
