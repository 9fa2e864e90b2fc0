package gobuild

// Source is the package that declares a solver.
type Source struct {
	Dir    string
	Digest string // of its Go files, and those of all that it imports from the module
}

// Sources returns the source of each solver that the tree is thought to declare, by "part/solver".
func (t *Tree) Sources() map[string]Source {
	sources := map[string]Source{}
	for _, p := range t.withMain(t.Puzzles) {
		declared, _ := t.Declared(p)
		source := Source{Dir: p.Dir, Digest: t.sourceKey(p)}
		for _, solver := range declared.Solvers {
			sources[solver.Part+"/"+solver.Name] = source
		}
	}
	return sources
}
