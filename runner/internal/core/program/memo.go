package program

import (
	"context"
	"sync"
)

// A memo keeps what came of each piece of work, by a key. It is safe for concurrent use.
type memo[T any] struct {
	mu      sync.Mutex
	entries map[string]*memoEntry[T]
}

type memoEntry[T any] struct {
	sync.Mutex
	done  bool
	value T
	err   error
}

// do returns what came of the work for a key. Work that was cut short by the end of ctx is done again next time.
func (m *memo[T]) do(ctx context.Context, key string, work func() (T, error)) (T, error) {
	m.mu.Lock()
	if m.entries == nil {
		m.entries = map[string]*memoEntry[T]{}
	}
	if m.entries[key] == nil {
		m.entries[key] = &memoEntry[T]{}
	}
	e := m.entries[key]
	m.mu.Unlock()

	e.Lock()
	defer e.Unlock()
	if !e.done {
		e.value, e.err = work()
		e.done = ctx.Err() == nil
	}
	return e.value, e.err
}
