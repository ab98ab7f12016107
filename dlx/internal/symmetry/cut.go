package symmetry

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"example.com/exactcover/dlx/internal/matrix"
	"example.com/exactcover/dlx/internal/meter"
)

// A cut divides the solutions of a matrix by the first of some orbits that they
// have options of, and by the set of those. Sets of one class have equally many
// solutions, so one branch stands for all. The orbits hold every option of an
// item that must be covered, so no solution is missed.
type cut struct {
	item     int32
	branches []branch
	score    share // the sum of the branches' shares, less what their own symmetry promises
}

type branch struct {
	chosen, ruledOut []int32
	weight           int64
	share            share
	symmetric        bool // some symmetry keeps it
}

// A cutter finds the cuts of one matrix.
type cutter struct {
	*partition
	budget      Budget
	exponent    int     // see shareOf
	uses, color []int32 // by item; uses is 0 between calls
	marks       []int32 // by option
	stamp       int32
	orbits      orbits   // of the whole group
	conflicts   []int32  // by root of those orbits; 0 until it is needed
	bounded     bool     // some primary item is not covered just once
	branches    []branch // of the last cut
	sets        []uint64 // of the last orbit
}

// cuts returns at most so many cuts of m that save something, the most promising first.
func cuts(m *matrix.Matrix, work *meter.Meter, budget Budget, most int) []cut {
	const bytesPerEntry, bytesPerVertex = 24, 128
	vertices := m.Options() + m.Items
	if m.Color != nil {
		vertices += len(m.Item) / 2
	}
	budget.Memory -= bytesPerEntry*int64(len(m.Item)) + bytesPerVertex*int64(vertices)
	if budget.Memory < 0 || !work.Spend(5000+20*len(m.Item)+40*(m.Options()+m.Items)) {
		return nil
	}
	budget.Memory /= 4 // for each of two groups, a cut in the making, and those that are kept

	c := &cutter{partition: newPartition(newGraph(m, budget.Spared), work), budget: budget}
	c.search = budget.Search
	g := c.find()
	if len(g.generators) == 0 {
		return nil
	}
	c.search = 0
	c.uses, c.color, c.marks = make([]int32, m.Items), make([]int32, m.Items), make([]int32, m.Options())
	c.orbits, c.conflicts, c.bounded = g.orbits, make([]int32, m.Options()), m.Bounded()
	return c.bestCuts(g, most)
}

// bestCuts tries the items with few options. Where the whole group leaves too many
// sets, it tries the symmetries that fix the item.
func (c *cutter) bestCuts(g *group, most int) []cut {
	const mostItems, mostFixed = 32, 2
	items := c.candidates(g)
	if len(items) == 0 {
		return nil
	}
	c.calibrate(c.branchingItem())
	var found []cut
	fixed, mostOptions := 0, c.m.Options()
	for _, item := range items[:min(len(items), mostItems)] {
		options := len(c.m.Column(item))
		if options > mostOptions || c.work.Left() < 0 {
			break
		}
		toBeat := share(math.MaxUint64)
		if len(found) == most {
			toBeat = found[most-1].score
		}
		next, ok := c.cut(g, item, toBeat)
		if !ok && fixed < mostFixed && options > 1 {
			fixed++
			next, ok = c.cut(c.stabilizer(item), item, toBeat)
		}
		if ok && next.score < toBeat && slices.ContainsFunc(next.branches, func(b branch) bool { return b.weight > 1 }) {
			rank := sort.Search(len(found), func(k int) bool { return found[k].score > next.score })
			next.branches = slices.Clone(next.branches)
			found = slices.Insert(found[:min(len(found), most-1)], rank, next)
			// Shares flatter an item with far more options than a search would branch on.
			mostOptions = min(mostOptions, 3*options+8)
		}
	}
	return found
}

// candidates returns one item of each orbit that must be covered and has an option
// that moves, those with the fewest options first.
func (c *cutter) candidates(g *group) []int32 {
	moves := make([]bool, c.m.Options())
	for option := range int32(len(moves)) {
		if root := g.orbits.root(option); root != option {
			moves[option], moves[root] = true, true
		}
	}
	var items []int32
	for item := range int32(c.m.Primary() - c.budget.Spared) {
		if v := c.vertexOf(item); g.orbits.root(v) == v && c.m.Bounds[item].Lower > 0 &&
			slices.ContainsFunc(c.m.Column(item), func(option int32) bool { return moves[option] }) {
			items = append(items, item)
		}
	}
	slices.SortStableFunc(items, func(a, b int32) int { return len(c.m.Column(a)) - len(c.m.Column(b)) })
	return items
}

// branchingItem returns an item that must be covered, with the fewest options above one.
func (c *cutter) branchingItem() (best int32) {
	fewest := c.m.Options() + 1
	for item, b := range c.m.Bounds {
		if options := len(c.m.Column(int32(item))); b.Lower > 0 && options > 1 && options < fewest {
			best, fewest = int32(item), options
		}
	}
	return best
}

// stabilizer returns the symmetries that fix an item.
func (c *cutter) stabilizer(item int32) *group {
	defer c.undo(len(c.splits))
	c.single(c.vertexOf(item))
	return c.find()
}

// find returns the symmetries that keep the cells. It leaves some of the work for
// cutting, without which a subgroup would be of no use.
func (c *cutter) find() *group {
	all := c.work
	c.work = all.Part(all.Left() / 4 * 3)
	g := c.symmetries(c.budget.Memory)
	if len(g.generators) > 0 {
		all.Grant(c.search / (bonusShare - 2))
	}
	all.Absorb(c.work)
	c.work = all
	return g
}

// cut returns the cut at an item, unless it has too many branches or the budget ends.
// It is left unfinished once its score reaches toBeat. The next call overwrites its branches.
func (c *cutter) cut(g *group, item int32, toBeat share) (result cut, ok bool) {
	result.item, result.branches = item, c.branches[:0]
	var passed []int32
	memory := c.budget.Memory / mostRivals
	orbits := c.orbitsAt(g, item)
	if c.work.Left() < 0 {
		return cut{}, false // some orbits may be missing
	}
	for _, orbit := range orbits {
		if result.score >= toBeat {
			break
		}
		classes := c.classes(g, orbit)
		if classes == nil || len(result.branches)+len(classes) > c.budget.Jobs {
			return cut{}, false
		}
		passed = append(passed, orbit...)
		for _, class := range classes {
			b := c.branch(class, passed)
			b.symmetric = class.size < g.order
			if memory -= 4 * int64(cap(b.ruledOut)); memory < 0 || c.work.Left() < 0 {
				return cut{}, false
			}
			result.branches = append(result.branches, b)
			result.score += b.share / share(min(max(g.order/class.size, 1), mostPromised))
		}
	}
	c.branches = result.branches
	return result, true
}

// mostPromised bounds the gain that is expected of a branch's own symmetry.
const mostPromised = 16

// branch chooses a class's set and rules out the rest of passed. It does not name
// options that are lost anyway, since jobs that rule out nothing are cheaper.
func (c *cutter) branch(class class, passed []int32) branch {
	b := branch{chosen: class.options, weight: class.size}
	lost := c.markConflicts(class.options)
	for _, option := range passed {
		if c.marks[option] != c.stamp {
			b.ruledOut = append(b.ruledOut, option)
		}
	}
	c.work.Spend(200 + 3*len(passed))
	b.share = c.shareOf(c.m.Options()-lost-len(b.ruledOut), c.exponent)
	return b
}

// orbitsAt returns the orbits that have an option of the item. Large ones come first,
// since they carry the highest weights and ruling them out helps the later branches most.
func (c *cutter) orbitsAt(g *group, item int32) [][]int32 {
	type orbit struct {
		options   []int32
		conflicts int
	}
	c.work.Spend(5 * c.m.Options())
	all, met := make([]orbit, 0, len(c.m.Column(item))), make([]bool, c.m.Options())
	for _, option := range c.m.Column(item) {
		if root := g.orbits.root(option); !met[root] && c.work.Left() >= 0 {
			all, met[root] = append(all, orbit{g.orbitOf(root, c.m.Options()), c.conflictsOf(root)}), true
		}
	}
	slices.SortStableFunc(all, func(a, b orbit) int {
		return cmp.Or(len(b.options)-len(a.options), b.conflicts-a.conflicts)
	})
	orbits := make([][]int32, len(all))
	for k, o := range all {
		orbits[k] = o.options
	}
	return orbits
}
