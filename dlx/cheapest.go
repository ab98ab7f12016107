package dlx

import (
	"cmp"
	"context"
	"slices"

	"example.com/exactcover/dlx/internal/matrix"
)

// Cheapest returns the solution of least cost, or with a [Limit] that many of the
// cheapest, in order of cost. It returns [ErrNoSolution] if there is none.
func (p *Problem) Cheapest(ctx context.Context, settings ...Setting) ([]Solution, error) {
	q, err := p.ask(settings)
	if err != nil {
		return nil, err
	}
	defer q.finish()
	if q.clash {
		return nil, ErrNoSolution
	}
	var best []Solution
	err = q.list(ctx, q.rest.Matrix, matrix.Job{}, func(options []int32) bool {
		best = append(best, q.solution(options))
		slices.SortStableFunc(best, func(a, b Solution) int { return cmp.Compare(a.Cost(), b.Cost()) })
		best = best[:min(int64(len(best)), max(q.limit, 1))]
		return true
	})
	if err == nil && best == nil {
		err = ErrNoSolution
	}
	return best, err
}
