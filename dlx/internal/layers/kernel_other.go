//go:build !amd64 || purego

package layers

func countHits(block []row, cells []uint32, length int) int { return countHitsGo(block, cells, length) }
