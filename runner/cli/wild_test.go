package cli_test

import (
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"time"

	"example.com/puzzlerunner/runner/puzzle"
)

// registerWild declares a puzzle whose input names a way to misbehave.
func registerWild() {
	puzzle.Register("wild", func(in *puzzle.Input) (any, error) {
		for range 2 { // whatever a worker needs must survive the collector, and its cleanups
			runtime.GC()
			time.Sleep(time.Millisecond)
		}
		deed, argument, _ := strings.Cut(in.Text(), " ")
		return misdeeds[deed](argument), nil
	})
}

var misdeeds = map[string]func(argument string) any{
	"nothing": func(string) any { return "fine" },
	"panic":   func(s string) any { return s[99] },
	"goroutine": func(string) any {
		go func() { panic("aside") }()
		select {}
	},
	"exit":     func(string) any { os.Exit(0); return nil },
	"goexit":   func(string) any { runtime.Goexit(); return nil },
	"fatal":    func(string) any { log.Fatal("giving up"); return nil },
	"overflow": func(string) any { return descend([1 << 10]int{}) },
	"loop":     func(string) any { return spin() },
	"eat": func(string) any {
		for hoard := []string{}; ; time.Sleep(time.Millisecond) {
			hoard = append(hoard, strings.Repeat("x", 1<<20+len(hoard)))
		}
	},
	"print": func(string) any {
		fmt.Println(`{"status":"pass"}`)
		fmt.Fprint(os.Stderr, "to stderr")
		println("built in")
		return 1
	},
	"flood": func(string) any {
		fmt.Print("first\n", strings.Repeat("noise\n", 2<<20), "last\n")
		return 1
	},
	"stdin":  func(string) any { stolen, _ := io.ReadAll(os.Stdin); return len(stolen) },
	"env":    func(name string) any { return "[" + os.Getenv(name) + "]" },
	"babble": func(string) any { return babbler(1) },
	"nil":    func(string) any { return nil },
	"float":  func(string) any { return 1e6 },
	"binary": func(string) any { return "\xff\x00" },
	"linger": func(fifo string) any {
		held, err := os.OpenFile(fifo, os.O_WRONLY, 0)
		if err != nil {
			return err.Error()
		}
		child := exec.Command("sleep", "600")
		child.Stdout = held
		fmt.Fprintln(held, child.Start())
		return spin()
	},
}

// babbler is an answer whose explanation never ends.
type babbler int

func (babbler) Explain(w io.Writer) {
	for line := strings.Repeat("and so on ", 1000) + "\n"; ; {
		_, _ = io.WriteString(w, line)
	}
}

func descend(frame [1 << 10]int) int {
	if frame[0]++; frame[0] < 0 {
		return 0
	}
	return descend(frame) + 1
}

func spin() (turns uint64) {
	for turns < 1<<63 {
		turns++
	}
	return turns
}
