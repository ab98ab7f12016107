package symmetry

import (
	"math/bits"
	"slices"
)

// A class stands for the sets of options of one orbit that symmetries map to each other.
type class struct {
	options []int32 // one of the sets
	size    int64
}

// mostSets bounds the compatible sets of an orbit.
const mostSets = 1024

// classes returns the classes of the non-empty sets of an orbit's options that
// can be in one solution, or nil if there are too many sets. The orbit is in
// ascending order.
func (c *cutter) classes(g *group, orbit []int32) []class {
	if c.excludeEachOther(orbit) {
		return []class{{orbit[:1], int64(len(orbit))}}
	}
	if len(orbit) > 64 {
		return nil
	}
	sets := c.compatibleSets(orbit)
	if sets == nil {
		return nil
	}
	moves := make([][64]uint8, len(g.generators))
	for k, generator := range g.generators {
		for from, option := range orbit {
			to, _ := slices.BinarySearch(orbit, generator[option])
			moves[k][from] = uint8(to)
		}
	}
	c.work.Spend(40 * (len(sets) + len(orbit)) * len(moves))
	var classes []class
	var members []uint64
	seen := make([]bool, len(sets))
	for first, set := range sets {
		if seen[first] {
			continue
		}
		seen[first], members = true, append(members[:0], set)
		for next := 0; next < len(members); next++ {
			for k := range moves {
				image := permute(members[next], &moves[k])
				if at, _ := slices.BinarySearch(sets, image); !seen[at] {
					seen[at], members = true, append(members, image)
				}
			}
		}
		classes = append(classes, class{pick(make([]int32, 0, bits.OnesCount64(set)), orbit, set), int64(len(members))})
	}
	return classes
}

func permute(set uint64, move *[64]uint8) (image uint64) {
	for ; set != 0; set &= set - 1 {
		image |= 1 << move[bits.TrailingZeros64(set)]
	}
	return image
}

func pick(options, orbit []int32, set uint64) []int32 {
	for ; set != 0; set &= set - 1 {
		options = append(options, orbit[bits.TrailingZeros64(set)])
	}
	return options
}

// excludeEachOther reports whether the options share a primary item that takes only one.
func (c *cutter) excludeEachOther(options []int32) bool {
	m := c.m
	return slices.ContainsFunc(m.Row(options[0]), func(item int32) bool {
		return int(item) < m.Primary() && m.Bounds[item].Upper == 1 &&
			!slices.ContainsFunc(options, func(option int32) bool {
				c.work.Spend(len(m.Row(option)))
				return !slices.Contains(m.Row(option), item)
			})
	})
}

// compatibleSets returns the sets as masks in ascending order, or nil if there are too many.
// The next call overwrites them.
func (c *cutter) compatibleSets(orbit []int32) []uint64 {
	c.sets = append(c.sets[:0], 0)
	var room [64]int32
	for k, option := range orbit {
		var clashing uint64
		for j, other := range orbit[:k] {
			if !c.fit(other, option) {
				clashing |= 1 << j
			}
		}
		c.work.Spend(2 * len(c.sets))
		for _, set := range c.sets { // only those that were there before this option
			// Options that fit in pairs fit together, unless an item takes several.
			if set&clashing == 0 && (!c.bounded || c.fit(append(pick(room[:0], orbit, set), option)...)) {
				c.sets = append(c.sets, set|1<<k)
			}
		}
		if len(c.sets) > mostSets || c.work.Left() < 0 {
			return nil
		}
	}
	return c.sets[1:]
}

// fit reports whether options break no upper bound and agree on every color.
func (c *cutter) fit(options ...int32) bool {
	m, fits := c.m, true
	for _, option := range options {
		c.work.Spend(10 + 3*len(m.Row(option)))
		for entry := m.Start[option]; entry < m.Start[option+1]; entry++ {
			item, color := m.Item[entry], m.ColorAt(entry)
			if int(item) < m.Primary() {
				fits = fits && c.uses[item] < m.Bounds[item].Upper
			} else if c.uses[item] > 0 {
				fits = fits && color != 0 && color == c.color[item]
			}
			c.uses[item]++
			c.color[item] = color
		}
	}
	for _, option := range options {
		for _, item := range m.Row(option) {
			c.uses[item] = 0
		}
	}
	return fits
}
