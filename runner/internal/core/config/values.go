package config

import (
	"fmt"
	"math"
	"strconv"
	"time"

	"github.com/dustin/go-humanize"
)

// Duration is a length of time, written like 30s or 1m30s. It is never negative.
type Duration time.Duration

// UnmarshalText implements [encoding.TextUnmarshaler].
func (d *Duration) UnmarshalText(b []byte) error {
	parsed, err := time.ParseDuration(string(b))
	if err != nil || parsed < 0 {
		return fmt.Errorf("%q is not a length of time; write it like 500ms, 30s or 2m", b)
	}
	*d = Duration(parsed)
	return nil
}

// OwnTimeout is the time limit of one case or entry, or 0 if it has none. It
// cannot be written as 0, so that a server's solves always have a limit.
type OwnTimeout time.Duration

// UnmarshalText implements [encoding.TextUnmarshaler].
func (t *OwnTimeout) UnmarshalText(b []byte) error {
	parsed, err := time.ParseDuration(string(b))
	if err != nil || parsed <= 0 {
		return fmt.Errorf(`%q is not a length of time above 0; write it like "30s", "5m" or "24h"`, b)
	}
	*t = OwnTimeout(parsed)
	return nil
}

// MarshalText implements [encoding.TextMarshaler].
func (t OwnTimeout) MarshalText() ([]byte, error) { return []byte(time.Duration(t).String()), nil }

// Size is a number of bytes, written like 512MiB or 2GB.
type Size int64

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Size) UnmarshalText(b []byte) error {
	const smallest = 16 << 20 // an idle worker needs several MiB
	parsed, err := humanize.ParseBytes(string(b))
	if err != nil || parsed > math.MaxInt64 || parsed != 0 && parsed < smallest {
		return fmt.Errorf("%q is not a size of 16MiB or more; write it like 512MiB or 4GiB, or 0 for no limit", b)
	}
	*s = Size(parsed)
	return nil
}

// Count is a whole number of at least 1.
type Count int

// UnmarshalText implements [encoding.TextUnmarshaler].
func (c *Count) UnmarshalText(b []byte) error {
	parsed, err := strconv.Atoi(string(b))
	if err != nil || parsed < 1 {
		return fmt.Errorf("%q is not a whole number of at least 1", b)
	}
	*c = Count(parsed)
	return nil
}

// Strictness says how much a run must have checked in order to pass. It is written like true or 1, or false or 0.
type Strictness int

// The strictnesses, from the weakest.
const (
	Lax    Strictness = iota - 1 // false: only a failed result fails a run
	Usual                        // not set: the goldens that are selected must not go unchecked unnoticed
	Strict                       // true: every answer must have been checked, too
)

// Set makes the strictness that of true or of false.
func (s *Strictness) Set(on bool) {
	if *s = Lax; on {
		*s = Strict
	}
}

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Strictness) UnmarshalText(b []byte) error {
	parsed, err := strconv.ParseBool(string(b))
	if err != nil {
		return fmt.Errorf("%q is neither on nor off; write true or false, or 1 or 0", b)
	}
	s.Set(parsed)
	return nil
}
