package dlx

import (
	"context"
	"errors"
	"iter"
	"math/big"

	"example.com/exactcover/dlx/internal/matrix"
)

// Solutions lists the solutions. Leaving the loop stops the search. An error is
// the last thing yielded; it is a [*StoppedError] if the context ended first.
func (p *Problem) Solutions(ctx context.Context, settings ...Setting) iter.Seq2[Solution, error] {
	return func(yield func(Solution, error) bool) {
		q, err := p.ask(settings)
		if err != nil {
			yield(Solution{}, err)
			return
		}
		defer q.finish()
		keep, err := q.keeper(ctx)
		if err != nil {
			yield(Solution{}, err)
			return
		}
		if q.clash {
			return
		}
		var listed int64
		err = q.list(ctx, q.rest.Matrix, matrix.Job{}, func(options []int32) bool {
			if !keep(options) {
				return true
			}
			listed++
			return yield(q.solution(options), nil) && listed != q.limit
		})
		if stop, ok := errors.AsType[*StoppedError](err); ok {
			stop.AtLeast = big.NewInt(listed)
		}
		if err != nil {
			yield(Solution{}, err)
		}
	}
}

// Solve returns the first solution that [Problem.Solutions] would list, or
// [ErrNoSolution].
func (p *Problem) Solve(ctx context.Context, settings ...Setting) (Solution, error) {
	for s, err := range p.Solutions(ctx, settings...) {
		return s, err
	}
	return Solution{}, ErrNoSolution
}
