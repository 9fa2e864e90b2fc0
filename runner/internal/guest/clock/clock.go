// Package clock reads the finest monotonic clock that the system has.
package clock

import "time"

// Since returns the time that has passed since a reading of [Now].
func Since(start time.Duration) time.Duration { return Now() - start }

// Processor returns some processor time that the system has counted, or 0 if it counts too coarsely to tell.
func Processor(counted time.Duration) time.Duration {
	const leastSteps = 10
	if counted < leastSteps*processorStep {
		return 0
	}
	return counted
}
