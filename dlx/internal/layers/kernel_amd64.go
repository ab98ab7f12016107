//go:build !purego

package layers

import "golang.org/x/sys/cpu"

func countHits(block []row, cells []uint32, length int) int {
	if cpu.X86.HasAVX2 {
		return countHitsAVX2(block, cells, length)
	}
	return countHitsGo(block, cells, length)
}

//go:noescape
func countHitsAVX2(block []row, cells []uint32, length int) int
