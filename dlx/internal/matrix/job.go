package matrix

import "math/big"

// A Job is a part of a search: the solutions that hold every option of Chosen
// and none of RuledOut. Jobs may share their slices, so nobody writes to them.
//
// The engines take only sound jobs: Chosen can be part of a solution as far as
// upper bounds and colors go, and repeats no option of its own or of RuledOut.
// Apply takes any job.
type Job struct {
	Chosen   []int32
	RuledOut []int32
	Weight   *big.Int // what each solution counts for; nil means 1
}

// A Rule says which item to branch on.
type Rule uint8

const (
	// Fewest takes the item with the fewest options left.
	Fewest Rule = iota
	// Weighted divides that number by how often the item has run out of options.
	Weighted
	// First takes the first open item, after any that leaves no choice.
	First
)
