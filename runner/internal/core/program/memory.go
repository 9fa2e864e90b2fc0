package program

import (
	"os"
	"sync"
	"time"
)

// A meter finds the most memory that a worker's commands have held, with all that they started.
type meter struct {
	mu     sync.Mutex
	peak   int64
	family family
}

func newMeter() *meter { return &meter{family: newFamily()} }

// PeakMemory implements [serve.Program].
func (m *meter) PeakMemory() int64 {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.peak = max(m.peak, m.family.memory())
	return m.peak
}

// noteEnd takes in what the system tells of a command that has ended, since readings can miss a brief peak.
func (m *meter) noteEnd(state *os.ProcessState) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if state != nil {
		m.peak = max(m.peak, finalPeak(state))
	}
}

// watchClosely takes quick readings for a moment, or until it is stopped. A command may be
// over before the worker's guard first looks, and too small for the system to tell its peak.
func (m *meter) watchClosely() (stop func()) {
	const readings, interval = 40, 250 * time.Microsecond
	stopped := make(chan struct{})
	go func() {
		for range readings {
			select {
			case <-stopped:
				return
			case <-time.After(interval):
				m.PeakMemory()
			}
		}
	}()
	return func() { close(stopped) }
}
