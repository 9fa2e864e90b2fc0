# Shortcuts. Each is a line or two that also works without just.

set positional-arguments

lint_version := "v2.15.0"

# List the recipes.
default:
    @{{ quote(just_executable()) }} --list --unsorted

# Run parts and check their answers.
run *args:
    go tool runner run "$@"

# Run the tests.
test *args:
    go test ./... "$@"

# Record goldens that are missing or have changed.
update:
    go test ./golden -update -v

# Race the solvers.
bench *args:
    go tool runner bench "$@"

# Rewrite the list of puzzle packages.
generate:
    go generate ./puzzles

# Vet and lint all code.
lint:
    go vet ./...
    go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@{{ lint_version }} run

# Do all that CI does.
ci:
    bash .ci/run

# Give the project a public module path, and commit and tag a version. It pushes nothing.
release module version:
    go run ./runner/internal/scaffold/publish "$@"

# Build the command for each platform, into dist/.
dist:
    #!/usr/bin/env bash
    set -euo pipefail
    for os in linux darwin windows; do
        for arch in amd64 arm64; do
            export GOOS=$os GOARCH=$arch CGO_ENABLED=0
            go build -trimpath -ldflags=-s -o "dist/runner-$os-$arch$(go env GOEXE)" ./runner
        done
    done
    cp LICENSE puzzles/wordbrain/internal/lexicon/NOTICE.md dist/
