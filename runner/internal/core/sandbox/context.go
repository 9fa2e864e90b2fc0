package sandbox

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"os/signal"

	"example.com/puzzlerunner/runner/internal/base/tool"
)

// Within returns a context in which [tool.Start] confines every process by a policy.
func Within(ctx context.Context, p Policy) context.Context { return tool.Confined(ctx, confinement(p)) }

type confinement Policy

func (c confinement) Start(cmd *exec.Cmd) error { return Start(cmd, new(Policy(c))) }

// relayFlag asks this executable to run a command by a policy. Both follow it.
const relayFlag = "--puzzlerunner-confine"

func (c confinement) Command() []string {
	self, _ := os.Executable()   // without it, the wrapper fails and says so
	policy, _ := json.Marshal(c) // it holds only text and flags
	return []string{self, relayFlag, string(policy)}
}

// RelayIfAsked runs a confined command and exits as that does, if a wrapper has started this process to do so.
func RelayIfAsked() {
	if len(os.Args) < 4 || os.Args[1] != relayFlag {
		return
	}
	code, err := relay(os.Args[2], exec.Command(os.Args[3], os.Args[4:]...))
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
	os.Exit(code)
}

// relay leaves the command all the files that this process was given, a worker's pipes among them.
func relay(policy string, cmd *exec.Cmd) (code int, err error) {
	var p Policy
	if err := json.Unmarshal([]byte(policy), &p); err != nil {
		return 1, err
	}
	interrupts := make(chan os.Signal, 1)
	signal.Notify(interrupts, os.Interrupt)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	if err := Start(cmd, &p); err != nil {
		return 1, err
	}
	go func() { _ = cmd.Process.Signal(<-interrupts) }() // it may have ended
	_ = cmd.Wait()                                       // the status stays in ProcessState
	return cmd.ProcessState.ExitCode(), nil
}
