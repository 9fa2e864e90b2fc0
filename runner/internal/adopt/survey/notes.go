package survey

import (
	"path"

	"example.com/puzzlerunner/runner/internal/core/event"
	"example.com/puzzlerunner/runner/internal/core/language"
)

// NotesOn returns the documents that are for no one day, and may state the answers of an event's.
func (s *Survey) NotesOn(year event.Day) (files []string) {
	for _, file := range s.Files {
		date := s.dates[file]
		if date.Day > 0 || date.Year > 0 && date.Year != year.Year {
			continue
		}
		if noteName.In(path.Base(file)) && !language.IsSource(file) {
			files = append(files, file)
		}
	}
	return files
}
