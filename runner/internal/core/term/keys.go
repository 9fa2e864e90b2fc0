package term

import (
	"context"
	"fmt"
	"math"
	"os"
	"strings"
	"sync"
	"unicode"
)

// A Keyboard gives keys as they are pressed, without echo. Ctrl-C, Ctrl-Z and output work as ever.
type Keyboard struct {
	keys    chan rune
	restore func()
}

// Listen takes the keyboard, if a person is at both standard input and output.
// It must be closed, which the end of ctx does at once, since a second Ctrl-C leaves no time.
// Standard input is not to be read afterwards.
func Listen(ctx context.Context) (*Keyboard, bool) {
	if !IsTerminal(os.Stdout) {
		return nil, false
	}
	return listen(ctx, math.MaxInt)
}

// ListenOnce is like [Listen] for one key, after which standard input is free again. Output may be going anywhere.
func ListenOnce(ctx context.Context) (*Keyboard, bool) { return listen(ctx, 1) }

func listen(ctx context.Context, keys int) (*Keyboard, bool) {
	if !IsTerminal(os.Stdin) {
		return nil, false
	}
	restore, err := unbuffer(os.Stdin)
	if err != nil {
		return nil, false
	}
	const typeAhead = 8
	k := &Keyboard{keys: make(chan rune, typeAhead), restore: sync.OnceFunc(restore)}
	context.AfterFunc(ctx, k.Close)
	go k.read(keys)
	return k, true
}

// Close gives the terminal back as it was.
func (k *Keyboard) Close() { k.restore() }

func (k *Keyboard) read(keys int) {
	defer close(k.keys)
	buffer := make([]byte, 4<<10)
	for keys > 0 {
		n, err := os.Stdin.Read(buffer)
		if err != nil {
			return
		}
		if key, ok := keyIn(string(buffer[:n])); ok {
			k.keys <- key
			keys--
		}
	}
}

// keyIn returns the key that one read stands for, in lower case. Several letters
// at once are a paste or an arrow's sequence, and must not be taken for commands.
func keyIn(read string) (rune, bool) {
	switch typed := []rune(strings.TrimSpace(read)); len(typed) {
	case 0:
		return '\n', true
	case 1:
		return unicode.ToLower(typed[0]), true
	}
	return 0, false
}

// Next waits for a key. There is none once ctx has ended, or the terminal has gone.
func (k *Keyboard) Next(ctx context.Context) (key rune, ok bool) {
	select {
	case key, ok = <-k.keys:
		return key, ok
	case <-ctx.Done():
		return 0, false
	}
}

// Confirm asks a question, and reports whether the next key is y.
func (k *Keyboard) Confirm(ctx context.Context, s Screen, question string) bool {
	fmt.Fprintf(s, "%s [y/N] ", Safe(question))
	if key, _ := k.Next(ctx); key != 'y' {
		fmt.Fprintln(s, "no")
		return false
	}
	fmt.Fprintln(s, "yes")
	return true
}
