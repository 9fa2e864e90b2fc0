//go:build unix && !linux

package worker

// These systems cannot adopt orphans, so the process group is all there is to kill.

func adoptDescendants() {}
func killDescendants()  {}
