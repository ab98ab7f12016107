package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"

	"example.com/exactcover/dlx"
)

func solveTask() task {
	return task{
		name:  "solve",
		short: "Print one solution, several, or all",
		long: `Solve prints one solution, or more with --limit or --all. A model prints its board,
and a problem file an option a line. If there is no solution, the status is 1, and
standard error has the reason where one is cheap to find.`,
		example: `  dlx solve nqueens n=8
  dlx solve nqueens n=6 --all --ordered --json
  dlx solve polyform board=6x10 pieces=pentominoes --limit 12 --picture tilings.svg
  dlx solve rota.csv --force Ann`,
		settings: searchSettings("limit", "all", "ordered", "picture", "distinct", "each"),
		do:       asking(solve),
	}
}

func solve(ctx context.Context, q *question) error {
	if q.puzzle.Batch != nil {
		return q.solveBatch(ctx)
	}
	limit := q.Limit
	if !q.All {
		limit = cmp.Or(limit, 1)
	}
	return q.list(ctx, q.puzzle.Problem.Solutions, limit)
}

// A lister is a method of dlx.Problem that lists solutions.
type lister func(context.Context, ...dlx.Setting) iter.Seq2[dlx.Solution, error]

// list prints solutions as they come, up to a limit unless that is 0.
func (q *question) list(ctx context.Context, solutions lister, limit int64) error {
	printer, err := q.newPrinter()
	if err != nil {
		return err
	}
	searching, doubt := q.doubt(ctx, solveDelay)
	defer doubt.drop()
	for s, searchErr := range solutions(searching, q.limited(limit)...) {
		if err = searchErr; err != nil {
			break
		}
		if printer.printed == 0 {
			doubt.dispel()
		}
		if err = printer.print(s); err != nil {
			break
		}
	}
	switch {
	case printer.printed == 0 && (err == nil || errors.Is(err, dlx.ErrNoSolution) || doubt.ended(err)):
		return doubt.noSolution()
	case isStop(ctx, err) && !q.inline:
		err = fmt.Errorf("%w, after %s", context.Cause(ctx), plural(printer.printed, "solution"))
	}
	return cmp.Or(printer.drawPicture(), err)
}

func plural[N int | int64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
