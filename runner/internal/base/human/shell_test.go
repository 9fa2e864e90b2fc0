package human

import "testing"

func TestWordsAreQuotedForTheSystemsShell(t *testing.T) {
	for _, c := range []struct{ text, unix, windows string }{
		{"inputs/a.txt", "inputs/a.txt", "inputs/a.txt"},
		{"", "''", `""`},
		{`C:\My Files\a.txt`, `'C:\My Files\a.txt'`, `"C:\My Files\a.txt"`},
		{"Bob's & co", `'Bob'\''s & co'`, `"Bob's & co"`},
		{"Bob's $HOME", `'Bob'\''s $HOME'`, `'Bob''s $HOME'`},
	} {
		if unix, windows := quote(c.text, "linux"), quote(c.text, "windows"); unix != c.unix || windows != c.windows {
			t.Errorf("%q became %s and %s, want %s and %s", c.text, unix, windows, c.unix, c.windows)
		}
	}
}

func TestAValueThatLooksLikeAFlagIsJoinedToItsOwn(t *testing.T) {
	for value, want := range map[string]string{"5": "--answer 5", "-5": "--answer=-5", "--yes": "--answer=--yes"} {
		if got := Flag("answer", value); got != want {
			t.Errorf("%q gives %s, want %s", value, got, want)
		}
	}
}
