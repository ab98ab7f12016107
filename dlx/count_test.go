package dlx_test

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"testing"

	"pgregory.net/rapid"

	"example.com/exactcover/dlx"
	"example.com/exactcover/dlx/internal/brute"
	"example.com/exactcover/dlx/internal/matrix"
	"example.com/exactcover/dlx/internal/shaped"
)

func drawBudgets(t *rapid.T) dlx.Setting {
	return dlx.Budgets(
		rapid.SampledFrom([]uint64{0, 0, 3, 100, 5000}).Draw(t, "glance"),
		rapid.SampledFrom([]int64{0, 0, 3000, 1e9}).Draw(t, "memo"),
		rapid.SampledFrom([]int64{1e9, 1e9, 30000, 0}).Draw(t, "symmetry"))
}

// A fusedContext ends by itself once its error has been read so many times.
type fusedContext struct {
	context.Context
	cancel context.CancelFunc
	left   *atomic.Int64
}

func newFusedContext(reads int64) fusedContext {
	ctx, cancel := context.WithCancel(context.Background())
	fused := fusedContext{ctx, cancel, new(atomic.Int64)}
	fused.left.Store(reads)
	return fused
}

func (c fusedContext) Err() error {
	if c.left.Add(-1) < 0 {
		c.cancel()
	}
	return c.Context.Err()
}

// checkCount checks a count, also under a limit and when it is stopped on the way.
func checkCount(t *rapid.T, p *dlx.Problem, want int64, settings []dlx.Setting) {
	if n, err := p.Count(t.Context(), settings...); err != nil || n.Int64() != want {
		t.Fatalf("counted %v, %v; want %d", n, err, want)
	}
	limit := rapid.Int64Range(1, want+2).Draw(t, "limit")
	if n, err := p.Count(t.Context(), append(slices.Clip(settings), dlx.Limit(limit))...); err != nil || n.Int64() != min(want, limit) {
		t.Fatalf("counted %v, %v under a limit; want %d", n, err, min(want, limit))
	}
	ctx := newFusedContext(rapid.Int64Range(0, 60).Draw(t, "reads"))
	defer ctx.cancel()
	n, err := p.Count(ctx, settings...)
	if stop, ok := errors.AsType[*dlx.StoppedError](err); ok && n == nil && stop.AtLeast.Int64() <= want {
		return
	}
	if err != nil || n.Int64() != want {
		t.Fatalf("a count that may be stopped gave %v, %+v; want %d, or at least no more", n, err, want)
	}
}

func TestShortcutsAgreeWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, _ := shaped.Draw(rapid.Uint64().Draw(t, "seed"))
		clues := brute.DrawClues(t, m)
		checkCount(t, build(t, m), int64(len(brute.Solutions(m, clues))), append(drawAnySettings(t, clues), drawBudgets(t)))
	})
}

// drawAnySettings leaves the engine to the library, which then refuses no problem.
func drawAnySettings(t *rapid.T, clues matrix.Job) []dlx.Setting {
	return append(drawSettings(t, clues), dlx.UseEngine(rapid.SampledFrom([]dlx.Engine{dlx.AutoEngine, dlx.Links}).Draw(t, "engine")))
}

func coins(n int) [][]int {
	var rows [][]int
	for item := range n {
		rows = append(rows, []int{item}, []int{item})
	}
	return rows
}

func TestStatsNameTheShortcuts(t *testing.T) {
	for _, c := range []struct {
		m        *matrix.Matrix
		setting  dlx.Setting
		count    string
		shortcut []string
	}{
		{shaped.Plain(65, 0, coins(65)), dlx.Setting{}, "36893488147419103232", []string{"parts"}},
		{shaped.Dominoes(12, 12), dlx.Setting{}, "53060477521960000", []string{"memo"}},
		{shaped.Queens(10), dlx.Budgets(0, 0, 1e8), "724", []string{"symmetry"}},
		{shaped.Dominoes(6, 6), dlx.Plain(), "6728", nil},
		{shaped.Dominoes(6, 6), dlx.Memory(1), "6728", nil},
	} {
		var stats dlx.Stats
		n, err := build(t, c.m).Count(t.Context(), c.setting, dlx.CollectStats(&stats))
		if err != nil || n.String() != c.count || !slices.Equal(stats.Shortcuts, c.shortcut) {
			t.Errorf("counted %v, %v by %q; want %s by %q", n, err, stats.Shortcuts, c.count, c.shortcut)
		}
	}
}
