package dlx

import (
	"context"
	"math/big"

	"example.com/exactcover/dlx/internal/links"
	"example.com/exactcover/dlx/internal/matrix"
)

// list passes each solution of a job of m to visit, until visit returns false.
// The slice is only lent. The error is a *StoppedError or a refusal of the engine.
func (q *query) list(ctx context.Context, m *matrix.Matrix, job matrix.Job, visit func(options []int32) bool) error {
	rule := matrix.Fewest
	if q.ordered {
		rule = matrix.First
	}
	s := links.New(m, rule)
	defer func() { q.tally.Nodes += s.Nodes }()
	s.Start(job)
	var options []int32
	for found := int64(0); !s.Done(); {
		if ctx.Err() != nil {
			return stopped(ctx, big.NewInt(found))
		}
		if s.Next(s.Nodes + 1000) {
			found++
			if options = s.Solution(options[:0]); !visit(options) {
				break
			}
		}
	}
	return nil
}

// search counts the solutions of some jobs of m by visiting them, each for its
// job's weight. It may stop early once the count reaches limit, unless that is 0.
func (q *query) search(ctx context.Context, m *matrix.Matrix, todo []matrix.Job, limit int64) (*big.Int, error) {
	total := new(big.Int)
	for _, job := range todo {
		var n int64
		err := q.list(ctx, m, job, func([]int32) bool { n++; return n != limit })
		found := big.NewInt(n)
		if job.Weight != nil {
			found.Mul(found, job.Weight)
		}
		total.Add(total, found)
		if err != nil {
			return nil, stopped(ctx, total)
		}
	}
	return total, nil
}
