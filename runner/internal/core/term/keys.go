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
	typed   chan string // what each read gave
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
	k := &Keyboard{typed: make(chan string, typeAhead), restore: sync.OnceFunc(restore)}
	context.AfterFunc(ctx, k.Close)
	go k.read(keys)
	return k, true
}

// Close gives the terminal back as it was.
func (k *Keyboard) Close() { k.restore() }

func (k *Keyboard) read(keys int) {
	defer close(k.typed)
	buffer := make([]byte, 4<<10)
	for keys > 0 {
		n, err := os.Stdin.Read(buffer)
		if err != nil {
			return
		}
		read := string(buffer[:n])
		if _, isKey := keyIn(read); isKey {
			keys--
		}
		k.typed <- read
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
	for !ok {
		read, open := k.nextRead(ctx)
		if !open {
			return 0, false
		}
		key, ok = keyIn(read)
	}
	return key, true
}

func (k *Keyboard) nextRead(ctx context.Context) (read string, ok bool) {
	select {
	case read, ok = <-k.typed:
		return read, ok
	case <-ctx.Done():
		return "", false
	}
}

// Ask shows a prompt, and returns the line that is typed or pasted. There is none after Esc.
func (k *Keyboard) Ask(ctx context.Context, s Screen, prompt string) (answer string, ok bool) {
	const escape, rubOut = "\x1b", '\x7f'
	fmt.Fprint(s, Safe(prompt))
	defer fmt.Fprintln(s)
	var line []rune
	for {
		read, open := k.nextRead(ctx)
		if !open || read == escape {
			return "", false
		}
		if strings.HasPrefix(read, escape) { // an arrow, say
			continue
		}
		for _, r := range read {
			switch {
			case r == '\r' || r == '\n':
				return strings.TrimSpace(string(line)), true
			case (r == rubOut || r == '\b') && len(line) > 0:
				line = line[:len(line)-1]
				fmt.Fprint(s, "\b \b")
			case unicode.IsPrint(r):
				line = append(line, r)
				fmt.Fprint(s, string(r))
			}
		}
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
