package toolchain

import "context"

// Resolve adds to a module's go.mod and go.sum what some packages and their
// tests need. It goes to the network only if the files will not do as they are.
func Resolve(ctx context.Context, dir string, patterns ...string) (err error) {
	for _, mode := range []string{"-mod=readonly", "-mod=mod"} {
		if _, err = run(ctx, dir, nil, "go", append([]string{"list", mode, "-buildvcs=false", "-deps", "-test"}, patterns...)...); err == nil {
			break
		}
	}
	return err
}
