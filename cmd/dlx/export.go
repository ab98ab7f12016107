package main

import (
	"context"

	"example.com/exactcover/formats"
)

func exportTask() task {
	return task{
		name:  "export",
		short: "Print the problem, as DLX text or CSV",
		long: `Export prints the exact-cover problem behind a SOURCE: in Knuth's DLX text, which
other solvers read, or as a matrix for a spreadsheet. It refuses a problem that the
format cannot hold whole.`,
		example: `  dlx export nqueens n=8 > queens.dlx
  dlx export queens.dlx --to csv`,
		settings: readingSettings("to"),
		do:       export,
	}
}

func export(ctx context.Context, j *job) error {
	puzzle, err := j.open(ctx)
	if err != nil {
		return err
	}
	if puzzle.Batch != nil {
		return errManyPuzzles("export")
	}
	j.warn(puzzle.Mistakes...)
	out := writerFunc(func(p []byte) (int, error) {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		return j.console.Write(p)
	})
	if j.To == "csv" {
		return formats.WriteCSV(out, puzzle.Problem)
	}
	return formats.WriteDLX(out, puzzle.Problem)
}
