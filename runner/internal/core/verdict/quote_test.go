package verdict

import (
	"fmt"
	"strings"
	"testing"
)

func TestAQuotationIsToldFromAnHonestAnswer(t *testing.T) {
	const input = "pbga (66)\nxhth (57)\nfwft (72) -> ktlj, cntj, xhth\n#..#.##.#..###.#\n1234567\n"
	for answer, quotes := range map[string]bool{
		"66": false, "fwft": false, "ktlj, cntj, xhth": false, "1234567": false, "first 66\nsecond 57": false,
		"aa,bb,cc,dd,ee,ff,gg,hh,ii,jj,kk,ll,mm": false,

		input + "42": true, "line: pbga (66)\n42": true, "#..#.##.#..###.#\n42": true,
		"[('pbga', 66), ('xhth', 57), ('fwft', 72)]": true,
	} {
		if Quotes(answer, input) != quotes {
			t.Errorf("%q quotes the input: %v", answer, !quotes)
		}
	}
	if !Quotes("[10, 20]\n30", "10\n20\n") || Quotes("10", "10\n") || Quotes("a\nb", "") {
		t.Error("a tiny input is misjudged")
	}
}

func TestAPrintedValueQuotesItsInputInAnyLayout(t *testing.T) {
	var numbers, floats []string
	for n := 101; n < 200; n += 7 {
		numbers, floats = append(numbers, fmt.Sprint(n)), append(floats, fmt.Sprint(n, ".0"))
	}
	for input, answer := range map[string]string{
		"#..#.##.\n.#..###.\n":      fmt.Sprintf("%q\n5", strings.Split("#..#.##..#..###.", "")),
		strings.Join(numbers, "\n"): fmt.Sprint(floats),
	} {
		if !Quotes(answer, input) {
			t.Errorf("%q does not quote %q", answer, input)
		}
	}
	if Quotes("ntcd,lkfmvk,sblrgxx,bqb,rzrnsx,ggglhbt",
		"xz lkfmvk sblrgxx qq ntcd (contains fish)\nbqb rzrnsx ggglhbt\n") {
		t.Error("a list of names from the input is taken for a quotation")
	}
}

func TestOnlyAnExactFloatIsAWholeNumber(t *testing.T) {
	for answer, want := range map[string]string{
		"6.0": "6", "-60.000000": "-60", "-0.0": "0", "1e+06": "1000000", "1.2345678E7": "12345678",
		"6.5": "", "12e4": "", "007": "", "1.23457e+06": "", "9007199254740993.0": "", "6.0000000000000000001": "",
	} {
		if got := Whole(answer); want != "" && got != want || want == "" && got != answer {
			t.Errorf("%s gives %s", answer, got)
		}
	}
}
