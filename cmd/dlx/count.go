package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/big"
	"sync/atomic"
	"time"

	"example.com/exactcover/dlx"
)

func countTask() task {
	return task{
		name:  "count",
		short: "Print the number of solutions",
		long: `Count prints the exact number of solutions, and nothing else. It takes shortcuts
where it finds them, so it may count far more solutions than it could visit.
When it is stopped, it prints no number, and "at least N" on standard error.`,
		example: `  dlx count nqueens n=12
  dlx count nqueens n=8 --distinct
  dlx count sudoku file=puzzles.txt --limit 2
  dlx count calendar.yaml --each dates.txt
  dlx count nqueens n=19 --checkpoint 19.checkpoint`,
		settings: searchSettings("limit", "distinct", "each", "checkpoint", "checkpoint-every", "shard"),
		do:       counting,
	}
}

func counting(ctx context.Context, j *job) error {
	if j.Checkpoint == "" && j.flags.Changed("checkpoint-every") {
		j.warn("--checkpoint-every saves nothing without --checkpoint FILE")
	}
	if j.Each != "" {
		if j.Checkpoint != "" || j.Shard.Of > 0 {
			return errors.New("--checkpoint and --shard are for one count, and --each makes many")
		}
		return j.askEach(ctx, count)
	}
	var answered atomic.Bool
	err := asking(func(ctx context.Context, q *question) error {
		defer answered.Store(true)
		return count(ctx, q)
	})(ctx, j)
	if !answered.Load() && isStop(ctx, err) { // while it was still reading, or getting ready
		return (&question{job: j, out: j.console}).countStopped(ctx, err)
	}
	return err
}

func count(ctx context.Context, q *question) error {
	if q.puzzle.Batch != nil {
		return q.countBatch(ctx)
	}
	if !q.inline {
		q.warn(q.puzzle.Mistakes...)
	}
	n, err := q.countOrRefute(ctx)
	if isStop(ctx, err) && !q.inline {
		return q.countStopped(ctx, err)
	} else if err != nil {
		return err
	}
	return q.writeCount(n, &q.stats)
}

func (q *question) countOrRefute(ctx context.Context) (*big.Int, error) {
	settings := q.limited(q.Limit)
	if q.Checkpoint != "" {
		settings = append(settings, dlx.Checkpoint(q.Checkpoint, q.CheckpointEvery))
	}
	if q.Shard.Of > 0 {
		settings = append(settings, dlx.Shard(q.Shard.Index, q.Shard.Of))
	}
	if q.Plain || q.Checkpoint != "" { // only the search itself can finish a checkpoint
		return q.puzzle.Count(ctx, settings...)
	}
	searching, doubt := q.doubt(ctx, time.Second)
	defer doubt.drop()
	n, err := q.puzzle.Count(searching, settings...)
	if doubt.ended(err) {
		return new(big.Int), nil
	}
	return n, err
}

// A countReport is the JSON of a count. Counts are strings, since JSON's readers round large numbers.
type countReport struct {
	Status  string     `json:"status"`
	Count   string     `json:"count,omitempty"`
	AtLeast string     `json:"at_least,omitempty"`
	Stats   *jsonStats `json:"stats,omitempty"`
}

// writeCount takes nil for stats where there was no search.
func (q *question) writeCount(n *big.Int, stats *dlx.Stats) error {
	if q.JSON {
		report := countReport{Status: "complete", Count: n.String()}
		if stats != nil {
			report.Stats = statsForJSON(*stats)
		}
		return json.NewEncoder(q.out).Encode(report)
	}
	_, err := io.WriteString(q.out, n.String()+"\n")
	return err
}

// countStopped says what is known of a count that err has cut short.
func (q *question) countStopped(ctx context.Context, err error) error {
	atLeast, saved := "0", ""
	if stopped, ok := errors.AsType[*dlx.StoppedError](err); ok {
		atLeast = stopped.AtLeast.String()
		if q.Checkpoint != "" {
			saved = "; the same command goes on from " + q.Checkpoint
		}
	}
	if q.JSON {
		report := countReport{Status: "stopped", AtLeast: atLeast, Stats: statsForJSON(q.stats)}
		if err := json.NewEncoder(q.out).Encode(report); err != nil {
			return err
		}
	}
	noun := "solutions"
	if atLeast == "1" {
		noun = "solution"
	}
	return fmt.Errorf("%w: at least %s %s%s", context.Cause(ctx), atLeast, noun, saved)
}
