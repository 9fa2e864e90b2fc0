// Package seeded makes property tests draw the same values on every run, when
// a test imports it for its effect. The flag -rapid.seed=0 has them explore instead.
package seeded

import (
	"flag"

	_ "pgregory.net/rapid" // declares the flag
)

func init() {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
}
