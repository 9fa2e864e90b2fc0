//go:build unix && !linux

package serve

// These systems cannot adopt orphans, so the process group is all there is to kill.

func adoptDescendants() {}
func killDescendants()  {}
