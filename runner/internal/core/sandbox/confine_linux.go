//go:build amd64 || arm64

package sandbox

import (
	"errors"
	"fmt"
	"os/exec"
	"runtime"
	"sync"

	"golang.org/x/sys/unix"
)

// confine calls start on a thread that is bound by the rules, which a child inherits.
func confine(cmd *exec.Cmd, r rules, start func() error) error {
	var started sync.WaitGroup
	started.Add(1)
	defer started.Done()
	first := func() int {
		if started.Wait(); cmd.Process == nil {
			return 0
		}
		return cmd.Process.Pid
	}
	return withFileLimit(func() error { return onConfinedThread(r, first, start) })
}

func onConfinedThread(r rules, first func() int, f func() error) error {
	done := make(chan error, 1)
	go onDroppedThread(func() {
		listener, err := restrictThread(r)
		if err != nil {
			done <- fmt.Errorf("cannot confine a process: %w", err)
			return
		}
		b := &broker{listener: listener, write: r.write, first: first, shared: sharedMemory{}}
		ready := make(chan struct{})
		go b.serve(ready)
		<-ready
		done <- f()
	})
	return <-done
}

// checkNetwork tries to make a socket as a confined process would.
func checkNetwork() error {
	return onConfinedThread(rules{}, func() int { return 0 }, func() error {
		socket, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM|unix.SOCK_CLOEXEC, 0)
		if err != nil {
			return nil //nolint:nilerr // the refusal is the proof
		}
		return errors.Join(errors.New("a confined process could still use the network"), unix.Close(socket))
	})
}

// onDroppedThread calls f on a thread that ends with the calling goroutine.
func onDroppedThread(f func()) {
	runtime.LockOSThread()
	if unix.Gettid() != unix.Getpid() {
		f()
		return
	}
	// The main thread never ends, and stands for the whole process. While it is held, f gets another.
	defer runtime.UnlockOSThread()
	moved := make(chan struct{})
	go onDroppedThread(func() {
		close(moved)
		f()
	})
	<-moved
}

// restrictThread binds this thread for good, and returns the descriptor for its broker.
func restrictThread(r rules) (listener int, err error) {
	abi, err := landlockABI()
	if err != nil {
		return 0, err
	}
	// Until the thread has ended, Landlock takes it for one of the child's own. This keeps its memory closed.
	if err := unix.Prctl(unix.PR_SET_DUMPABLE, 0, 0, 0, 0); err != nil {
		return 0, fmt.Errorf("closing the runner's memory: %w", err)
	}
	if err := dropPrivileges(); err != nil {
		return 0, fmt.Errorf("dropping privileges: %w", err)
	}
	if err := restrictFiles(r, abi); err != nil {
		return 0, fmt.Errorf("applying Landlock: %w", err)
	}
	if listener, err = restrictCalls(callRules(r, abi)); err != nil {
		return 0, fmt.Errorf("applying seccomp: %w", err)
	}
	return listener, nil
}

// dropPrivileges leaves root only its way past the modes of files, which Landlock still bounds.
func dropPrivileges() error {
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return err
	}
	header := unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}
	var sets [2]unix.CapUserData
	if err := unix.Capget(&header, &sets[0]); err != nil {
		return err
	}
	kept := sets[0].Permitted & (1 << unix.CAP_DAC_OVERRIDE)
	sets = [2]unix.CapUserData{{Effective: kept, Permitted: kept}}
	return unix.Capset(&header, &sets[0])
}
