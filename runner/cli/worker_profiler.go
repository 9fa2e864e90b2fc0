//go:build puzzlerunner_worker && puzzlerunner_profiler

package cli

import "example.com/puzzlerunner/runner/internal/guest/profile"

func init() { abilities.Profile = profile.Run }
