package dlx

import (
	"context"
	"errors"
	"iter"
	"math/big"
	"math/rand/v2"
)

// Samples draws solutions at random, each time every solution with exactly the same
// chance, or every class under [Distinct]. So a solution may come more than once.
// It goes on until the [Limit], if there is one. The same [Seed] gives the same
// solutions again, whatever the workers, the engine and the branching rule.
//
// The first takes about as long as a count or two. An error is the last thing yielded:
// [ErrNoSolution] if there is none, or a [*StoppedError] if the context ended first.
func (p *Problem) Samples(ctx context.Context, settings ...Setting) iter.Seq2[Solution, error] {
	return func(yield func(Solution, error) bool) {
		q, err := p.ask(settings)
		if err != nil {
			yield(Solution{}, err)
			return
		}
		defer q.finish()
		var drawn int64
		err = q.sample(ctx, func(options []int32) bool {
			drawn++
			return yield(q.solution(options), nil) && drawn != q.limit
		})
		if stop, ok := errors.AsType[*StoppedError](err); ok {
			stop.AtLeast = big.NewInt(min(drawn, 1))
		}
		if err != nil {
			yield(Solution{}, err)
		}
	}
}

// sample passes random solutions of q.rest to visit, until visit returns false.
// Under Distinct it drops those that do not stand for their class.
func (q *query) sample(ctx context.Context, visit func(options []int32) bool) error {
	keep, err := q.keeper(ctx)
	if err != nil {
		return err
	}
	if q.clash {
		return ErrNoSolution
	}
	q.ordered = false
	c := &cataloger{query: q, room: q.memory / 2}
	all, err := c.catalog(ctx, q.rest.Matrix, nil)
	if err != nil {
		return err
	}
	if all.size().Sign() == 0 {
		return ErrNoSolution
	}
	var seed [32]byte
	new(big.Int).SetUint64(q.seed).FillBytes(seed[:])
	random := rand.NewChaCha8(seed)
	var options []int32
	for ctx.Err() == nil {
		if options, err = all.draw(ctx, options[:0], random); err != nil {
			return err
		}
		if keep(options) && !visit(options) {
			return nil
		}
	}
	return stopped(ctx, new(big.Int))
}

// below returns a uniform number from 0 up to n.
func below(random *rand.ChaCha8, n *big.Int) *big.Int {
	bytes, number := make([]byte, (n.BitLen()+7)/8), new(big.Int)
	for {
		_, _ = random.Read(bytes) // it never fails
		bytes[0] >>= 8*len(bytes) - n.BitLen()
		if number.SetBytes(bytes).Cmp(n) < 0 {
			return number
		}
	}
}
