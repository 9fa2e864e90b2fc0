package program

import "testing"

func TestOnlyCodeAndDocumentsAreTakenForNoInput(t *testing.T) {
	for file, want := range map[string]bool{
		"day1/input.txt": true, "data/01": true, "day1.puzzle": true, "day1/input.py": true,
		"day1/main.go": false, "inputs.d/solve.sh": false, "Cargo.toml": false, "day1/table.md": false,
	} {
		if got := couldBeInput(file); got != want {
			t.Errorf("%s could be an input: %t", file, got)
		}
	}
}
