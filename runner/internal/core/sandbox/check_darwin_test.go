package sandbox

import "testing"

func TestTheCanaryPasses(t *testing.T) {
	if err := Check(); err != nil {
		t.Fatal(err)
	}
}
