//go:build !linux && !darwin && !windows

package build

// parentName cannot tell here, so a worker is always built.
func parentName() string { return "" }
