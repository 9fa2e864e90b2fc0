package cheatlist

import (
	"slices"
	"strings"
	"testing"
)

// checkNamed adds a line to some short lists, and wants each of its codes taken, or named in a warning or error.
func checkNamed(t *testing.T, line func(entry func(code, name string) string) string, codes ...string) {
	t.Helper()
	known := []string{"QX7B2M", "ZK41TD", "P9OWL0", "LT40ZK", "B4T5UP", "MNB4R5"}
	names := []string{"Moon Boots", "Big Heads", "Greedo", "Fast Build", "Bat Tank", "Yoda"}
	for _, layout := range []string{"{C} {D}", "{D} {C}", "{D}: {C}", "{C} - {D}", "{N}. {D} ({C})", "{C}\t{D}"} {
		for _, size := range []int{2, len(known)} {
			text := layOut("", layout+"\n", known[:size], names) +
				line(func(code, name string) string { return layOut("", layout, []string{code}, []string{name}) })
			got := read(text, "", 0)
			said := strings.Join(got.warnings, "\n")
			if got.err != nil {
				said = got.err.Error()
			}
			for _, code := range codes {
				if !slices.Contains(got.codes, code) && !strings.Contains(said, code) {
					t.Errorf("%s\nlost %s: got %q and %q", text, code, got.codes, said)
				}
			}
		}
	}
}

func TestNeitherOfTwoCodesOnALineIsLostInSilence(t *testing.T) {
	for _, p := range [][2]string{
		{"HAHAHA", "JRBDC1"}, {"JRBDC1", "HAHAHA"}, {"574226", "JRBDC1"}, {"JRBDC1", "574226"}, {"HAHAHA", "RAVKET"},
	} {
		checkNamed(t, func(entry func(code, name string) string) string {
			return entry(p[0], "Joker") + " " + entry(p[1], "Bat")
		}, p[:]...)
		checkNamed(t, func(entry func(code, name string) string) string {
			return entry(p[0], "Joker") + " (" + p[1] + ")"
		}, p[:]...)
	}
}

func TestTheWarningQuotesAMistypedCode(t *testing.T) {
	for _, code := range []string{"JRB-CB", "JRB--CB", "JRB - CB", "JRB DCB", "JR-B-C", "jrb-cb", "JRB/CB"} {
		checkNamed(t, func(entry func(code, name string) string) string {
			return entry(code, "Faster Batarangs")
		}, code)
		checkNamed(t, func(entry func(code, name string) string) string { return entry(code, "Bat") }, code)
	}
	checkNamed(t, func(entry func(code, name string) string) string { return entry("JRB", "Faster Batarangs") }, "JRB")
}
