package wire_test

import (
	"bytes"
	"errors"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/puzzlerunner/runner/internal/base/text"
	"example.com/puzzlerunner/runner/internal/guest/wire"
	_ "example.com/puzzlerunner/runner/internal/testkit/seeded"
)

func TestInputsAndAnswersArriveByteForByte(t *testing.T) {
	anyBytes := rapid.Map(rapid.SliceOf(rapid.Byte()), func(b []byte) string { return string(b) })
	rapid.Check(t, func(t *rapid.T) {
		job := wire.Job{Part: "a", Inputs: []wire.Input{
			{Stored: anyBytes.Draw(t, "first"), Args: []wire.Arg{{Name: "f", File: anyBytes.Draw(t, "file")}}},
			{Stored: anyBytes.Draw(t, "second")},
		}}
		reply := wire.Reply{Outcome: wire.Outcome{Answer: anyBytes.Draw(t, "answer")}}
		reply.Batch.Outcomes = []wire.Outcome{{Answer: anyBytes.Draw(t, "repeated")}}

		var pipe bytes.Buffer
		var gotJob wire.Job
		var gotReply wire.Reply
		conn := wire.NewConn(&pipe, &pipe)
		err := errors.Join(conn.Send(&job), conn.Send(&reply), conn.Receive(&gotJob), conn.Receive(&gotReply))
		if err != nil {
			t.Fatal(err)
		}
		if !reflect.DeepEqual(gotJob, job) || !reflect.DeepEqual(gotReply, reply) {
			t.Fatalf("got %+v and %+v", gotJob, gotReply)
		}
	})
}

// Version 4 has the file's own bytes in the bulk, and a worker that knows no decoded text gives those to Input.Raw.
func TestAnInputTravelsAsItIsStored(t *testing.T) {
	for raw, want := range map[string]string{"\xff\xfe1\x00": "1", "\xff\xfe": "", "\ufeff1": "1", "1\r\n": "1\r\n"} {
		var pipe bytes.Buffer
		conn := wire.NewConn(&pipe, &pipe)
		err := conn.Send(&wire.Job{Inputs: []wire.Input{wire.InputOf(text.File{Raw: raw, Text: want})}})
		if !strings.HasSuffix(pipe.String(), raw) {
			t.Errorf("%q was sent as %q", raw, pipe.String())
		}
		var job wire.Job
		if err := errors.Join(err, conn.Receive(&job)); err != nil {
			t.Fatal(err)
		}
		if got := job.Inputs[0].Text(); got != want {
			t.Errorf("%q has the text %q, want %q", raw, got, want)
		}
	}
}

func FuzzAMessageThatIsCutShortIsAnError(f *testing.F) {
	f.Add("an answer", uint(3))
	f.Fuzz(func(t *testing.T, answer string, lost uint) {
		var pipe strings.Builder
		if err := wire.NewConn(nil, &pipe).Send(&wire.Reply{Outcome: wire.Outcome{Answer: answer}}); err != nil {
			t.Fatal(err)
		}
		cut := pipe.String()[:pipe.Len()-1-int(lost%uint(pipe.Len()))]
		if wire.NewConn(strings.NewReader(cut), nil).Receive(&wire.Reply{}) == nil {
			t.Errorf("%q was taken for a whole message", cut)
		}
	})
}
