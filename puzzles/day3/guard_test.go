//go:build unix

package day3

import (
	"os"
	"runtime/debug"
	"strings"
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"
)

// guardedPage returns a page of memory between two that fault when touched.
func guardedPage(t *testing.T) []byte {
	t.Helper()
	size := os.Getpagesize()
	memory, err := unix.Mmap(-1, 0, 3*size, unix.PROT_NONE, unix.MAP_ANON|unix.MAP_PRIVATE)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = unix.Munmap(memory) })
	page := memory[size : 2*size]
	if err := unix.Mprotect(page, unix.PROT_READ|unix.PROT_WRITE); err != nil {
		t.Fatal(err)
	}
	return page
}

func TestVectorKernelsReadNothingOutsideTheirLines(t *testing.T) {
	eachVectorKernel(t, func(t *testing.T, vector, portable kernel) {
		debug.SetPanicOnFault(true)
		page := guardedPage(t)
		for _, text := range []string{generated(1, 30), strings.Repeat("a", 300)} {
			for size := range 300 {
				for _, place := range [][]byte{page[:size], page[len(page)-size:]} {
					copy(place, text)
					checkKernel(t, vector, portable, unsafe.String(unsafe.SliceData(place), size), 1)
				}
			}
		}
	})
}
