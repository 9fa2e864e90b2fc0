package report

import (
	"errors"
	"os"
	"strings"
)

const (
	// maxSummary is GitHub's limit for a step. It shows nothing of a summary that is larger.
	maxSummary = 1 << 20
	cutNotice  = "\n*The rest is left out, since a job summary holds 1 MiB.*\n"
)

// Summarize adds Markdown to the job summary, or as many of its lines as there is room for.
func (j Job) Summarize(markdown string) error {
	if j.summary == "" || markdown == "" {
		return nil
	}
	file, err := os.OpenFile(j.summary, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	info, err := file.Stat()
	if err == nil {
		if info.Size() > 0 {
			markdown = "\n\n" + markdown // whatever the step wrote before has then ended
		}
		var fitted string
		if fitted, err = fit(markdown, maxSummary-int(info.Size())); err == nil {
			_, err = file.WriteString(fitted)
		}
	}
	return errors.Join(err, file.Close())
}

func fit(markdown string, room int) (string, error) {
	switch {
	case len(markdown) <= room:
		return markdown, nil
	case room < len(cutNotice):
		return "", errors.New("it is full, at 1 MiB; give this command a step of its own")
	}
	return markdown[:strings.LastIndexByte(markdown[:room-len(cutNotice)], '\n')+1] + cutNotice, nil
}
