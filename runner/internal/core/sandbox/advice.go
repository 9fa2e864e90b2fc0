package sandbox

import (
	"fmt"
	"slices"
	"strings"

	"example.com/puzzlerunner/runner/internal/base/lazy"
)

// How tools and runtimes word a refusal, in lower case.
var (
	refusals = []string{
		"permission denied", "operation not permitted", "accessdenied", "permissiondenied",
		" eacces", " eperm ",
	}
	networkWords = []string{
		"socket:", "socketexception", "dial tcp", "dial udp", "listen tcp", "listen eperm", "connect eperm", "connect:",
		"urlopen",
	}
	// An interpreter takes a folder that it cannot read for an empty one.
	missingLibraries = []string{"modulenotfounderror", "cannot find module"}
	// The copy has nothing from above the workspace.
	missingFiles = []string{"no such file", "does not exist"}
	// A refused lookup of a host is reported as a lookup that failed.
	failedLookups = []string{
		"name resolution", "could not resolve host", "couldn't resolve host", "eai_again", "gaierror",
		"unknownhostexception", "nodename nor servname", "failed to lookup address", "couldn't connect to server",
	}
)

// Advice returns what to add to the message of a confined process that failed, given what it printed:
// which key would allow what it was refused. It is empty if nothing looks like a refusal.
func Advice(printed string) string {
	const confined, writes = "it runs confined, ", "and can write only in its copy and in $TMPDIR"
	var advice string
	for _, line := range slices.Backward(strings.Split(printed, "\n")) {
		switch {
		case mentions(line, failedLookups), isNetworkRefusal(line, printed):
			return confined + "without a network; `network = true` in an entry of your own allows one"
		case mentions(line, missingLibraries), mentions(line, missingFiles) && strings.Contains(printed, "../"):
			advice = confined + "so what lies outside the workspace needs `reads = [...]` in an entry of your own"
		case !mentions(line, refusals):
		case pathIn(line) != "":
			return fmt.Sprintf(confined+"%s; to read that path it needs `reads = [%q]` in an entry of your own",
				writes, pathIn(line))
		default: // unless an earlier line says more
			advice = confined + writes + "; in an entry of your own, `reads = [...]` " +
				"lets it read other paths, and `network = true` allows a network"
		}
	}
	return advice
}

func isNetworkRefusal(line, printed string) bool {
	// Python names the socket only in the traceback above.
	inPython := strings.HasSuffix(strings.TrimSpace(line), "[Errno 1] Operation not permitted") &&
		strings.Contains(printed, "socket")
	return inPython || mentions(line, refusals) && mentions(line, networkWords)
}

func mentions(line string, phrases []string) bool {
	line = strings.ToLower(line)
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(line, phrase) })
}

var quotedOrBarePath = lazy.Compile("['\"`‘](/[^'\"`’]+)['\"`’]|(?:^|\\s)(/[^\\s:,]+)")

// pathIn returns the last absolute path on a line of a refusal. An earlier one is often that of the tool.
func pathIn(line string) string {
	matches := quotedOrBarePath().FindAllStringSubmatch(line, -1)
	if len(matches) == 0 {
		return ""
	}
	last := matches[len(matches)-1]
	return last[1] + last[2]
}
