package cheatlist

import (
	"fmt"
	"strings"
	"testing"
)

func checkRefused(t *testing.T, text, want string) {
	t.Helper()
	if got := read(text, "", 0); got.err == nil || !strings.Contains(got.err.Error(), want) {
		t.Errorf("%s\ngot %q, error %v; want an error with %q", text, got.codes, got.err, want)
	}
}

func TestAWordWhereAHeadingWouldStandIsRefused(t *testing.T) {
	for _, text := range []string{
		"GOTHAM\nQX7B2M\nZK41TD", "GOTHAM\n======\n\nQX7B2M\nZK41TD", "QX7B2M\nZK41TD\n\nGOTHAM\n4AXTY4",
		"QX7B2M\nP9OWL0\nGOTHAM\n---\nZK41TD",
		"QX7B2M\n[GOTHAM]\nZK41TD", "Code,Name\nQX7B2M,Boots\nGOTHAM,\nZK41TD,Heads",
	} {
		checkRefused(t, text, "GOTHAM could be a heading")
	}
	checkLists(t, []listCase{
		{name: "marked as a heading", text: "# GOTHAM\nQX7B2M\nZK41TD", codes: "QX7B2M ZK41TD"},
		{name: "marked as a code", text: "Code: GOTHAM\nQX7B2M\nZK41TD", codes: "GOTHAM QX7B2M ZK41TD"},
		{name: "among its like", text: "RAVKET\nQX7B2M\nHAHAHA", codes: "RAVKET QX7B2M HAHAHA", warned: []int{1}},
		{name: "with a number", text: "LEVEL1\nQX7B2M", codes: "LEVEL1 QX7B2M", warned: []int{1}},
		{name: "double spaced", text: "QX7B2M\n\nHAHAHA\n\nZK41TD", codes: "QX7B2M HAHAHA ZK41TD"},
	})
}

func TestASecondCodeWhereANameWouldStartIsNamed(t *testing.T) {
	for _, text := range []string{
		"QX7B2M HAHAHA Joker\nZK41TD Big Heads\n4AXTY4 Boots", "QX7B2M HAHAHA JOKER\nZK41TD HEADS\n4AXTY4 BOOTS",
		"qx7b2m hahaha Joker\nzk41td Big Heads\n4axty4 Boots", "Joker HAHAHA QX7B2M\nHeads ZK41TD\nBoots 4AXTY4",
		"QX7B2M Joker (HAHAHA also works)\nZK41TD Heads\n4AXTY4 Boots",
		"QX7B2M,HAHAHA Joker\nZK41TD,Heads\n4AXTY4,Boots",
	} {
		got := read(text, "", 0)
		if said := fmt.Sprint(got.codes, got.warnings, got.err); !strings.Contains(strings.ToUpper(said), "HAHAHA") {
			t.Errorf("%s\ngot %s", text, said)
		}
	}
}

func TestSQLThatMayChangeTheCodesIsRefused(t *testing.T) {
	const rows = "INSERT INTO cheats (id, code) VALUES (1, 'QX7B2M'), (2, 'ZK41TD')"
	for statement, want := range map[string]string{
		";\nDELETE FROM cheats WHERE id = 2;":                              "DELETE",
		"\nupdate cheats set code = reverse(code)":                         "UPDATE",
		";\nTRUNCATE cheats;":                                              "TRUNCATE",
		";\nDROP TABLE IF EXISTS cheats;":                                  "DROP",
		";\nINSERT INTO cheats (id, code) SELECT 3, 'P9OWL0' WHERE 1 = 0;": "WHERE",
		";\nROLLBACK;": "ROLLBACK",
		";\nREPLACE INTO cheats (id, code) VALUES (2, 'P9OWL0');": "REPLACE",
		",\n(3, REVERSE('P9OWL0'));":                              "REVERSE",
	} {
		checkRefused(t, rows+statement, "line 2: the SQL is not run, and this "+want)
	}
	checkLists(t, []listCase{{name: "emptied first", text: "DELETE FROM cheats;\n" + rows, codes: "QX7B2M ZK41TD"}})
}

func TestWhatIsNoListIsRefused(t *testing.T) {
	for _, text := range []string{
		"<html>\n404 Not Found\n</html>", "404: Not Found", "502 Bad Gateway\nnginx/1.18.0", "Forbidden",
		"Access Denied", "ACCESS DENIED", "SERVER ERROR", "Gateway Timeout", "HTTP/1.1 403 Forbidden\nServer: Apache",
		`{"error": "Not Found", "code": 404}`, `{"message":"Not Found","status":"404"}`, "name,age\nAnn,30\nBob,41",
		"<!DOCTYPE html>\n<html><head><style>p{color:#FF00AA;background:#00AA11}</style></head>\n" +
			"<body><h1>Error</h1></body></html>",
		"Service Unavailable\nGateway Timeout",
		"Sorry\nThis page is gone.\nRequest ID: 7D3F2A1B\nTry again later.",
		"<?xml version=\"1.0\"?>\n<Error><Code>NoSuchKey</Code><Message>No such key</Message></Error>",
	} {
		checkRefused(t, text, "")
	}
}

func TestACodeThatMayBeNoneIsNamed(t *testing.T) {
	var cases []listCase
	for _, line := range []string{
		"~~P9OWL0~~ Joker", "<s>P9OWL0</s> Joker", "[s]P9OWL0 Joker[/s]", "<!-- P9OWL0 Joker -->", "/* P9OWL0 Joker */",
		"-- P9OWL0 Joker", "; P9OWL0 Joker",
	} {
		text := "QX7B2M Boots\n" + line + "\nZK41TD Heads"
		cases = append(cases, listCase{name: line, text: text, codes: "QX7B2M P9OWL0 ZK41TD", warned: []int{2}})
	}
	checkLists(t, append(cases, []listCase{
		{name: "a long comment", text: "QX7B2M\n/*\nP9OWL0\n*/", codes: "QX7B2M P9OWL0", warned: []int{3}},
		{name: "dashes as bullets", text: "-- QX7B2M\n-- ZK41TD", codes: "QX7B2M ZK41TD"},
		{
			name: "a heading amid codes", text: "QX7B2M Boots\nGOTHAM CITY\nZK41TD Heads",
			codes: "QX7B2M GOTHAM ZK41TD", warned: []int{2},
		},
		{name: "an error's number", text: "403 Forbidden\nRay ID: 8A3F2C", codes: "8A3F2C", warned: []int{2}},
		{name: "a labelled one", text: `{"message":"No","code":"ERR401"}`, codes: "ERR401", warned: []int{1}},
		{name: "a byline", text: "u/Bob123 • 2y ago\nQX7B2M\nZK41TD", codes: "BOB123 QX7B2M ZK41TD", warned: []int{1}},
		{name: "a user", text: "mike42 - Hi\nQX7B2M - A\nZK41TD - B", codes: "MIKE42 QX7B2M ZK41TD", warned: []int{1}},
		{name: "a price", text: "A: QX7B2M\nB: ZK41TD\nCost: 250000", codes: "QX7B2M ZK41TD 250000", warned: []int{3}},
		{name: "a comma in a name", text: "Name,Code\nBoots,QX7B2M\nJoker, Tropic,HAHAHA", codes: "QX7B2M HAHAHA"},
		{name: "the same in JSON", text: `{"error":"gone","request":"AB12CD"}`, codes: "AB12CD", warned: []int{1}},
	}...))
}

func TestEscapesAreNoPartOfACode(t *testing.T) {
	checkLists(t, []listCase{
		{name: "accents", text: `{"QX7B2M": "Padm\u00e9", "ZK41TD": "Ewok \ud83d\ude00"}`, codes: "QX7B2M ZK41TD"},
		{name: "line ends", text: `"QX7B2M Boots\nZK41TD Heads\r\n4AXTY4 Moon"`, codes: "QX7B2M ZK41TD 4AXTY4"},
	})
}
