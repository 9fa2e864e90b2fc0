package program

import (
	"os/exec"
	"testing"
)

func TestWindowsFindsPythonUnderItsOwnNames(t *testing.T) {
	const stub, installed = `C:\Microsoft\WindowsApps\python.exe`, `C:\Python\python.exe`
	for want, onPath := range map[string]map[string]string{
		"py":      {"python3": stub, "python": stub, "py": `C:\Windows\py.exe`},
		"python":  {"python3": stub, "python": installed, "py": `C:\Windows\py.exe`},
		"python3": {"python3": stub, "python": stub},
	} {
		lookPath := func(name string) (string, error) {
			if onPath[name] == "" {
				return "", exec.ErrNotFound
			}
			return onPath[name], nil
		}
		if got := windowsName("python3", lookPath); got != want {
			t.Errorf("with %v it starts %s, want %s", onPath, got, want)
		}
		if got := windowsName("node", lookPath); got != "node" {
			t.Errorf("node became %s", got)
		}
	}
}
