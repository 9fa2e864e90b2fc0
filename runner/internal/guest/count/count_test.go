package count

import "testing"

func FuzzCountersOfAnyFormatGiveASumOrAnError(f *testing.F) {
	meta := "\x00cvm\x01\x00\x00\x00" + string(make([]byte, 48))
	header := "\x00cwm\x01\x00\x00\x00" + string(make([]byte, 16)) +
		"\x02" + string(make([]byte, 7)) + "\x01" + string(make([]byte, 15))
	if work, err := sum([]byte(header+"\x02\x00\x00\x05\x80\x01"), []byte(meta)); work.Steps != 5+128 || err != nil {
		f.Fatalf("the sum is %+v: %v", work, err)
	}
	f.Add([]byte(header+"\x02\x00\x00\x05"), []byte(meta))
	f.Fuzz(func(t *testing.T, counters, meta []byte) {
		if work, err := sum(counters, meta); err != nil && err != errFormat { //nolint:errorlint // nothing wraps it
			t.Errorf("%+v: %v", work, err)
		}
	})
}
