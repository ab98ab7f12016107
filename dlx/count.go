package dlx

import (
	"context"
	"errors"
	"math/big"

	"example.com/exactcover/dlx/internal/links"
	"example.com/exactcover/dlx/internal/matrix"
	"example.com/exactcover/dlx/internal/memo"
	"example.com/exactcover/dlx/internal/parts"
	"example.com/exactcover/dlx/internal/symmetry"
)

// Count returns the number of solutions, or the [Limit] if there are more.
// If the context ends first, it returns nil and a [*StoppedError].
func (p *Problem) Count(ctx context.Context, settings ...Setting) (*big.Int, error) {
	q, err := p.ask(settings)
	if err != nil {
		return nil, err
	}
	defer q.finish()
	terms, divisor, err := q.terms(ctx)
	if err != nil {
		return nil, err
	}
	n, err := q.countTerms(ctx, terms, divisor)
	if err == nil && reaches(n, q.limit) {
		n.SetInt64(q.limit)
	}
	return n, err
}

// count counts the solutions of m in the quickest way that the settings allow.
// It may stop early once the count reaches limit, unless that is 0.
func (q *query) count(ctx context.Context, m *matrix.Matrix, limit int64) (*big.Int, error) {
	if q.plain {
		return q.search(ctx, m, []matrix.Job{{}}, limit)
	}
	if split := parts.Find(m); split != nil {
		q.used("parts")
		return q.countParts(ctx, split, limit)
	}
	seen, done := q.glance(ctx, m, limit)
	if done {
		return seen, nil
	}
	n, err := q.countWhole(ctx, m, limit)
	return n, raise(err, seen)
}

// countWhole is count for a matrix that has one part, and is too big for a glance.
func (q *query) countWhole(ctx context.Context, m *matrix.Matrix, limit int64) (*big.Int, error) {
	budget := q.budgetsFor(m, limit)
	if n := memo.Count(ctx, m, budget.memo).Count; n != nil {
		q.used("memo")
		return n, nil
	}
	if jobs := symmetry.Jobs(ctx, m, budget.symmetry, nil); jobs != nil {
		q.used("symmetry")
		if m.Color != nil {
			return q.searchApart(ctx, m, jobs, limit)
		}
		return q.search(ctx, m, jobs, limit)
	}
	return q.search(ctx, m, []matrix.Job{{}}, limit)
}

// searchApart is search with each job applied beforehand. Links miscounts a job in
// which two chosen options give an item the same color.
func (q *query) searchApart(ctx context.Context, m *matrix.Matrix, jobs []matrix.Job, limit int64) (*big.Int, error) {
	total := new(big.Int)
	for _, job := range jobs {
		rest, _ := m.Apply(job)
		n, err := q.search(ctx, rest.Matrix, []matrix.Job{{Weight: job.Weight}}, limit)
		if stop, ok := errors.AsType[*StoppedError](err); ok {
			stop.AtLeast = total.Add(total, stop.AtLeast)
		}
		if err != nil {
			return nil, err
		}
		if reaches(total.Add(total, n), limit) {
			break
		}
	}
	return total, nil
}

// budgets says how much each shortcut may spend on a matrix before it gives way.
type budgets struct {
	glance   uint64 // in nodes
	memo     memo.Budget
	symmetry symmetry.Budget
}

func (q *query) budgetsFor(m *matrix.Matrix, limit int64) budgets {
	if q.budgets != nil {
		return *q.budgets
	}
	// Any search takes some passes over the matrix, so a shortcut may too.
	passes := 100 * int64(len(m.Item))
	b := budgets{
		glance:   256 + uint64(min(m.Primary(), 4096)),
		memo:     memo.Budget{Work: 1 << 36, Trial: 2e6 + 4*passes, Memory: q.memory},
		symmetry: symmetry.Budget{Work: 2e7 + 10*passes, Memory: q.memory, Jobs: 500},
	}
	if limit > 0 && limit < b.memo.Work>>6 {
		b.memo.Work = 2*b.memo.Trial + limit<<6 // the search may be over soon
	}
	return b
}

// glance searches a few nodes, which settles a small problem sooner than any
// shortcut could begin. Unless done, it has seen only some of the solutions.
func (q *query) glance(ctx context.Context, m *matrix.Matrix, limit int64) (seen *big.Int, done bool) {
	const nodesBetweenChecks = 64
	most := q.budgetsFor(m, limit).glance
	s := links.New(m, matrix.Fewest)
	s.Start(matrix.Job{})
	var n int64
	for !done && s.Nodes < most && ctx.Err() == nil {
		if s.Next(s.Nodes + nodesBetweenChecks) {
			n++
		}
		done = s.Done() || limit > 0 && n == limit
	}
	q.tally.Nodes += s.Nodes
	return big.NewInt(n), done
}

// reaches reports whether there is a limit and n has come to it.
func reaches(n *big.Int, limit int64) bool {
	return limit > 0 && (!n.IsInt64() || n.Int64() >= limit)
}

// raise makes sure that a *StoppedError owns to at least n solutions. It returns err.
func raise(err error, n *big.Int) error {
	if stop, ok := errors.AsType[*StoppedError](err); ok && stop.AtLeast.Cmp(n) < 0 {
		stop.AtLeast = n
	}
	return err
}
