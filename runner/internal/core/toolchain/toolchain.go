// Package toolchain runs compilers for code that is not trusted: with caches of its
// own, with its libraries fetched beforehand, and with a report of what was read.
package toolchain
