package human

import (
	"runtime"
	"strings"
)

// ShellWord returns text as one word of a command that the user may paste. A
// path below the current folder is shortened.
func ShellWord(text string) string { return quote(Path(text), runtime.GOOS) }

// quote quotes text, if it needs it, for the shells of an operating system.
func quote(text, goos string) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./=:,"
	switch {
	case text != "" && strings.Trim(text, plain) == "":
		return text
	case goos != "windows":
		return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
	// no quotes keep these as text in both of Windows' shells; PowerShell's do
	case strings.ContainsAny(text, "\"$`%“”„"):
		return "'" + strings.NewReplacer("'", "''", "‘", "‘‘", "’", "’’").Replace(text) + "'"
	}
	return `"` + text + `"`
}

// Flag returns a long flag with its value, for a command that the user may paste.
// A value that would be taken for another flag is joined to it.
func Flag(name, value string) string {
	if strings.HasPrefix(value, "-") {
		return quote("--"+name+"="+value, runtime.GOOS)
	}
	return "--" + name + " " + quote(value, runtime.GOOS)
}
