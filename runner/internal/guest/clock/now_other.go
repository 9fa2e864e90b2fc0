//go:build !windows

package clock

import "time"

// processorStep is too small to matter here.
const processorStep = 0

var origin = time.Now()

// Now returns the time since an arbitrary origin.
func Now() time.Duration { return time.Since(origin) }
