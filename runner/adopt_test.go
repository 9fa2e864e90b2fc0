package main

import (
	"fmt"
	"testing"
	"time"
)

// BenchmarkAdopt times the adopting of 25 quick Go days against building as many once.
// docs/measurements.md has its figures.
func BenchmarkAdopt(b *testing.B) {
	const days = 25
	y, runner := newYard(b)
	b.Setenv("XDG_CONFIG_HOME", y.dir)
	for round := 0; b.Loop(); round++ {
		built, adopted := fmt.Sprint("built", round), fmt.Sprint("adopted", round)
		for _, repository := range []string{built, adopted} {
			y.write(repository+"/go.mod", "module advent\n")
			for day := 1; day <= days; day++ {
				y.write(fmt.Sprintf("%s/2022/day%02d/input.txt", repository, day), "one two\n")
				y.write(fmt.Sprintf("%s/2022/day%02d/main.go", repository, day), `package main

import ("fmt"; "os")

func main() {
	text, _ := os.ReadFile("input.txt")
	fmt.Println("Part 1:", len(text)+%d)
	fmt.Println("Part 2:", len(text))
}
`, time.Now().UnixNano())
			}
		}
		y.run("build", built, "go", "build", "-o", "bin/", "./...")
		y.run("adopt", adopted, runner, "adopt", "--yes", "--accept")
		y.run("run", adopted, runner, "--strict")
	}
	b.ReportMetric(y.median("adopt"), "ns/op")
	b.ReportMetric(y.median("adopt")/y.median("build"), "adopt/build")
	b.ReportMetric(y.median("run")/y.median("build"), "run/build")
}
