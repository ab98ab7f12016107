package distinct

import (
	"cmp"
	"slices"

	"example.com/exactcover/dlx/internal/matrix"
)

// An Order compares solutions: at the first primary item that two cover differently,
// the one that holds the lowest differing option comes first. It is for one goroutine.
type Order struct {
	// ranks orders the options by their first primary item and then by their number.
	// Of those that only one solution holds, the lowest in rank decides.
	ranks []int64
	a, b  []int64
}

// NewOrder returns the order of the solutions of a matrix that came from Apply.
func NewOrder(m *matrix.Matrix) *Order {
	o := &Order{ranks: make([]int64, m.Options())}
	for option := range int32(m.Options()) {
		o.ranks[option] = int64(slices.Min(m.Row(option)))<<32 | int64(option)
	}
	return o
}

// Compare is negative if a comes before b. Their options may be in any order.
func (o *Order) Compare(a, b []int32) int {
	o.a, o.b = o.ranked(o.a, a), o.ranked(o.b, b)
	both := min(len(a), len(b))
	return cmp.Or(slices.Compare(o.a[:both], o.b[:both]), len(b)-len(a))
}

func (o *Order) ranked(ranks []int64, options []int32) []int64 {
	ranks = ranks[:0]
	for _, option := range options {
		ranks = append(ranks, o.ranks[option])
	}
	slices.Sort(ranks)
	return ranks
}

// Keeper returns a function that tells whether a solution is the first of its class.
// The function is for one goroutine.
func (g *Group) Keeper() func(options []int32) bool {
	order := NewOrder(g.m)
	var image []int32
	return func(options []int32) bool {
		for _, element := range g.elements[1:] {
			image = image[:0]
			for _, option := range options {
				image = append(image, element[option])
			}
			if order.Compare(image, options) < 0 {
				return false
			}
		}
		return true
	}
}
