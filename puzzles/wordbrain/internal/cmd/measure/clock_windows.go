package main

import (
	"log"
	"time"

	"golang.org/x/sys/windows"
)

// processorTime returns how long the process has run on all cores together.
func processorTime() time.Duration {
	var created, ended, kernel, user windows.Filetime
	if err := windows.GetProcessTimes(windows.CurrentProcess(), &created, &ended, &kernel, &user); err != nil {
		log.Fatal("measure: reading the processor time: ", err)
	}
	const tick = 100 * time.Nanosecond
	ticks := func(t windows.Filetime) int64 { return int64(t.HighDateTime)<<32 | int64(t.LowDateTime) }
	return time.Duration(ticks(kernel)+ticks(user)) * tick
}
