package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// rowVectors mirrors the size of a row in package layers.
const rowVectors = 3

// countHits is bound by its loads, so counting bits by table lookup costs nothing extra.
func countHits() {
	table := GLOBL("bitsInNibble", RODATA|NOPTR)
	DATA(0, U64(0x0302020102010100))
	DATA(8, U64(0x0403030203020201))

	kernel("countHits", "func(block [][12]uint64, cells []uint32, length int) int")
	block, size, pattern := base("block"), param("length"), GP64()
	cell, end := span("cells", 2)
	MOVQ(U64(0x0f0f0f0f0f0f0f0f), pattern)
	nibble, bitsIn, nothing, total := broadcast(pattern), YMM(), zeroVector(), zeroVector()
	VBROADCASTI128(table, bitsIn)
	each(cell, end, 0, func() {
		var hit [rowVectors]VecVirtual
		for v := range hit {
			hit[v] = zeroVector()
		}
		last := GP64()
		LEAQ(indexed(cell, size, 4), last)
		repeat(cell, last, 8, func() {
			for k := range 2 {
				row := indexed(block, load32(at(cell, 4*k)), 8)
				for v := range hit {
					VPOR(row.Offset(v*sliceBytes), hit[v], hit[v])
				}
			}
		})
		bytes := zeroVector()
		for _, low := range hit {
			high := YMM()
			VPSRLQ(U8(4), low, high)
			for _, half := range []VecVirtual{low, high} {
				VPSHUFB(and(nibble, half), bitsIn, half)
				VPADDB(half, bytes, bytes)
			}
		}
		VPSADBW(nothing, bytes, bytes)
		VPADDQ(bytes, total, total)
	})
	words, sum := AllocLocal(sliceBytes), zero()
	VMOVDQU(total, words)
	for w := range 4 {
		ADDQ(words.Offset(8*w), sum)
	}
	done(sum)
}
