package wire

import (
	"bufio"
	"encoding/binary"
	"encoding/json"
	"io"
	"strings"
)

// A Conn carries messages, given as pointers. It sends each as a line of JSON, and
// then its bulk: the inputs and answers in it, each after its length. Those can
// be huge and need not be UTF-8, so they travel as they are, without a copy.
type Conn struct {
	in  *bufio.Reader
	out *bufio.Writer
}

// NewConn returns a connection over two streams.
func NewConn(from io.Reader, to io.Writer) Conn {
	return Conn{bufio.NewReader(from), bufio.NewWriter(to)}
}

// Send writes a message.
func (c Conn) Send(message any) error {
	if err := json.NewEncoder(c.out).Encode(message); err != nil {
		return err
	}
	for _, piece := range bulk(message) {
		_, _ = c.out.Write(binary.AppendUvarint(nil, uint64(len(*piece)))) // Flush reports any failure
		_, _ = c.out.WriteString(*piece)
	}
	return c.out.Flush()
}

// Receive reads a message.
func (c Conn) Receive(message any) error {
	line, err := c.in.ReadBytes('\n')
	if err != nil {
		return err
	}
	if err := json.Unmarshal(line, message); err != nil {
		return err
	}
	for _, piece := range bulk(message) {
		if *piece, err = readPiece(c.in); err != nil {
			return err
		}
	}
	return nil
}

func readPiece(in *bufio.Reader) (string, error) {
	const trusted = 256 << 20 // a damaged length must not exhaust the memory
	length, err := binary.ReadUvarint(in)
	if err != nil || length == 0 {
		return "", err
	}
	var piece strings.Builder
	piece.Grow(int(min(length, trusted)))
	_, err = io.CopyN(&piece, in, int64(length))
	return piece.String(), err
}

// bulk returns the fields of a message that its JSON leaves out. Both ends must
// agree on them, so a change here needs a new version.
func bulk(message any) []*string {
	var pieces []*string
	switch m := message.(type) {
	case *Job:
		for i := range m.Inputs {
			input := &m.Inputs[i]
			pieces = append(pieces, &input.Stored)
			for j := range input.Args {
				pieces = append(pieces, &input.Args[j].File)
			}
		}
	case *Request:
		if m.Command != nil {
			pieces = append(pieces, &m.Command.Stdin)
		}
	case *Reply:
		if m.Ran != nil {
			pieces = append(pieces, &m.Ran.Stdout, &m.Ran.Stderr)
		}
		pieces = append(pieces, &m.Generated, &m.Outcome.Answer)
		for i := range m.Batch.Outcomes {
			pieces = append(pieces, &m.Batch.Outcomes[i].Answer)
		}
	}
	return pieces
}
