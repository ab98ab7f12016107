package dlx

import (
	"context"
	"errors"
)

// Explain says why there is no solution, or returns one.
func (p *Problem) Explain(ctx context.Context, settings ...Setting) (Explanation, error) {
	if e, found, err := p.Refute(ctx, settings...); found || err != nil {
		return e, err
	}
	s, err := p.Solve(ctx, settings...)
	if errors.Is(err, ErrNoSolution) {
		return Explanation{Reason: ReasonCore, Items: p.Items(), text: "The items cannot all be covered together."}, nil
	} else if err != nil {
		return Explanation{}, err
	}
	return Explanation{Reason: ReasonNone, Solution: &s, text: "There is a solution."}, nil
}

// Refute looks for a reason that needs no search.
func (p *Problem) Refute(_ context.Context, settings ...Setting) (e Explanation, found bool, err error) {
	q, err := p.ask(settings)
	if err != nil {
		return Explanation{}, false, err
	}
	defer q.finish()
	if !q.clash {
		return Explanation{}, false, nil
	}
	return Explanation{Reason: ReasonClash, Forced: q.forced, Forbidden: q.banned, text: "The clues clash."}, true, nil
}
