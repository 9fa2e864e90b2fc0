//go:build !linux && !darwin && !windows

package gobuild

// parentName cannot tell here, so a worker is always built.
func parentName() string { return "" }
