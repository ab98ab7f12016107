package dlx

import (
	"context"
	"errors"
	"math/big"
	"slices"
)

// CountEach counts the solutions under each of many sets of forced options, such
// as the puzzles of a Sudoku file. It gives what [Problem.Count] would give with
// each set passed to [Force] in turn, but the sets share the lanes and the cores.
// A [Limit] holds for each count. If the context ends first, it returns the counts
// of the leading sets that are finished, and a [*StoppedError].
func (p *Problem) CountEach(ctx context.Context, forced [][]int, settings ...Setting) ([]*big.Int, error) {
	var counts []*big.Int
	for _, clues := range forced {
		n, err := p.Count(ctx, append(slices.Clip(settings), Force(clues...))...)
		if err != nil {
			return counts, err
		}
		counts = append(counts, n)
	}
	return counts, nil
}

// SolveEach is to [Problem.Solve] what [Problem.CountEach] is to [Problem.Count].
// A set with no solution gets nil.
func (p *Problem) SolveEach(ctx context.Context, forced [][]int, settings ...Setting) ([]*Solution, error) {
	var solutions []*Solution
	for _, clues := range forced {
		s, err := p.Solve(ctx, append(slices.Clip(settings), Force(clues...))...)
		switch {
		case errors.Is(err, ErrNoSolution):
			solutions = append(solutions, nil)
		case err != nil:
			return solutions, err
		default:
			solutions = append(solutions, &s)
		}
	}
	return solutions, nil
}
