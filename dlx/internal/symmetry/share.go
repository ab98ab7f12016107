package symmetry

import (
	"math/bits"
	"sort"
)

// A share is an estimate of a job's part of a search, in fixed point. It guides
// choices; no count rests on it.
type share uint64

const (
	shareBits       = 40
	whole     share = 1 << shareBits
)

func (a share) times(b share) share {
	high, low := bits.Mul64(uint64(a), uint64(b))
	return share(high<<(64-shareBits) | low>>shareBits)
}

// shareOf models the size of a search as a power of the number of options left.
func (c *cutter) shareOf(left, exponent int) share {
	result, base := whole, share(left)<<32/share(c.m.Options())<<(shareBits-32)
	for ; exponent > 0; exponent >>= 1 {
		if exponent&1 != 0 {
			result = result.times(base)
		}
		base = base.times(base)
	}
	return result
}

// calibrate sets the exponent at which the shares of the options of an item, one
// that a search might branch on, add up to the whole.
func (c *cutter) calibrate(item int32) {
	const mostExponent = 1 << 12
	var left []int
	for k, option := range c.m.Column(item) {
		n := c.m.Options() - c.conflictsOf(option)
		if c.m.Bounds[item].Upper > 1 {
			n = max(n-k, 0) // the earlier ones are ruled out
		}
		left = append(left, n)
	}
	c.work.Spend(600 * len(left))
	c.exponent = 1 + sort.Search(mostExponent, func(exponent int) bool {
		var sum share
		for _, n := range left {
			if sum += c.shareOf(n, exponent+1); sum > whole {
				return false
			}
		}
		return true
	})
}

// conflictsOf returns what markConflicts would for one option. That is the same for a whole orbit.
func (c *cutter) conflictsOf(option int32) int {
	root := c.orbits.root(option)
	if c.conflicts[root] == 0 {
		c.conflicts[root] = int32(c.markConflicts([]int32{root}))
	}
	return int(c.conflicts[root])
}

// markConflicts marks some options that fit together, and all that no longer fit
// once those are chosen. It returns their number. Earlier marks lapse.
func (c *cutter) markConflicts(chosen []int32) (marked int) {
	m := c.m
	c.stamp++
	marks, stamp := c.marks, c.stamp
	mark := func(vertices []int32) {
		c.work.Spend(4 + 2*len(vertices))
		for _, v := range vertices {
			if uint(v) < uint(len(marks)) { // it is an option
				if marks[v] != stamp {
					marked++
				}
				marks[v] = stamp
			}
		}
	}
	mark(chosen)
	for _, option := range chosen {
		for _, v := range c.neighbors(option) {
			switch c.labels[v].role {
			case aPrimary:
				item := v - c.vertexOf(0)
				if c.uses[item]++; c.uses[item] == m.Bounds[item].Upper {
					mark(m.Column(item))
				}
			case aSecondary:
				mark(m.Column(v - c.vertexOf(0)))
			default:
				// A color's last neighbor is its item, whose neighbors are the options
				// that give it no color, and its colors.
				item := c.neighbors(v)[len(c.neighbors(v))-1]
				mark(c.neighbors(item))
				for _, other := range c.neighbors(item) {
					if other != v && c.labels[other].role == aColor {
						mark(c.neighbors(other))
					}
				}
			}
		}
	}
	for _, option := range chosen {
		for _, item := range m.Row(option) {
			c.uses[item] = 0
		}
	}
	return marked
}
