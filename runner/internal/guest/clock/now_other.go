//go:build !windows

package clock

import "time"

var origin = time.Now()

// Now returns the time since an arbitrary origin.
func Now() time.Duration { return time.Since(origin) }
