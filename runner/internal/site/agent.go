package site

import (
	"cmp"
	"path"
	"runtime/debug"
	"strings"

	"example.com/puzzlerunner/runner/internal/core/config"
	"example.com/puzzlerunner/runner/internal/core/gobuild"
)

// userAgent names the runner, its version and its module, by which a site can find whoever maintains it.
func userAgent(contact string) string {
	about := "+" + modulePath()
	if contact := strings.Join(strings.Fields(contact), " "); contact != "" {
		about += "; " + contact
	}
	return "puzzlerunner/" + moduleVersion() + " (" + about + ")"
}

// modulePath returns the framework's path, which in a user's module is not the main one.
func modulePath() string { return path.Dir(gobuild.Framework()) }

func moduleVersion() string {
	var version string
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, module := range append(info.Deps, &info.Main) {
			if module.Path == modulePath() {
				version = strings.Trim(module.Version, "()")
			}
		}
	}
	return cmp.Or(version, "devel")
}

// hasPublicHome reports whether the module's path leads anywhere.
func hasPublicHome() bool { return !strings.HasPrefix(modulePath(), "example.") }

// contactFile, in the user's config folder, holds the contact that `login` was given. It is empty if they gave none.
const contactFile = "contact"

// contactOf returns the contact from the settings, or else the one that `login` was given.
func contactOf(s config.Settings) (string, error) {
	path, err := config.UserPath(contactFile)
	if err != nil || s.Contact != "" {
		return s.Contact, err
	}
	return config.ReadSecret(path)
}
