package main

import (
	"fmt"
	"os"
	"runtime/debug"

	"golang.org/x/sys/unix"
)

// fitAddressSpace makes the most of a cap on the address space, as "ulimit -v" and some
// clusters set. Go's runtime does not look at it, and crashes when it is reached.
func fitAddressSpace() {
	var limit unix.Rlimit
	if unix.Getrlimit(unix.RLIMIT_AS, &limit) != nil || limit.Cur >= 1<<40 {
		return
	}
	// Unless built with CGO_ENABLED=0, a program that links package net starts its threads
	// through the C library, which reserves 64 MiB for each. Only this variable prevents that.
	if self, err := os.Executable(); err == nil && os.Getenv("MALLOC_ARENA_MAX") == "" {
		_ = os.Setenv("MALLOC_ARENA_MAX", "1")
		_ = unix.Exec(self, os.Args, os.Environ()) // if it fails, there is only less room
	}
	var pages int64
	sizes, _ := os.ReadFile("/proc/self/statm")
	if _, err := fmt.Sscan(string(sizes), &pages); err == nil {
		room := int64(limit.Cur) - pages*int64(os.Getpagesize())
		debug.SetMemoryLimit(min(max(room/4*3, 64<<20), debug.SetMemoryLimit(-1)))
	}
}
