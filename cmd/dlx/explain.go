package main

import (
	"context"
	"encoding/json"
	"strings"

	"example.com/exactcover/dlx"
	"example.com/exactcover/internal/text"
)

func explainTask() task {
	return task{
		name:  "explain",
		short: "Say why there is no solution",
		long: `Explain says why there is no solution, in the problem's own names and with the
simplest reason that it finds: a mistake in the puzzle, an item that nothing covers,
sums that cannot agree, weights that no options can add up to, or a few items that
cannot be covered together. If there is a solution, it shows one. Either way the
status is 0.`,
		example: `  dlx explain nqueens n=3
  dlx explain rota.csv --forbid Ann --timeout 10s`,
		settings: searchSettings("picture", "each"),
		do:       asking(explain),
	}
}

func explain(ctx context.Context, q *question) error {
	if q.puzzle.Batch != nil {
		return errManyPuzzles("explain")
	}
	if len(q.puzzle.Mistakes) > 0 {
		return q.writeReason(strings.Join(q.puzzle.Mistakes, "\n"), nil)
	}
	printer, err := q.newPrinter()
	if err != nil {
		return err
	}
	explanation, err := q.puzzle.Problem.Explain(ctx, q.settings...)
	if err != nil {
		return err
	}
	if explanation.Solution == nil {
		return q.writeReason(explanation.String(), explanation.Items)
	}
	if !q.JSON {
		if err := writeLine(q.out, "There is a solution:"); err != nil {
			return err
		}
	}
	if err := printer.print(*explanation.Solution); err != nil {
		return err
	}
	return printer.drawPicture()
}

func (q *question) writeReason(reason string, items []dlx.Item) error {
	if q.JSON {
		report := struct {
			Status string   `json:"status"`
			Reason string   `json:"reason"`
			Items  []string `json:"items,omitempty"`
		}{Status: "none", Reason: reason}
		for _, item := range items {
			report.Items = append(report.Items, item.Name())
		}
		return json.NewEncoder(q.out).Encode(report)
	}
	for line := range strings.SplitSeq(reason, "\n") {
		if err := writeLine(q.out, text.Printable(line)); err != nil {
			return err
		}
	}
	return nil
}
