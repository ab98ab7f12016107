package dlx

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"time"

	"example.com/exactcover/dlx/internal/matrix"
)

// A query is one question to a problem, with its clues applied.
type query struct {
	settings
	p     *Problem
	began time.Time
	tally Stats

	clues matrix.Job  // in the problem's numbers, sorted and without repeats
	clash bool        // the clues contradict each other
	rest  matrix.Rest // what the clues leave, unless they clash
}

// ask checks the settings and applies the clues. The caller defers finish.
func (p *Problem) ask(given []Setting) (*query, error) {
	if p == nil || p.m == nil {
		return nil, errors.New("the Problem does not come from Builder.Build")
	}
	q := &query{p: p, began: time.Now(), tally: Stats{Engine: Links, Kernel: Kernel()}}
	q.settings = settings{engine: AutoEngine, branch: AutoRule, memory: defaultMemory}
	for _, setting := range given {
		if setting.apply == nil {
			continue
		}
		if err := setting.apply(&q.settings); err != nil {
			return nil, err
		}
	}
	var err error
	if q.clues.Chosen, err = p.optionSet(q.forced); err != nil {
		return nil, fmt.Errorf("force: %w", err)
	}
	if q.clues.RuledOut, err = p.optionSet(q.banned); err != nil {
		return nil, fmt.Errorf("forbid: %w", err)
	}
	rest, ok := p.m.Apply(q.clues)
	q.rest, q.clash = rest, !ok
	return q, nil
}

// optionSet checks indexes of options, and sorts them without repeats.
func (p *Problem) optionSet(indexes []int) ([]int32, error) {
	options := make([]int32, len(indexes))
	for k, index := range indexes {
		if index < 0 || index >= p.NumOptions() {
			return nil, fmt.Errorf("no option has the index %d; the problem has %d", index, p.NumOptions())
		}
		options[k] = int32(index)
	}
	slices.Sort(options)
	return slices.Compact(options), nil
}

// finish hands the statistics to the caller.
func (q *query) finish() {
	if q.stats != nil {
		q.tally.Elapsed = time.Since(q.began)
		*q.stats = q.tally
	}
}

// used notes that a shortcut took part in the answer.
func (q *query) used(shortcut string) {
	if !slices.Contains(q.tally.Shortcuts, shortcut) {
		q.tally.Shortcuts = append(q.tally.Shortcuts, shortcut)
	}
}

// solution turns a solution of q.rest into one of the problem.
func (q *query) solution(options []int32) Solution {
	all := append(make([]int32, 0, len(q.clues.Chosen)+len(options)), q.clues.Chosen...)
	for _, option := range options {
		all = append(all, q.rest.Origin[option])
	}
	return q.p.newSolution(all)
}

// stopped returns the error of a question whose context has ended.
func stopped(ctx context.Context, atLeast *big.Int) *StoppedError {
	return &StoppedError{AtLeast: atLeast, cause: ctx.Err()}
}
