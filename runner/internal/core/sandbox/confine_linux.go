package sandbox

import (
	"fmt"
	"os/exec"
	"runtime"

	"golang.org/x/sys/unix"
)

// confine calls start on a thread that is bound by the rules, which a child inherits.
func confine(_ *exec.Cmd, r rules, start func() error) error {
	done := make(chan error)
	go onDroppedThread(func() {
		if err := restrictThread(r); err != nil {
			done <- fmt.Errorf("cannot confine it: %w", err)
			return
		}
		done <- start()
	})
	return <-done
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

func restrictThread(r rules) error {
	abi, err := landlockABI()
	if err != nil {
		return err
	}
	// Until the thread has ended, Landlock takes it for one of the child's own. This keeps its memory closed.
	if err := unix.Prctl(unix.PR_SET_DUMPABLE, 0, 0, 0, 0); err != nil {
		return fmt.Errorf("closing the runner's memory: %w", err)
	}
	if err := dropPrivileges(); err != nil {
		return fmt.Errorf("dropping privileges: %w", err)
	}
	if err := restrictFiles(r, abi); err != nil {
		return fmt.Errorf("applying Landlock: %w", err)
	}
	if err := restrictCalls(r, abi); err != nil {
		return fmt.Errorf("applying seccomp: %w", err)
	}
	return nil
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
