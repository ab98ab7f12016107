package dlx

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"

	"example.com/exactcover/dlx/internal/matrix"
	"example.com/exactcover/dlx/internal/walk"
)

// CountEach counts the solutions under each of many sets of forced options, such
// as the puzzles of a Sudoku file. It gives what [Problem.Count] would give with
// each set passed to [Force] in turn, but the sets share the lanes and the cores.
// A [Limit] holds for each count. If the context ends first, it returns the counts
// of the leading sets that are finished, and a [*StoppedError].
func (p *Problem) CountEach(ctx context.Context, forced [][]int, settings ...Setting) ([]*big.Int, error) {
	q, err := p.askEach(forced, settings)
	if err != nil {
		return nil, err
	}
	defer q.finish()
	counts, numbers := make([]*big.Int, 0, len(forced)), make([]big.Int, len(forced))
	for k, outcome := range q.together(ctx, forced, false, uint64(cmp.Or(q.limit, math.MaxInt64))) {
		n := numbers[k].SetUint64(outcome.Solutions)
		if outcome.Unfinished {
			if err := q.alone(ctx, forced[k], func(q *query) (err error) { n, err = q.countAll(ctx); return err }); err != nil {
				return counts, err
			}
		}
		counts = append(counts, n)
	}
	return counts, nil
}

// SolveEach is to [Problem.Solve] what [Problem.CountEach] is to [Problem.Count].
// A set with no solution gets nil. Which solution a set gets does not depend on the workers.
func (p *Problem) SolveEach(ctx context.Context, forced [][]int, settings ...Setting) ([]*Solution, error) {
	q, err := p.askEach(forced, settings)
	if err != nil {
		return nil, err
	}
	defer q.finish()
	limit := uint64(1)
	if q.ordered {
		limit = 2 // a solution is only known to be the first if there is no other
	}
	solutions := make([]*Solution, 0, len(forced))
	for k, outcome := range q.together(ctx, forced, true, limit) {
		var found *Solution
		if outcome.Unfinished || outcome.Solutions > 1 {
			err = q.alone(ctx, forced[k], func(q *query) error {
				q.workers = 1
				return q.solutions(ctx, func(s Solution) bool { found = &s; return false })
			})
		} else if outcome.Solutions == 1 {
			found = new(q.solution(outcome.First))
		}
		if err != nil {
			return solutions, err
		}
		solutions = append(solutions, found)
	}
	return solutions, nil
}

func (p *Problem) askEach(forced [][]int, settings []Setting) (*query, error) {
	q, err := p.ask(settings)
	if err != nil {
		return nil, err
	}
	if q.saving != (saving{}) {
		return nil, errors.New("a checkpoint or a shard is for a single count")
	}
	if err := q.splitLayers(); err != nil {
		return nil, err
	}
	for k, set := range forced {
		if err := p.checkIndexes(set); err != nil {
			return nil, fmt.Errorf("set %d: %w", k+1, err)
		}
	}
	return q, nil
}

// together searches under all the sets at once, as far as their trees are small.
func (q *query) together(ctx context.Context, forced [][]int, record bool, limit uint64) []walk.Outcome {
	switch {
	case len(q.symmetries) > 0:
		return slices.Repeat([]walk.Outcome{{Unfinished: true}}, len(forced))
	case q.clash:
		return make([]walk.Outcome, len(forced))
	}
	tree, places := q.tree(q.rest.Matrix), q.rest.Places(q.clues.Chosen, q.p.NumOptions())
	tree.Record = record
	return tree.Each(ctx, len(forced), func(k int, root []int32) ([]int32, bool) {
		for _, option := range forced[k] {
			if place := places[option]; place == matrix.Lost {
				return root, false
			} else if place != matrix.Chosen {
				root = append(root, place)
			}
		}
		slices.Sort(root)
		return slices.Compact(root), true
	}, limit)
}

// alone puts a question under one of the sets, as a part of q.
func (q *query) alone(ctx context.Context, forced []int, ask func(*query) error) error {
	if ctx.Err() != nil {
		return stopped(ctx, new(big.Int))
	}
	inner := *q
	inner.forced = slices.Concat(q.forced, forced)
	err := inner.applyClues()
	if err == nil {
		err = ask(&inner)
	}
	q.effort, q.shortcuts, q.reported = inner.effort, inner.shortcuts, inner.reported
	return err
}
