name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-go@v7
        with:
          go-version: 1.26.x # go.mod would give the first patch, without its fixes
      - run: .ci/run
        env:
          BROWSER_PATH: google-chrome # this image's chromium cannot start its sandbox

  readme:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-go@v7
        with:
          go-version: 1.26.x
      - run: go run ./runner
      - run: go test ./...
        env:
          GOFLAGS: -timeout=40m # the scripts start thousands of processes, which is slow on these systems
