//go:build puzzlerunner_worker && puzzlerunner_counter

package cli

import "example.com/puzzlerunner/runner/internal/guest/count"

func init() { abilities.Count = count.Run }
