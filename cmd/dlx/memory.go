package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

// collectSoon ends what deferCollection begins.
var collectSoon runtime.Cleanup

// deferCollection lets the heap grow to 16 MB before the first garbage collection, so that a
// short run needs none.
func deferCollection() {
	if os.Getenv("GOGC") == "" {
		collectSoon = runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, debug.SetGCPercent(400))
	}
}

// usableMemory lowers --memory to half of what GOMEMLIMIT or a cap on the address space leaves.
func usableMemory(bytes int64) int64 { return max(1, min(bytes, debug.SetMemoryLimit(-1)/2)) }
