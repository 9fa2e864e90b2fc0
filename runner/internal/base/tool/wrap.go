package tool

import (
	"context"
	"slices"
)

type key struct{}

// Through returns a context whose processes are started as the last arguments of a command.
func Through(ctx context.Context, command []string) context.Context {
	return context.WithValue(ctx, key{}, command)
}

// Command returns the program and arguments that start another in a context.
func Command(ctx context.Context, name string, args ...string) (string, []string) {
	wrapper, _ := ctx.Value(key{}).([]string)
	words := slices.Concat(wrapper, []string{name}, args)
	return words[0], words[1:]
}
