package disk

import "testing"

func TestNewNamesSuitEverySystem(t *testing.T) {
	stored := []string{"mine", "aux"}
	for name, ok := range map[string]bool{
		"mine": true, "aux": true, "console": true, "com10": true, "a.con": true,
		"Mine": false, "AUX": false, "con": false, "Nul.tar.gz": false, "LPT1": false, "a.": false,
	} {
		if err := CheckName(name, stored); (err == nil) != ok {
			t.Errorf("%q gave %v", name, err)
		}
	}
}
