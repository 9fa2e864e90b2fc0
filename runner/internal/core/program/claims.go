package program

import (
	"maps"
	"slices"
	"sync"
)

// claims keep builds and runs that go on at once from changing a file under each other.
type claims struct {
	mu    sync.Mutex
	locks map[string]*sync.RWMutex
}

// claim waits until nobody is changing some paths, and nobody else is using those that map to true.
func (c *claims) claim(paths map[string]bool) (release func()) {
	var held []sync.Locker
	for _, path := range slices.Sorted(maps.Keys(paths)) { // in one order, so that no two wait for each other
		lock := c.lockOf(path)
		if paths[path] {
			held = append(held, lock)
		} else {
			held = append(held, lock.RLocker())
		}
		held[len(held)-1].Lock()
	}
	return func() {
		for _, lock := range held {
			lock.Unlock()
		}
	}
}

func (c *claims) lockOf(path string) *sync.RWMutex {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.locks == nil {
		c.locks = map[string]*sync.RWMutex{}
	}
	if c.locks[path] == nil {
		c.locks[path] = &sync.RWMutex{}
	}
	return c.locks[path]
}

// exclusive waits until nobody else is using some files of the copy, such as the one that an input is put in.
func (c *claims) exclusive(files []string) (release func()) {
	paths := map[string]bool{}
	for _, file := range files {
		paths[file] = true
	}
	return c.claim(paths)
}
