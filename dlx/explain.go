package dlx

import (
	"context"
	"math/big"

	"example.com/exactcover/dlx/internal/explain"
)

// Explain gives the simplest reason that it can find why there is no solution, or
// else a solution. If the context ends while it shrinks a core, it answers with the
// core so far; if it ends sooner, the error is a [*StoppedError].
func (p *Problem) Explain(ctx context.Context, settings ...Setting) (Explanation, error) {
	q, err := p.ask(settings)
	if err != nil {
		return Explanation{}, err
	}
	defer q.finish()
	meter := q.meter(ctx)
	defer func() { q.effort.Nodes += meter.Nodes }()
	if proof := explain.Refute(p.m, q.clues, 1, q.memory, meter); proof != nil {
		return p.explanation(proof), nil
	}
	// A short search spares most problems that have a solution the longer look for weights.
	const shortSearch, patience = 50_000_000, 10
	walk := meter.Walk(q.rest.Matrix)
	options, solved := walk.Next(meter.Spent() + shortSearch)
	if !solved && !walk.Done() {
		if proof := explain.Refute(p.m, q.clues, patience, q.memory, meter); proof != nil {
			return p.explanation(proof), nil
		}
		err := q.list(ctx, q.rest.Matrix, func(found []int32) bool {
			options, solved = append(options, found...), true
			return false
		})
		if err != nil {
			return Explanation{}, err
		}
	}
	if solved {
		s := q.solution(options)
		return Explanation{Reason: ReasonNone, Solution: &s, text: "There is a solution."}, nil
	}
	return p.explanation(explain.FindCore(p.m, q.clues, meter)), nil
}

// Refute looks only for the reasons that need no search, which are all but
// [ReasonCore]. Its work is bounded, and near linear in the size of the problem.
// If it finds none, there may or may not be a solution.
func (p *Problem) Refute(ctx context.Context, settings ...Setting) (e Explanation, found bool, err error) {
	q, err := p.ask(settings)
	if err != nil {
		return Explanation{}, false, err
	}
	defer q.finish()
	meter := q.meter(ctx)
	if proof := explain.Refute(p.m, q.clues, 1, q.memory, meter); proof != nil {
		return p.explanation(proof), true, nil
	}
	if meter.Stopped() {
		return Explanation{}, false, stopped(ctx, new(big.Int))
	}
	return Explanation{}, false, nil
}

func (p *Problem) explanation(proof *explain.Proof) Explanation {
	e := Explanation{Reason: Reason(proof.Kind), Weights: proof.Weights}
	for _, item := range proof.Items {
		e.Items = append(e.Items, p.items[item].item())
	}
	for _, item := range proof.Contested {
		e.Contested = append(e.Contested, p.items[item].item())
	}
	for _, option := range proof.Clues.Chosen {
		e.Forced = append(e.Forced, int(option))
	}
	for _, option := range proof.Clues.RuledOut {
		e.Forbidden = append(e.Forbidden, int(option))
	}
	e.text = proof.Words(p.m, explain.Names{
		Item:   func(item int32) string { return p.items[item].name },
		Option: func(option int32) string { return p.optionName(int(option)) },
	})
	return e
}
