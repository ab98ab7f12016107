package dlx

import (
	"context"
	"errors"
	"math"
	"math/big"
	"slices"

	"example.com/exactcover/dlx/internal/distinct"
)

// Distinct makes [Problem.Count], [Problem.Solutions] and [Problem.Samples] take
// solutions that a symmetry maps to each other as one. The one that stands for
// its class is the first in the order of [Ordered].
//
// A symmetry gives, at the index of each option, the index of its image. It is an
// error unless it also maps items to items of the same kind and bounds, and equal
// colors to equal colors. Products of the symmetries count as well, up to 100,000
// in all, but only those that keep the set of forced options and the set of
// forbidden ones.
func Distinct(symmetries ...[]int) Setting {
	copies := make([][]int, len(symmetries))
	for k, symmetry := range symmetries {
		copies[k] = slices.Clone(symmetry)
	}
	return set(func(s *settings) { s.symmetries = copies })
}

// group returns the symmetries of q.rest that Distinct asks for. It is nil if
// there are none but the identity, or if the clues clash.
func (q *query) group(ctx context.Context) (*distinct.Group, error) {
	if len(q.symmetries) == 0 {
		return nil, nil
	}
	g, err := distinct.NewGroup(ctx, q.p.m, q.symmetries, q.memory)
	if err == nil && !q.clash {
		g, err = g.Within(ctx, q.clues, q.rest)
	}
	switch {
	case ctx.Err() != nil:
		return nil, stopped(ctx, new(big.Int))
	case err != nil || q.clash || g.Order() == 1:
		return nil, err
	}
	return g, nil
}

// keeper returns a function that tells whether a solution of q.rest stands for its
// class. Without Distinct, all do. The function is for one goroutine.
func (q *query) keeper(ctx context.Context) (keep func(options []int32) bool, err error) {
	g, err := q.group(ctx)
	if g == nil {
		return func([]int32) bool { return true }, err
	}
	return g.Keeper(), nil
}

// terms returns matrices whose counts, each taken so many times, add up to the
// answer of Count times divisor. They depend only on the problem, the clues and
// Distinct. The first is q.rest, taken once; there is none if the clues clash.
func (q *query) terms(ctx context.Context) (terms []distinct.Term, divisor int64, err error) {
	g, err := q.group(ctx)
	switch {
	case err != nil || q.clash:
		return nil, 1, err
	case g == nil:
		return []distinct.Term{{Matrix: q.rest.Matrix, Times: 1}}, 1, nil
	}
	if terms = g.Terms(ctx); terms == nil {
		return nil, 1, stopped(ctx, new(big.Int))
	}
	return terms, g.Order(), nil
}

// countTerms adds up the terms and divides. It may stop early at q.limit.
func (q *query) countTerms(ctx context.Context, terms []distinct.Term, divisor int64) (*big.Int, error) {
	var limit int64
	if q.limit <= math.MaxInt64/divisor {
		limit = q.limit * divisor
	}
	sum := new(big.Int)
	// The whole sum is a multiple of the divisor, so a part of it may be rounded up.
	quotient := func() *big.Int { return sum.Quo(sum.Add(sum, big.NewInt(divisor-1)), big.NewInt(divisor)) }
	for _, term := range terms {
		n, err := q.count(ctx, term.Matrix, limit)
		if stop, ok := errors.AsType[*StoppedError](err); ok {
			sum.Add(sum, new(big.Int).Mul(stop.AtLeast, big.NewInt(term.Times)))
			stop.AtLeast = quotient()
		}
		if err != nil {
			return nil, err
		}
		if sum.Add(sum, n.Mul(n, big.NewInt(term.Times))); sum.Sign() == 0 || reaches(sum, limit) {
			break // the other terms count some of the first one's solutions
		}
	}
	return quotient(), nil
}
