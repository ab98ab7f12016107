// Package symmetry finds the symmetries of a matrix, and turns them into weighted
// jobs that count its solutions while visiting only some of them.
package symmetry

import (
	"context"
	"math/big"
	"slices"

	"example.com/exactcover/dlx/internal/matrix"
	"example.com/exactcover/dlx/internal/meter"
)

// A Budget bounds the making of jobs. When it ends, fewer symmetries are used.
type Budget struct {
	Work int64 // in the units of package meter
	// Search is the work that a plain search is expected to take, or 0 if that is not known.
	// Once a first symmetry is found, a share of it is added to Work. But the making of jobs
	// stops when it has taken about as long as they would.
	Search int64
	Memory int64 // in bytes
	Jobs   int   // the most that are returned
	// Spared is a number of primary items, the last ones, that are never cut at, nor mapped
	// to the others. No job then names an option that has only these.
	Spared int
}

// An Estimator returns about how many nodes a search of some jobs would visit,
// regardless of their weights.
type Estimator func([]matrix.Job) float64

// mostRivals bounds the first cuts among which an estimator chooses.
const mostRivals = 3

// Jobs returns sound jobs of a matrix that came from Apply, whose weighted counts
// add up to its count. It returns nil if it finds no symmetry worth using.
//
// If estimate is nil, the jobs depend on the matrix and the budget alone, unless
// the context ends. Otherwise it is called at most 2*mostRivals + 1 times, to
// choose among lists of jobs and the plain search, and not at all if there is no symmetry.
func Jobs(ctx context.Context, m *matrix.Matrix, budget Budget, estimate Estimator) []matrix.Job {
	return jobsWithin(meter.New(ctx, budget.Work), m, budget, estimate)
}

func jobsWithin(work *meter.Meter, m *matrix.Matrix, budget Budget, estimate Estimator) []matrix.Job {
	budget.Memory /= 2 // for the cuts and for the jobs
	most := mostRivals
	if estimate == nil {
		most = 1
	}
	rivals := cuts(m, work, budget, most)
	if len(rivals) == 0 {
		return nil
	}
	search := budget.Search
	budget.Search = 0 // for the cuts within cuts
	if estimate == nil {
		return grow(m, rivals[0], work, budget, search).jobs(true)
	}
	const clearly = 0.8 // estimates are noisy, and the lists come in the order of their promise
	var best []matrix.Job
	least := estimate([]matrix.Job{{}})
	for _, first := range rivals {
		t := grow(m, first, work, budget, search)
		lists := [][]matrix.Job{t.jobs(true), t.jobs(false)}
		for _, jobs := range slices.CompactFunc(lists, func(a, b []matrix.Job) bool { return len(a) == len(b) }) {
			if nodes := estimate(jobs); nodes < least {
				best, least = jobs, clearly*nodes
			}
		}
	}
	return best
}

// A tree is cuts within cuts. Its leaves are jobs.
type tree struct {
	m      *matrix.Matrix
	leaves []leaf
	memory int64 // left for them
}

type leaf struct {
	matrix.Job
	share share
	open  bool // it may have symmetries of its own
	// from is set if the leaf only adds one option of an item with upper bound 1 to
	// the job that it was cut from.
	from *fork
}

// A fork is a job, and the options that it leaves to the item at which it was cut.
type fork struct {
	matrix.Job
	options []int32
}

// grow makes a first cut, and then cuts the largest open leaf as long as that matters.
func grow(m *matrix.Matrix, first cut, work *meter.Meter, budget Budget, search int64) *tree {
	const negligible = 512 // times less than all leaves together
	t := &tree{m: m, memory: budget.Memory, leaves: []leaf{{Job: matrix.Job{Weight: big.NewInt(1)}, share: whole}}}
	t.replace(0, first, m, func(option int32) int32 { return option })
	for {
		largest, total := -1, share(0)
		for k, l := range t.leaves {
			total += l.share
			if l.open && (largest < 0 || l.share > t.leaves[largest].share) {
				largest = k
			}
		}
		if largest < 0 || t.leaves[largest].share < total/negligible || !work.Spend(8*len(m.Item)+4*len(t.leaves)) {
			return t
		}
		if search > 0 && float64(work.Spent()) > float64(search)*float64(total)/float64(whole)/4 {
			return t
		}
		t.leaves[largest].open = false
		rest, _ := m.Apply(t.leaves[largest].Job)
		left := budget
		left.Jobs -= len(t.leaves) - 1
		firstSpared, _ := slices.BinarySearch(rest.ItemOrigin, int32(m.Primary()-budget.Spared))
		left.Spared = rest.Primary() - firstSpared
		if found := cuts(rest.Matrix, work, left, 1); len(found) > 0 {
			t.replace(largest, found[0], rest.Matrix, func(option int32) int32 { return rest.Origin[option] })
		}
	}
}

// replace replaces a leaf by a cut of the matrix that it leaves, if memory allows.
func (t *tree) replace(index int, c cut, rest *matrix.Matrix, origin func(int32) int32) {
	parent := t.leaves[index]
	need := int64(0)
	for _, b := range c.branches {
		need += 4 * int64(len(parent.Chosen)+len(parent.RuledOut)+len(b.chosen)+len(b.ruledOut))
	}
	if need > t.memory {
		return
	}
	t.memory -= need
	extend := func(list, options []int32) []int32 {
		list = slices.Grow(slices.Clip(list), len(options))
		for _, option := range options {
			list = append(list, origin(option))
		}
		return list
	}
	column := rest.Column(c.item)
	from := &fork{parent.Job, extend(nil, column)}
	leaves := make([]leaf, len(c.branches))
	for k, b := range c.branches {
		job := matrix.Job{Chosen: extend(parent.Chosen, b.chosen), RuledOut: extend(parent.RuledOut, b.ruledOut), Weight: big.NewInt(b.weight)}
		job.Weight.Mul(job.Weight, parent.Weight)
		leaves[k] = leaf{Job: job, share: parent.share.times(b.share), open: b.symmetric}
		if _, has := slices.BinarySearch(column, b.chosen[0]); has && len(b.chosen) == 1 && len(b.ruledOut) == 0 && rest.Bounds[c.item].Upper == 1 {
			leaves[k].from = from
		}
	}
	t.leaves = slices.Replace(t.leaves, index, index+1, leaves...)
}

// jobs returns the leaves. To join them is to make one job of those that differ only
// in their option for one item, by ruling out its other options. That leaves the
// search free to branch on a better item first.
func (t *tree) jobs(join bool) []matrix.Job {
	var jobs []matrix.Job
	taken := make([]bool, len(t.leaves))
	kept := make([]bool, t.m.Options())
	for k, l := range t.leaves {
		if taken[k] {
			continue
		}
		alike := 0
		for other := k; join && l.from != nil && other < len(t.leaves); other++ {
			if o := t.leaves[other]; o.from == l.from && o.Weight.Cmp(l.Weight) == 0 {
				taken[other], kept[o.Chosen[len(o.Chosen)-1]] = true, true
				alike++
			}
		}
		if alike > 1 {
			l.Chosen, l.RuledOut = l.from.Chosen, slices.Clone(l.from.RuledOut)
			for _, option := range l.from.options {
				if !kept[option] {
					l.RuledOut = append(l.RuledOut, option)
				}
			}
		}
		if alike > 0 {
			for _, option := range l.from.options {
				kept[option] = false
			}
		}
		jobs = append(jobs, l.Job)
	}
	return jobs
}
