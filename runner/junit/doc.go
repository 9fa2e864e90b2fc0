// Package junit writes a run as JUnit XML, for the command's flag --junit.
//
// A main package may import it, and need not. In a worker the package is empty, so that no solver is linked with it.
package junit
