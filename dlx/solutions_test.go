package dlx_test

import (
	"context"
	"errors"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"example.com/exactcover/dlx"
	"example.com/exactcover/dlx/internal/brute"
	"example.com/exactcover/dlx/internal/matrix"
	"example.com/exactcover/dlx/internal/shaped"
)

var allEngines = []dlx.Engine{dlx.AutoEngine, dlx.Links, dlx.Lanes}

func with(settings []dlx.Setting, more ...dlx.Setting) []dlx.Setting {
	return slices.Concat(settings, more)
}

// checkListings checks every way to list against the solutions, which are in order.
func checkListings(t *rapid.T, p *dlx.Problem, ordered [][]int32, settings []dlx.Setting) {
	want := brute.Sorted(slices.Clone(ordered))
	if got := brute.Sorted(collect(t, p, settings...)); !brute.Equal(got, want) {
		t.Fatalf("listed %d solutions, which are not the %d wanted", len(got), len(want))
	}
	if got := collect(t, p, with(settings, dlx.Ordered())...); !brute.Equal(got, ordered) {
		t.Fatalf("listed %d solutions, which are not the %d wanted in their order", len(got), len(ordered))
	}
	limit := rapid.IntRange(1, len(want)+2).Draw(t, "most")
	settings, limit = with(settings, dlx.Limit(int64(limit))), min(limit, len(want))
	if got := collect(t, p, with(settings, dlx.Ordered())...); !brute.Equal(got, ordered[:limit]) {
		t.Fatalf("listed %d solutions, which are not the first %d", len(got), limit)
	}
	some := slices.CompactFunc(brute.Sorted(collect(t, p, settings...)), slices.Equal)
	unknown := func(s []int32) bool { _, found := slices.BinarySearchFunc(want, s, slices.Compare); return !found }
	if len(some) != limit || slices.ContainsFunc(some, unknown) {
		t.Fatalf("listed %d different sets, want %d solutions", len(some), limit)
	}
}

func TestSmallProblemsUnderAllSettings(t *testing.T) {
	brute.Check(t, 600, func(t *rapid.T) {
		m := drawSmall(t)
		clues := brute.DrawClues(t, m)
		want, p, settings := brute.Solutions(m, clues), build(t, m), drawSettings(t, clues)
		ordered := admitted(solveByItems(m, 1<<40), clues)
		if !brute.Equal(brute.Sorted(slices.Clone(ordered)), want) {
			t.Fatalf("the two references disagree: %v and %v", ordered, want)
		}
		checkListings(t, p, ordered, settings)
		checkCount(t, p, int64(len(want)), append(settings, drawBudgets(t)))
	})
}

func TestMidSizeProblemsUnderAllSettings(t *testing.T) {
	checkFew(t, 60, func(t *rapid.T) {
		c := drawMidSize(t)
		clues := brute.DrawClues(t, c.m)
		want, p, settings := admitted(c.solutions, clues), build(t, c.m), drawSettings(t, clues)
		if memory := rapid.SampledFrom([]int64{0, 0, 1, 1 << 16, math.MaxInt64}).Draw(t, "memory"); memory > 0 {
			settings = append(settings, dlx.Memory(memory), dlx.UseEngine(dlx.AutoEngine))
		}
		checkListings(t, p, want, settings)
		checkCount(t, p, int64(len(want)), settings)
		checkCount(t, p, int64(len(want)), append(settings, drawBudgets(t)))
	})
}

// trapped returns a matrix whose first item has two options. One leaves the solutions of six
// queens, and the other a large barren tree, with one pigeon more than there are holes.
func trapped(holes int, exit bool) *matrix.Matrix {
	queens := shaped.Queens(6)
	primary := 1 + holes + 1 + queens.Primary()
	escape := []int{0}
	rows := [][]int{{0}}
	for pigeon := 1; pigeon <= holes+1; pigeon++ {
		escape = append(escape, pigeon)
		for hole := range holes {
			rows = append(rows, []int{pigeon, holes + 2 + queens.Items + hole})
		}
	}
	for option := range int32(queens.Options()) {
		row := convert[int](queens.Row(option))
		for k := range row {
			row[k] += holes + 2
		}
		rows = append(rows, row)
	}
	if exit {
		rows = append(rows, escape)
	}
	return shaped.Plain(primary, queens.Items-queens.Primary()+holes, rows)
}

func TestBarrenSubtreesLoseAndRepeatNothing(t *testing.T) {
	checkFew(t, 30, func(t *rapid.T) {
		want := rapid.SampledFrom([]int{4, 4, 0}).Draw(t, "solutions")
		m := trapped(rapid.IntRange(5, 7).Draw(t, "holes"), want > 0)
		if rapid.Bool().Draw(t, "shuffled") {
			m = shaped.Shuffle(m, rapid.Uint64().Draw(t, "shuffle"))
		}
		p := build(t, m)
		ordered := collect(t, p, dlx.Ordered(), dlx.UseEngine(dlx.Links))
		if len(ordered) != want {
			t.Fatalf("listed %d solutions, want %d", len(ordered), want)
		}
		checkListings(t, p, ordered, drawSettings(t, matrix.Job{}))
	})
}

func TestOrderedCutsALargeTree(t *testing.T) {
	p := build(t, shaped.Queens(11))
	for _, engine := range allEngines {
		got := collect(t, p, dlx.Ordered(), dlx.UseEngine(engine), dlx.Workers(3), dlx.Memory(16<<20))
		if sorted := slices.IsSortedFunc(got, slices.Compare); !sorted || len(got) != 2680 || len(slices.CompactFunc(got, slices.Equal)) != 2680 {
			t.Errorf("%s listed %d solutions, sorted: %t; want 2680 different ones", engine, len(got), sorted)
		}
	}
}

func TestOneWorkerRepeatsItsOrder(t *testing.T) {
	for k, c := range midSize()[:8] {
		for _, engine := range allEngines {
			p := build(t, c.m)
			first := collect(t, p, dlx.UseEngine(engine))
			if !brute.Equal(first, collect(t, p, dlx.UseEngine(engine))) {
				t.Errorf("problem %d: %s listed in two orders", k, engine)
			}
			if s, err := p.Solve(t.Context(), dlx.UseEngine(engine)); err != nil || !slices.Equal(convert[int32](s.Options()), first[0]) {
				t.Errorf("problem %d: %s solved with %v, %v; want %v", k, engine, s.Options(), err, first[0])
			}
		}
	}
}

func TestNoGoroutineOutlivesAQuestion(t *testing.T) {
	listed, counted, before := build(t, shaped.Queens(15)), build(t, shaped.Queens(18)), runtime.NumGoroutine()
	for _, engine := range allEngines {
		for _, order := range []dlx.Setting{{}, dlx.Ordered()} {
			settings := []dlx.Setting{dlx.UseEngine(engine), dlx.Workers(4), dlx.Plain(), order}
			checkEarlyEnd(t, listed, false, settings)
			checkEarlyEnd(t, listed, true, settings)
		}
		ctx, cancel := context.WithCancel(t.Context())
		n, err := counted.Count(ctx, dlx.UseEngine(engine), dlx.Workers(4), dlx.Plain(), dlx.OnProgress(func(p dlx.Progress) {
			if p.Nodes > 100_000 { // the first rounds need no goroutines
				cancel()
			}
		}))
		if cancel(); n != nil || !errors.Is(err, context.Canceled) {
			t.Errorf("a stopped count gave %v, %v", n, err)
		}
	}
	// A goroutine that has signaled its end may take a moment to go.
	for wait := 0; runtime.NumGoroutine() > before; wait++ {
		if time.Sleep(10 * time.Millisecond); wait == 500 {
			t.Fatalf("%d goroutines are left of %d", runtime.NumGoroutine(), before)
		}
	}
}

func checkEarlyEnd(t *testing.T, p *dlx.Problem, byContext bool, settings []dlx.Setting) {
	t.Helper()
	const enough = 150
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	listed, last := 0, error(nil)
	for _, last = range p.Solutions(ctx, settings...) {
		if last != nil {
			continue
		}
		if listed++; listed == enough && byContext {
			cancel()
		} else if listed == enough {
			break
		}
	}
	if stop, ok := errors.AsType[*dlx.StoppedError](last); listed != enough || ok != byContext || ok && stop.AtLeast.Int64() != enough {
		t.Errorf("listed %d solutions and ended with %v; want %d", listed, last, enough)
	}
}

func TestLanesSaysWhyItRefuses(t *testing.T) {
	_, err := build(t, shaped.Queens(12)).Count(t.Context(), dlx.UseEngine(dlx.Lanes), dlx.Memory(1000))
	if err == nil || !strings.Contains(err.Error(), "memory limit") {
		t.Errorf("got %v, want an error about the memory limit", err)
	}
}

func TestEachIsTheSameAsOneByOne(t *testing.T) {
	brute.Check(t, 150, func(t *rapid.T) {
		var c solved
		if rapid.IntRange(0, 19).Draw(t, "size") == 11 {
			c = drawMidSize(t)
		} else {
			c.m = drawSmall(t)
			c.solutions = solveByItems(c.m, 1<<40)
		}
		clues, forced := brute.DrawClues(t, c.m), make([][]int, rapid.IntRange(0, 6).Draw(t, "sets"))
		for k := range forced {
			forced[k] = convert[int](brute.DrawClues(t, c.m).Chosen)
		}
		limit, ordered := rapid.SampledFrom([]int64{1, 2, 1 << 40}).Draw(t, "limit"), rapid.Bool().Draw(t, "ordered")
		p, settings := build(t, c.m), append(drawSettings(t, clues), dlx.Limit(limit))
		if ordered {
			settings = append(settings, dlx.Ordered())
		}
		counts, countErr := p.CountEach(t.Context(), forced, settings...)
		found, solveErr := p.SolveEach(t.Context(), forced, settings...)
		if err := errors.Join(countErr, solveErr); err != nil || len(counts) != len(forced) || len(found) != len(forced) {
			t.Fatalf("got %d counts, %d solutions and %v for %d sets", len(counts), len(found), err, len(forced))
		}
		for k, set := range forced {
			want := admitted(admitted(c.solutions, clues), matrix.Job{Chosen: convert[int32](set)})
			if counts[k].Int64() != min(int64(len(want)), limit) || (found[k] == nil) != (len(want) == 0) {
				t.Fatalf("set %v: counted %v and found %v; it has %d solutions", set, counts[k], found[k], len(want))
			}
			if found[k] != nil {
				place := slices.IndexFunc(want, func(s []int32) bool { return slices.Equal(convert[int](s), found[k].Options()) })
				if place < 0 || ordered && place > 0 {
					t.Fatalf("set %v: found %v, which is solution number %d", set, found[k].Options(), place)
				}
			}
		}
	})
}

func TestEachSharesManySetsAmongWorkers(t *testing.T) {
	m := shaped.Queens(7)
	p, all := build(t, m), solveByItems(m, 1<<40)
	var forced [][]int
	for pair := range 49 * 49 {
		forced = append(forced, []int{pair / 49, pair % 49})
	}
	counts, err := p.CountEach(t.Context(), forced, dlx.Workers(3))
	alone, aloneErr := p.SolveEach(t.Context(), forced, dlx.Workers(1))
	shared, sharedErr := p.SolveEach(t.Context(), forced, dlx.Workers(3))
	if err := errors.Join(err, aloneErr, sharedErr); err != nil {
		t.Fatal(err)
	}
	for k, set := range forced {
		want := len(admitted(all, matrix.Job{Chosen: convert[int32](set)}))
		if counts[k].Int64() != int64(want) || want > 0 && !slices.Equal(alone[k].Options(), shared[k].Options()) {
			t.Fatalf("set %v: counted %v, want %d; found %v and %v", set, counts[k], want, alone[k], shared[k])
		}
	}
	if counts, err = p.CountEach(newFusedContext(0), forced); len(counts) > 0 || !errors.Is(err, context.Canceled) {
		t.Errorf("a stopped question gave %d counts and %v", len(counts), err)
	}
}

func drawMethod(t *rapid.T) dlx.LayerMethod {
	return rapid.SampledFrom([]dlx.LayerMethod{dlx.Pairs, dlx.Nested, dlx.AutoLayers}).Draw(t, "method")
}

func TestLayersNeverChangeTheCount(t *testing.T) {
	brute.Check(t, 500, func(t *rapid.T) {
		m, second := drawLayers(t)
		if rapid.IntRange(0, 7).Draw(t, "misplaced") == 5 {
			second = rapid.IntRange(0, m.Options()).Draw(t, "second")
		}
		clues := brute.DrawClues(t, m)
		settings := append(drawSettings(t, clues), dlx.Layers(second, drawMethod(t)), drawBudgets(t))
		if memory := rapid.SampledFrom([]int64{0, 0, 1, 3000}).Draw(t, "memory"); memory > 0 {
			settings = append(settings, dlx.Memory(memory), dlx.UseEngine(dlx.AutoEngine))
		}
		checkCount(t, build(t, m), int64(len(admitted(solveByItems(m, 1<<40), clues))), settings)
	})
}

func TestPairsGiveWayOnlyToPlainAndMemory(t *testing.T) {
	p := build(t, twoColors(7))
	want := int64(len(solveByItems(twoColors(7), 1<<40)))
	for k, c := range []struct {
		setting dlx.Setting
		pairs   bool
	}{{dlx.Setting{}, true}, {dlx.Memory(math.MaxInt64), true}, {dlx.Plain(), false}, {dlx.Memory(100), false}} {
		var stats dlx.Stats
		n, err := p.Count(t.Context(), dlx.Layers(49, dlx.Pairs), c.setting, dlx.CollectStats(&stats))
		if err != nil || n.Int64() != want || slices.Contains(stats.Shortcuts, "pairs") != c.pairs {
			t.Errorf("case %d: counted %v, %v by %q; want %d, pairs: %t", k, n, err, stats.Shortcuts, want, c.pairs)
		}
	}
}

func TestProbesAverageToTheCount(t *testing.T) {
	const probes = 150
	for k, c := range midSize()[1:9] {
		for _, engine := range []dlx.Engine{dlx.Links, dlx.Lanes} {
			var n, sum, squares float64
			for probe, err := range build(t, c.m).Probes(t.Context(), dlx.UseEngine(engine), dlx.Budgets(0, 0, 1e7)) {
				if err != nil || !(probe.Nodes > 0 && probe.Seconds >= 0) {
					t.Fatalf("problem %d: %s guessed %+v, %v", k, engine, probe, err)
				}
				if n, sum, squares = n+1, sum+probe.Solutions, squares+probe.Solutions*probe.Solutions; n == probes {
					break
				}
			}
			mean, want := sum/n, float64(len(c.solutions))
			if spread := math.Sqrt(max(squares/n-mean*mean, 0) / n); math.Abs(mean-want) > min(5*spread+1e-6, want/2) {
				t.Errorf("problem %d: %s guessed %.1f ± %.1f, want %.0f", k, engine, mean, spread, want)
			}
		}
	}
}

func TestPairsTakeAnyMemoryLimit(t *testing.T) {
	p := build(t, shaped.Plain(2, 1, [][]int{{0}, {0, 2}, {1}, {1, 2}}))
	for _, memory := range []int64{math.MaxInt64, 1 << 62, 1 << 61} {
		var stats dlx.Stats
		n, err := p.Count(t.Context(), dlx.Layers(2, dlx.Pairs), dlx.Memory(memory), dlx.CollectStats(&stats))
		if err != nil || n.Int64() != 3 || !slices.Contains(stats.Shortcuts, "pairs") {
			t.Errorf("with %d bytes: counted %v, %v by %q; want 3 by pairs", memory, n, err, stats.Shortcuts)
		}
	}
}

func TestLayersWithDistinct(t *testing.T) {
	const n = 7
	var mirror, swap []int
	for option := range 2 * n * n {
		mirror, swap = append(mirror, option/n*n+n-1-option%n), append(swap, (option+n*n)%(2*n*n))
	}
	p, unique := build(t, twoColors(n)), dlx.Distinct(mirror, swap)
	want := int64(len(collect(t, p, unique)))
	checkFew(t, 20, func(t *rapid.T) {
		checkCount(t, p, want, append(drawSettings(t, matrix.Job{}), unique, dlx.Layers(n*n, drawMethod(t))))
	})
}

func TestProbesOfSmallProblemsAreExact(t *testing.T) {
	brute.Check(t, 100, func(t *rapid.T) {
		m, symmetries := shaped.Draw(rapid.Uint64().Draw(t, "shape"))
		settings := drawAnySettings(t, brute.DrawClues(t, m))
		if rapid.Bool().Draw(t, "distinct") {
			settings = []dlx.Setting{dlx.Distinct(symmetries...)}
		}
		p := build(t, m)
		want := float64(len(collect(t, p, settings...)))
		for probe, err := range p.Probes(t.Context(), append(settings, dlx.Budgets(1<<50, 0, 0))...) {
			if err != nil || math.Abs(probe.Solutions-want) > 1e-6 {
				t.Fatalf("guessed %+v, %v; want %.0f", probe, err, want)
			}
			break
		}
	})
}

func TestAFewSolutionsOfAnEndlessTree(t *testing.T) {
	p := build(t, shaped.Queens(40))
	for _, engine := range allEngines[:2] {
		if n, err := p.Count(t.Context(), dlx.Limit(5), dlx.Plain(), dlx.UseEngine(engine)); err != nil || n.Int64() != 5 {
			t.Errorf("%s counted %v, %v; want 5", engine, n, err)
		}
	}
}

func TestProgressOfLayersIsSound(t *testing.T) {
	for _, method := range []dlx.LayerMethod{dlx.Nested, dlx.Pairs} {
		ctx, cancel := context.WithCancel(t.Context())
		var last dlx.Progress
		_, err := build(t, twoColors(14)).Count(ctx, dlx.Layers(14*14, method), dlx.OnProgress(func(p dlx.Progress) { last = p; cancel() }))
		cancel()
		if stop, ok := errors.AsType[*dlx.StoppedError](err); !ok || !(last.Done >= 0 && last.Done < 1) || last.Solutions.Cmp(stop.AtLeast) > 0 {
			t.Errorf("%s reported %+v and ended with %+v", method, last, err)
		}
	}
}
