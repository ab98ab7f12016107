//go:build !purego

package layers

import "golang.org/x/sys/cpu"

func countHits(block []row, groups []uint16, shared, own int) int {
	if cpu.X86.HasAVX2 {
		return countHitsAVX2(block, groups, shared, own)
	}
	return countHitsGo(block, groups, shared, own)
}

//go:noescape
func countHitsAVX2(block []row, groups []uint16, shared, own int) int
