package dlx_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"example.com/exactcover/dlx"
	"example.com/exactcover/dlx/internal/brute"
	"example.com/exactcover/dlx/internal/matrix"
	"example.com/exactcover/dlx/internal/shaped"
)

func samples(t rapid.TB, p *dlx.Problem, n int64, settings ...dlx.Setting) [][]int32 {
	t.Helper()
	var all [][]int32
	for s, err := range p.Samples(context.Background(), append(slices.Clip(settings), dlx.Limit(n))...) {
		if errors.Is(err, dlx.ErrNoSolution) {
			return nil
		} else if err != nil {
			t.Fatal(err)
		}
		all = append(all, convert[int32](s.Options()))
	}
	if int64(len(all)) != n {
		t.Fatalf("got %d samples, want %d", len(all), n)
	}
	return all
}

func TestSamplesAreTheSolutions(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, symmetries := shaped.Draw(rapid.Uint64().Draw(t, "seed"))
		symmetries = symmetries[:rapid.IntRange(0, len(symmetries)).Draw(t, "symmetries")]
		clues := brute.DrawClues(t, m)
		want, p := firstOfClasses(m, clues, symmetries), build(t, m)
		// Up to 100 solutions, the chance that 30 draws for each miss one is below 1e-11.
		draws := int64(1 + 30*min(len(want), 100))
		got := samples(t, p, draws, append(drawAnySettings(t, clues), drawBudgets(t), dlx.Distinct(symmetries...))...)
		got = slices.CompactFunc(brute.Sorted(got), slices.Equal)
		for _, s := range got {
			if _, found := slices.BinarySearchFunc(want, s, slices.Compare); !found {
				t.Fatalf("drew %v, which is not in %v", s, want)
			}
		}
		if len(want) <= 100 && len(got) != len(want) {
			t.Fatalf("drew only %v of %v", got, want)
		}
	})
}

func TestSamplesAreUniform(t *testing.T) {
	someOfThree := shaped.Plain(2, 0, [][]int{{0}, {0}, {0}, {1}, {1}, {1}})
	someOfThree.Bounds = []matrix.Bounds{{Lower: 0, Upper: 2}, {Lower: 1, Upper: 3}}
	for name, c := range map[string]struct {
		m        *matrix.Matrix
		outcomes int
		settings []dlx.Setting
	}{
		"diagram":  {shaped.Dominoes(4, 5), 95, nil},
		"list":     {shaped.Queens(8), 92, []dlx.Setting{dlx.Plain()}},
		"branches": {shaped.Queens(8), 92, []dlx.Setting{dlx.Budgets(0, 0, 1e8)}},
		"parts":    {someOfThree, 49, []dlx.Setting{dlx.Budgets(0, 0, 1e8)}},
		"no room":  {someOfThree, 49, []dlx.Setting{dlx.Memory(1)}},
		"classes":  {shaped.Queens(8), 12, []dlx.Setting{boardSymmetries(8)}},
	} {
		const each = 200
		tally := map[string]float64{}
		for _, s := range samples(t, build(t, c.m), int64(each*c.outcomes), append(c.settings, dlx.Seed(7))...) {
			tally[fmt.Sprint(s)]++
		}
		var chiSquare float64
		for _, n := range tally {
			chiSquare += (n - each) * (n - each) / each
		}
		// By Wilson and Hilferty, z is about normal; 3.1 is its 99.9th percentile.
		freedom := float64(c.outcomes - 1)
		z := (math.Cbrt(chiSquare/freedom) - 1 + 2/(9*freedom)) / math.Sqrt(2/(9*freedom))
		if len(tally) != c.outcomes || z > 3.1 {
			t.Errorf("%s: %d outcomes with chi-square %.1f; want %d that are uniform", name, len(tally), chiSquare, c.outcomes)
		}
	}
}

func TestSamplesRepeatBySeed(t *testing.T) {
	for _, budgets := range []dlx.Setting{{}, dlx.Budgets(500, 0, 1e8)} {
		p := build(t, shaped.Queens(9))
		want := samples(t, p, 20, budgets, dlx.Seed(1))
		for _, engine := range []dlx.Engine{dlx.Links, dlx.Lanes} {
			if got := samples(t, p, 20, budgets, dlx.Seed(1), dlx.UseEngine(engine), dlx.Workers(3), dlx.Branch(dlx.First)); !brute.Equal(got, want) {
				t.Errorf("%s drew %v, want %v", engine, got, want)
			}
		}
		if brute.Equal(samples(t, p, 20, budgets, dlx.Seed(2)), want) {
			t.Error("another seed drew the same")
		}
	}
}

func TestSamplesFromHugeCounts(t *testing.T) {
	m := shaped.Dominoes(16, 16)
	const draws = 1000
	flatInCorner := 0
	for _, s := range samples(t, build(t, m), draws) {
		if rest, ok := m.Apply(matrix.Job{Chosen: s}); !ok || rest.Items > 0 {
			t.Fatalf("%v is no tiling", s)
		}
		if s[0] == 0 {
			flatInCorner++
		}
	}
	if flatInCorner < 440 || flatInCorner > 560 {
		t.Errorf("the corner's domino lies flat in %d of %d tilings; want about half", flatInCorner, draws)
	}
}

func TestSamplesStop(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var last error
	for _, last = range build(t, shaped.Queens(6)).Samples(ctx) {
		cancel()
	}
	if _, ok := errors.AsType[*dlx.StoppedError](last); !ok {
		t.Errorf("ended with %v, want a StoppedError", last)
	}
}
