package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

func pick() {
	kernel("pick", "func(picks []uint64, masks [][4]uint64, lanes *[4]uint64, exclusive bool, "+
		"columns [][2]uint64, entries []uint32, live [][4]uint64) int")
	left, flag := load(at(param("lanes"), 0)), param("exclusive")
	NEGQ(flag)
	claim := broadcast(flag)
	picks, masks, entries, live, n := base("picks"), base("masks"), base("entries"), base("live"), zero()
	_, column := span("columns", 4)
	mask := length("columns")
	IMUL3Q(U8(tallyBytes/8), mask, mask)

	finished, next := label("finished"), here("next")
	SUBQ(U8(columnBytes), column)
	SUBQ(U8(tallyBytes/8), mask)
	JB(finished)
	chosen := and(sliceAt(masks, mask), left)
	VMOVDQU(chosen, sliceAt(masks, mask))
	VPTEST(chosen, chosen)
	JZ(next)
	VPXOR(and(chosen, claim), left, left)
	high := copyOf(mask)
	SHLQ(U8(32), high)
	entry, end := entryRange(column, entries)
	repeat(entry, end, blockBytes, func() {
		for k := range 4 {
			place, hit := load32(at(entry, 4*k)), zero()
			VPTEST(sliceAt(live, place), chosen)
			SETNE(hit.As8())
			ORQ(high, place)
			MOVQ(place, indexed(picks, n, 8))
			ADDQ(hit, n)
		}
	})
	JMP(next)
	mark(finished)
	done(n)
}

func listMoves() {
	// For each set of words that are zero, the indexes of the others.
	others := GLOBL("nonzeroWords", RODATA|NOPTR)
	for zeros := range 16 {
		var indexes [4]uint32
		n := 0
		for w := range uint32(4) {
			if zeros>>w&1 == 0 {
				indexes[n] = w
				n++
			}
		}
		for k, index := range indexes {
			DATA(16*zeros+4*k, U32(index))
		}
	}
	firstLanes := GLOBL("firstLanes", RODATA|NOPTR)
	for w := range 4 {
		DATA(8*w, U64(64*w))
	}
	step := GLOBL("spreadWords", RODATA|NOPTR)
	for k := range 4 {
		DATA(4*k, U32(8))
	}

	kernel("listMoves", "func(moves []uint32, picks []uint64, masks, live [][4]uint64, options []uint32, "+
		"once bool, spreads [][8]uint64, queue []uint32) int")
	queue, queued, table := base("queue"), zero(), GP64()
	LEAQ(others, table)
	masks, live, options, spread := base("masks"), base("live"), base("options"), base("spreads")
	pick, end := span("picks", 3)
	nothing, index, offsets := zeroVector(), zeroVector(), load(firstLanes)
	spreadPicks := func(once bool) {
		each(pick, end, 8, func() {
			place := load32(at(pick, 0))
			option := load(sliceAt(live, place))
			lanes := and(sliceAt(masks, load32(at(pick, 4))), option)
			if once {
				VMOVDQU(xor(lanes, option), sliceAt(live, place))
			}
			VMOVDQU(lanes, at(spread, 0))
			VPBROADCASTD(indexed(options, place, 1), option)
			VMOVDQU(or(offsets, option), at(spread, sliceBytes))
			ADDQ(U8(2*sliceBytes), spread)

			zeros, words := GP64(), XMM()
			VPCMPEQQ(nothing, lanes, lanes)
			VMOVMSKPD(lanes, zeros.As32())
			ADDL(zeros.As32(), zeros.As32())
			VPADDD(indexed(table, zeros, 8), index.AsX(), words)
			VMOVDQU(words, indexed(queue, queued, 4))
			VPADDD(step, index.AsX(), index.AsX())
			XORL(U8(15*2), zeros.As32())
			POPCNTL(zeros.As32(), zeros.As32())
			ADDQ(zeros, queued)
		})
	}
	repeated, rounds, flag := label("repeated"), label("rounds"), param("once")
	TESTQ(flag, flag)
	JZ(repeated)
	spreadPicks(true)
	JMP(rounds)
	mark(repeated)
	spreadPicks(false)
	mark(rounds)
	listRounds(queue, queued)
}

// listRounds takes one lane off each queued word, again and again.
func listRounds(queue, queued Register) {
	moves, room, spreads, n := base("moves"), length("moves"), base("spreads"), zero()
	finished, full, round := label("finished"), label("full"), here("round")
	TESTQ(queued, queued)
	JZ(finished)
	out, size, k := GP64(), copyOf(queued), zero()
	LEAQ(indexed(moves, n, 4), out)
	ADDQ(queued, n)
	CMPQ(n, room)
	JA(full)
	XORQ(queued, queued)
	repeat(k, size, 1, func() {
		word, lanes, move := load32(indexed(queue, k, 4)), GP64(), GP64()
		MOVQ(indexed(spreads, word, 8), lanes)
		TZCNTQ(lanes, move)
		ORL(indexed(spreads, word, 8).Offset(sliceBytes), move.As32())
		MOVL(move.As32(), indexed(out, k, 4))
		BLSRQ(lanes, lanes)
		MOVQ(lanes, indexed(spreads, word, 8))
		MOVL(word.As32(), indexed(queue, queued, 4))
		CMPQ(lanes, U8(1))
		countUnless(queued)
	})
	JMP(round)
	mark(full)
	MOVQ(I32(-1), n)
	mark(finished)
	done(n)
}
