package matrix

import (
	"cmp"
	"slices"
)

// An Order compares solutions: at the first primary item that two cover differently, the
// one that holds the lowest differing option comes first.
//
// It ranks the options by their first primary item and then by their number. Of the options
// that only one of two solutions holds, the one of lowest rank decides.
type Order struct{ rank, option []int32 }

// NewOrder returns the order of the solutions of a matrix that came from Apply.
func (m *Matrix) NewOrder() Order {
	o := Order{rank: slices.Repeat([]int32{-1}, m.Options())}
	for item := range int32(m.Primary()) {
		for _, option := range m.Column(item) {
			if o.rank[option] < 0 {
				o.rank[option], o.option = int32(len(o.option)), append(o.option, option)
			}
		}
	}
	return o
}

// Key overwrites a solution with its key for CompareKeys, and returns it.
func (o Order) Key(options []int32) []int32 {
	for k, option := range options {
		options[k] = o.rank[option]
	}
	slices.Sort(options)
	return options
}

// CompareKeys is negative if a's solution comes before b's.
func CompareKeys(a, b []int32) int {
	both := min(len(a), len(b))
	return cmp.Or(slices.Compare(a[:both], b[:both]), len(b)-len(a))
}

// Sort sorts solutions. It also permutes the options within each.
func (o Order) Sort(solutions [][]int32) {
	for _, options := range solutions {
		o.Key(options)
	}
	slices.SortFunc(solutions, CompareKeys)
	for _, key := range solutions {
		for k, rank := range key {
			key[k] = o.option[rank]
		}
	}
}
