package bench

import (
	"testing"
	"time"

	"pgregory.net/rapid"
)

// Each step of an audit costs a start of the command, which may take a second.
func TestAnAuditTakesFewStepsAndNoLongOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start := time.Millisecond << rapid.IntRange(0, 11).Draw(t, "start")
		pass := 10 * time.Nanosecond << rapid.IntRange(0, 24).Draw(t, "pass")
		once := start + pass
		enough := max(noticeable, once/2)

		steps := 0
		for passes, added := 1, time.Duration(0); added < enough; steps++ {
			passes = nextPasses(passes, once, added, enough)
			added = time.Duration(passes-1) * pass
			if added > 4*enough {
				t.Fatalf("%d passes add %v, where %v is enough", passes, added, enough)
			}
		}
		if steps > 10 {
			t.Errorf("it takes %d steps", steps)
		}
	})
}
