package config

import (
	"strings"
	"testing"
)

func TestLimitsHoldOutsideStringsAndComments(t *testing.T) {
	many := strings.Repeat
	noise := many("[{a.=", 5000)
	for source, want := range map[string]string{
		many("a.", 7) + "a = 1":                  "",
		"a = " + many("[", 8) + many("]", 8):     "",
		"a = 1 # " + noise:                       "",
		`a = ["\"` + noise + `"]`:                "",
		"a = [\n'''\n'" + noise + "''''']":       "",
		many("a.", 8) + "a = 1":                  "line 1: keys or brackets nest deeper",
		"\n[" + many(`"a" . `, 8000) + "a]":      "line 2: keys or brackets nest deeper",
		"a = " + many("{a=", 9):                  "nest deeper",
		`a = ['\', """"x"""", ` + many("[\n", 9): "nest deeper",
		"[['" + many("a", 300) + "']]":           "a key is longer",
		many("[[a]]\n", 3000):                    "more keys",
		"a = '" + many("x", MaxTOMLSize) + "'":   "limit of 1 MiB",
	} {
		_, err := DecodeTOML(source, new(map[string]any))
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gave %v, want %q", source, err, want)
		}
	}
}

// No way of quoting hides a deep key from the scanner that the parser then sees.
func FuzzNothingDeepIsParsed(f *testing.F) {
	for _, seed := range []string{`a = "\\"`, `a = '\'`, `a = """x"""""`, "a = '''\n'''", `# "`, `"" = ""`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, before string) {
		const parts = 200
		meta, _ := DecodeTOML(before+"\n"+strings.Repeat("k.", parts)+"k = 1\n", new(map[string]any))
		for _, key := range meta.Keys() {
			if len(key) > parts {
				t.Errorf("a key of %d parts was parsed", len(key))
			}
		}
	})
}
