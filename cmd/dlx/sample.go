package main

import (
	"cmp"
	"context"
)

func sampleTask() task {
	return task{
		name:  "sample",
		short: "Print uniformly random solutions",
		long: `Sample prints a solution drawn at random, or as many as --limit asks for. Every
solution is exactly as likely as any other, and the draws are independent, so one
may come twice. The same --seed gives the same draws again.`,
		example: `  dlx sample nqueens n=10
  dlx sample polyform board=12x12 pieces=dominoes --limit 4 --seed 7 --picture floors.png`,
		settings: searchSettings("limit", "picture", "distinct", "each"),
		do:       asking(sample),
	}
}

func sample(ctx context.Context, q *question) error {
	if q.puzzle.Batch != nil {
		return errManyPuzzles("sample")
	}
	return q.list(ctx, q.puzzle.Problem.Samples, cmp.Or(q.Limit, 1))
}
