package advent

import (
	"strings"
	"testing"
)

var (
	inputs = []string{
		"1\n2\n", "404\n", "  a\r\n", "<<>><\n", "<v>^<\n",
		"<x=1, y=2>\n<x=3, y=4>\n", "<{([])}>\n", "{{<a!>},{<!!>}}\n",
		`{"a":[1,"red"],"b":{"c":2}}` + "\n", "[[1,2],3]\n", "a <-> b\n", "1/2\n",
		"Hit Points: 58\nDamage: 9\n", "terrors\n", "door 1 is locked\n", strings.Repeat("error 7\n", 100),
	}
	notInputs = []string{
		"", "\n", "1\n2", "\x00\n", "Bad Gateway\n", "503 Service Unavailable\n",
		`{"error":"busy"}` + "\n", "\ufeff{\n \"Message\": \"no\"\n}\n", `[{"status":502}]` + "\n",
		"\ufeff<!DOCTYPE html>\n", "<!-- portal -->\n<p>Hello\n",
		"<?xml version=\"1.0\"?>\n<a/>\n", "<Error><Code>1</Code></Error>\n",
		strings.Repeat(" ", 600) + "<html>\n", "<center>Closed</center>\n",
		"Notice\n<html lang=en>\n", "<meta charset=utf-8>\n",
		"Error: 502 Bad Gateway\n", "404 page not found\n", "error code: 1020\n",
		"403 Forbidden\n", "Forbidden.\n", "Down for maintenance\n",
		`{"error":"busy"` + "\n", "Notice\n<h1>Oops</h1>\n",
		"\ufeffPuzzle inputs differ by user.\n",
	}
)

func TestOnlyAWholeInputIsOne(t *testing.T) {
	for _, body := range inputs {
		if err := checkInput(body, "text/plain"); err != nil {
			t.Errorf("%q: %v", body, err)
		}
	}
	for _, body := range notInputs {
		if checkInput(body, "text/plain") == nil {
			t.Errorf("%q passes for an input", body)
		}
	}
	if checkInput(`{"busy":true}`+"\n", "application/problem+json") == nil {
		t.Error("a reply that says it is JSON passes for an input")
	}
}

func FuzzAnInputEndsInANewline(f *testing.F) {
	for _, body := range append(inputs, notInputs...) {
		f.Add(body)
	}
	f.Fuzz(func(t *testing.T, body string) {
		if checkInput(body, "") == nil && !strings.HasSuffix(body, "\n") {
			t.Errorf("%q passes for an input", body)
		}
	})
}
