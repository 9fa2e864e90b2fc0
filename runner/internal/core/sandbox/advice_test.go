package sandbox

import (
	"strings"
	"testing"
)

func TestAdviceNamesTheKeyThatWouldAllowIt(t *testing.T) {
	const path, network = "`reads = [\"/data/my words\"]`", "without a network; `network = true`"
	for printed, want := range map[string]string{
		"PermissionError: [Errno 13] Permission denied: '/data/my words'\n":                 path,
		"Error: EACCES: permission denied, open '/data/my words'\n  code: 'EACCES',\n}":     path,
		"/bin/sh: 1: cannot open /data/words: Permission denied":                            `["/data/words"]`,
		"open /data/socket.txt: permission denied":                                          `["/data/socket.txt"]`,
		`Err(Os { code: 13, kind: PermissionDenied })`:                                      "`reads = [...]`",
		"dial tcp 127.0.0.1:80: socket: operation not permitted":                            network,
		"  _socket.socket.__init__()\nPermissionError: [Errno 1] Operation not permitted\n": network,
		"curl: (6) Could not resolve host: example.test":                                    network,
		"ModuleNotFoundError: No module named 'grid'":                                       "`reads = [...]`",
		"a.c:1:10: fatal error: ../include/k.h: No such file or directory":                  "`reads = [...]`",
		"cat: input.txt: No such file or directory":                                         "",
		"IndexError: list index out of range":                                               "",
		"NameError: name 'nodePermutations' is not defined":                                 "",
	} {
		if got := Advice(printed); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%q: got %q, want %q", printed, got, want)
		}
	}
}
