package symmetry

import "slices"

// A group is some symmetries of a matrix, and all their products.
type group struct {
	generators [][]int32 // each maps vertices to vertices
	orbits     orbits
	// order is the number of symmetries if the search for them was finished, or
	// hugeOrder if that is less. It guides choices; no count rests on it.
	order int64

	// members lists the options by orbit, and first has where each root's begin. Both are made on first use.
	members, first []int32
}

const hugeOrder = 1 << 30

// bonusShare divides Budget.Search, to give the work that a first symmetry earns.
const bonusShare = 8

// orbits is a union-find forest whose roots are the lowest vertices of their trees.
type orbits []int32

func (o orbits) root(v int32) int32 {
	for o[v] != v {
		o[v] = o[o[v]]
		v = o[v]
	}
	return v
}

func (g *group) add(generator []int32) {
	g.generators = append(g.generators, generator)
	for v, w := range generator {
		a, b := g.orbits.root(int32(v)), g.orbits.root(w)
		g.orbits[max(a, b)] = min(a, b)
	}
}

// orbitOf returns the orbit of a root, in ascending order. The options are the first vertices.
func (g *group) orbitOf(root int32, options int) []int32 {
	if g.members == nil {
		g.members, g.first = make([]int32, options), make([]int32, options+1)
		for option := range int32(options) {
			g.first[g.orbits.root(option)]++
		}
		for k := range options {
			g.first[k+1] += g.first[k]
		}
		for option := int32(options) - 1; option >= 0; option-- {
			first := &g.first[g.orbits.root(option)]
			*first--
			g.members[*first] = option
		}
	}
	return slices.Clip(g.members[g.first[root]:g.first[root+1]])
}

// A finder looks for symmetries. It singles out vertices until every cell has one,
// and then tries other vertices in their stead, from the last up to the first.
// Where that leads to the same cells, the two orders may differ by a symmetry.
type finder struct {
	*partition
	path  []level
	leaf  []int32 // the order at the end of the path
	image []int32
}

type level struct {
	cell, end, vertex int32
	splits            int // before the vertex was singled out
	trace             uint64
}

// symmetries returns the symmetries that keep the cells of p, or a subgroup of them
// if the work or the memory runs out. It leaves p's cells as they were.
func (p *partition) symmetries(memory int64) *group {
	g := &group{orbits: make(orbits, p.vertices()), order: 1}
	for v := range g.orbits {
		g.orbits[v] = int32(v)
	}
	defer p.undo(len(p.splits))
	f := finder{partition: p}
	for cell := p.largestCell(); cell >= 0 && p.work.Left() >= 0; cell = p.largestCell() {
		l := level{cell: cell, end: p.end[cell], vertex: p.order[cell], splits: len(p.splits)}
		l.trace = p.single(l.vertex)
		f.path = append(f.path, l)
	}
	f.leaf, f.image = slices.Clone(p.order), make([]int32, p.vertices())
	for depth := len(f.path) - 1; depth >= 0 && p.work.Left() >= 0; depth-- {
		f.widen(g, depth, int(memory/4/int64(p.vertices())))
		if p.search > 0 && p.work.Spent() > p.search/min(g.order, mostPromised) {
			break
		}
	}
	return g
}

// widen adds the symmetries that move the vertex of one level and none above it.
func (f *finder) widen(g *group, depth, mostGenerators int) {
	l := f.path[depth]
	f.undo(l.splits)
	cell := slices.Clone(f.order[l.cell:l.end])
	tried := []int32{l.vertex}
	for _, v := range cell {
		if !f.work.Spend(4*len(tried)) || len(g.generators) >= mostGenerators {
			break
		}
		if slices.ContainsFunc(tried, func(w int32) bool { return g.orbits.root(w) == g.orbits.root(v) }) {
			continue
		}
		if f.match(depth, v) {
			g.add(slices.Clone(f.image))
			if len(g.generators) == 1 {
				f.work.Grant(f.search / bonusShare)
			}
		} else {
			tried = append(tried, v)
		}
	}
	var size int64
	for _, v := range cell {
		if g.orbits.root(v) == g.orbits.root(l.vertex) {
			size++
		}
	}
	g.order = min(g.order*size, hugeOrder)
}

// match reports whether v in place of a level's vertex leads to a symmetry, which
// it leaves in f.image.
func (f *finder) match(depth int, v int32) bool {
	defer f.undo(len(f.splits))
	if f.single(v) != f.path[depth].trace || f.work.Left() < 0 {
		return false
	}
	if depth++; depth == len(f.path) {
		for at, from := range f.leaf {
			f.image[from] = f.order[at]
		}
		return f.work.Spend(10*f.vertices()+2*len(f.adjacent)) && f.keptBy(f.image, f.count)
	}
	l := f.path[depth]
	f.work.Spend(50 + int(l.end-l.cell))
	return slices.ContainsFunc(slices.Clone(f.order[l.cell:l.end]), func(w int32) bool {
		return f.work.Left() >= 0 && f.match(depth, w)
	})
}
