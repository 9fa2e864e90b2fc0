package gobuild

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

// The build tags that package cli obeys.
const (
	workerTag   = "puzzlerunner_worker"
	profilerTag = "puzzlerunner_profiler"
	counterTag  = "puzzlerunner_counter"
)

// flags returns the go command's flags, which keep what GOFLAGS says for the same ones.
func (j *job) flags() []string {
	g := j.project.index.Go
	tags := append(g.Tags(), workerTag)
	if j.Profiler {
		tags = append(tags, profilerTag)
	}
	if j.Counter {
		tags = append(tags, counterTag)
	}
	linker := g.Flag("ldflags") + " -s -w" // leaving out what only a debugger needs halves the time to link
	if j.Layout != 0 {
		linker += fmt.Sprint(" -randlayout=", j.Layout)
	}
	flags := []string{"-tags=" + strings.Join(tags, ","), "-ldflags=" + strings.TrimSpace(linker)}
	if j.Race {
		flags = append(flags, "-race")
	}
	return flags
}

// countedLibrary is the part of the standard library that a solver could leave its work to, with
// the packages under each. It has nothing that writes the counters out, as that would count too.
var countedLibrary = []string{
	"bytes", "compress", "container", "crypto/md5", "crypto/sha1", "encoding/csv", "encoding/hex", "encoding/json",
	"fmt", "hash/adler32", "hash/crc32", "index", "maps", "math/big", "regexp", "slices", "sort", "strconv", "strings",
	"text",
}

// withCounters adds the flags that count steps in all the code that a solver may spend them in.
func (j *job) withCounters(ctx context.Context, main string, flags []string) ([]string, error) {
	listed, err := j.list(ctx, main, flags)
	if err != nil {
		return nil, err
	}
	j.graph = newGraph(listed)
	var counted []string
	for _, p := range listed {
		if j.counts(p) {
			counted = append(counted, p.ImportPath)
		}
	}
	return append(flags, "-cover", "-covermode=atomic", "-coverpkg="+strings.Join(counted, ",")), nil
}

// counts reports whether a package's steps are to be counted.
func (j *job) counts(p listedPackage) bool {
	isUnder := func(root string) bool { return p.ImportPath == root || strings.HasPrefix(p.ImportPath, root+"/") }
	switch {
	case p.Standard:
		return slices.ContainsFunc(countedLibrary, isUnder)
	case p.Name != "main" && (isUnder(Framework()) || isUnder("golang.org/x/sys")):
		return false
	case p.ImportPath == j.project.Tree.importList().ImportPath:
		return !j.replacesList()
	}
	return true
}
