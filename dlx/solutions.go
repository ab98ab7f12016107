package dlx

import (
	"context"
	"errors"
	"iter"
	"math/big"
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
		if err := q.solutions(ctx, func(s Solution) bool { return yield(s, nil) }); err != nil {
			yield(Solution{}, err)
		}
	}
}

// solutions passes the solutions to visit, until it returns false or the limit is reached.
func (q *query) solutions(ctx context.Context, visit func(Solution) bool) error {
	keep, err := q.keeper(ctx)
	if err != nil || q.clash {
		return err
	}
	var listed int64
	err = q.list(ctx, q.rest.Matrix, func(options []int32) bool {
		if !keep(options) {
			return true
		}
		listed++
		return visit(q.solution(options)) && listed != q.limit
	})
	if stop, ok := errors.AsType[*StoppedError](err); ok {
		stop.AtLeast = big.NewInt(listed)
	}
	return err
}

// Solve returns the first solution that [Problem.Solutions] would list, or
// [ErrNoSolution].
func (p *Problem) Solve(ctx context.Context, settings ...Setting) (Solution, error) {
	for s, err := range p.Solutions(ctx, settings...) {
		return s, err
	}
	return Solution{}, ErrNoSolution
}
