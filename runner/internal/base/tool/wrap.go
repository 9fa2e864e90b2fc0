package tool

import (
	"context"
	"os/exec"
	"slices"
)

// A Confinement keeps the processes that it starts from some of what the user can do.
type Confinement interface {
	// Start starts a command, confined.
	Start(*exec.Cmd) error
	// Command returns a command that does the same for its last arguments.
	Command() []string
}

type (
	wrapperKey     struct{}
	confinementKey struct{}
)

// Through returns a context whose processes are started as the last arguments of a command.
func Through(ctx context.Context, command []string) context.Context {
	return context.WithValue(ctx, wrapperKey{}, command)
}

// Confined returns a context whose processes are confined.
func Confined(ctx context.Context, c Confinement) context.Context {
	return context.WithValue(ctx, confinementKey{}, c)
}

// Start starts a command as its context says. A wrapper stands outside the confinement, which would stop most.
func Start(ctx context.Context, cmd *exec.Cmd) error {
	words, _ := ctx.Value(wrapperKey{}).([]string)
	confinement, isConfined := ctx.Value(confinementKey{}).(Confinement)
	switch {
	case len(words) == 0 && isConfined:
		return confinement.Start(cmd)
	case len(words) == 0:
		return cmd.Start()
	case isConfined:
		words = slices.Concat(words, confinement.Command())
	}
	wrapped := exec.Command(words[0], slices.Concat(words[1:], cmd.Args)...)
	cmd.Path, cmd.Args, cmd.Err = wrapped.Path, wrapped.Args, wrapped.Err
	return cmd.Start()
}
