package dlx

import (
	"context"
	"math/big"

	"example.com/exactcover/dlx/internal/matrix"
)

// Count returns the number of solutions, or the [Limit] if there are more.
// If the context ends first, it returns nil and a [*StoppedError].
func (p *Problem) Count(ctx context.Context, settings ...Setting) (*big.Int, error) {
	q, err := p.ask(settings)
	if err != nil {
		return nil, err
	}
	defer q.finish()
	if q.clash {
		return new(big.Int), nil
	}
	n, err := q.count(ctx, q.rest.Matrix, q.limit)
	if err == nil && q.limit > 0 && n.Cmp(big.NewInt(q.limit)) > 0 {
		n.SetInt64(q.limit)
	}
	return n, err
}

// count counts the solutions of m in the quickest way that the settings allow.
// It may stop early once the count reaches limit, unless that is 0.
func (q *query) count(ctx context.Context, m *matrix.Matrix, limit int64) (*big.Int, error) {
	return q.search(ctx, m, []matrix.Job{{}}, limit)
}
