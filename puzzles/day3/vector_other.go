//go:build !amd64 || purego

package day3

var halvesKernels, groupsKernels = cascade{halvesPortable}, cascade{groupsPortable}
