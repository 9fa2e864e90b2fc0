package sandbox

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"time"
)

// MaxWritten is how many bytes a confined process may write, in one file and in all.
const MaxWritten = 2 << 30

// ErrTooMuchWritten says that a process passed [MaxWritten].
var ErrTooMuchWritten = fmt.Errorf("it wrote more than %d GiB of files, which is the limit of a confined process",
	MaxWritten>>30)

// A Meter adds up what a running process has written.
type Meter struct {
	folders    []string
	start, due time.Time
}

// meterInterval is the least time between two counts. A quick process is never counted.
const meterInterval = 250 * time.Millisecond

// NewMeter returns a meter for a process that is about to start. With a nil policy it counts nothing.
func NewMeter(p *Policy) *Meter {
	const tick = 20 * time.Millisecond // files are stamped by a coarser clock
	m := &Meter{start: time.Now().Add(-tick), due: time.Now().Add(meterInterval)}
	if p != nil {
		m.folders = p.Write
	}
	return m
}

// Exceeded reports whether the files that have changed hold more than [MaxWritten].
// It may be called often: it spends at most a hundredth of the time on counting, and otherwise says no.
func (m *Meter) Exceeded() bool {
	const rest = 100
	now := time.Now()
	if now.Before(m.due) {
		return false
	}
	var total int64
	for _, folder := range outermost(resolve(m.folders)) {
		_ = filepath.WalkDir(folder, func(path string, _ fs.DirEntry, _ error) error { // files come and go
			total += writtenSince(path, m.start)
			return nil
		})
	}
	m.due = now.Add(max(meterInterval, rest*time.Since(now)))
	return total > MaxWritten
}
