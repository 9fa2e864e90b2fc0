package wire

import (
	"bufio"
	"encoding/binary"
	"encoding/json"
	"io"
	"strings"
)

// A Conn carries messages, given as pointers, in the way of one version of the protocol.
type Conn struct {
	Send    func(message any) error
	Receive func(message any) error
}

// NewConn returns a connection that sends each message as a line of JSON, and
// then its bulk: the inputs and answers in it, each after its length. Those can
// be huge and need not be UTF-8, so they travel as they are, without a copy.
func NewConn(from io.Reader, to io.Writer) Conn {
	in, out := bufio.NewReader(from), bufio.NewWriter(to)
	return Conn{
		Send:    func(message any) error { return send(out, message) },
		Receive: func(message any) error { return receive(in, message) },
	}
}

func send(out *bufio.Writer, message any) error {
	if err := json.NewEncoder(out).Encode(message); err != nil {
		return err
	}
	for _, piece := range bulk(message) {
		_, _ = out.Write(binary.AppendUvarint(nil, uint64(len(*piece)))) // Flush reports any failure
		_, _ = out.WriteString(*piece)
	}
	return out.Flush()
}

func receive(in *bufio.Reader, message any) error {
	line, err := in.ReadBytes('\n')
	if err != nil {
		return err
	}
	if err := json.Unmarshal(line, message); err != nil {
		return err
	}
	for _, piece := range bulk(message) {
		if *piece, err = readPiece(in); err != nil {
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
	case *Reply:
		pieces = append(pieces, &m.Generated, &m.Outcome.Answer)
		for i := range m.Batch.Outcomes {
			pieces = append(pieces, &m.Batch.Outcomes[i].Answer)
		}
	}
	return pieces
}
