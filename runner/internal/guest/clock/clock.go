// Package clock reads the finest monotonic clock that the system has.
package clock

import "time"

// Since returns the time that has passed since a reading of [Now].
func Since(start time.Duration) time.Duration { return Now() - start }
