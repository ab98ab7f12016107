package dlx_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"example.com/exactcover/dlx/internal/brute"
	"example.com/exactcover/dlx/internal/matrix"
	"example.com/exactcover/dlx/internal/shaped"
)

// checkFew is rapid.Check with fewer cases than the default, unless -rapid.checks asks for others.
// Rapid takes a fifth of them under -short.
func checkFew(t *testing.T, cases int, property func(*rapid.T)) {
	t.Helper()
	if checks := flag.Lookup("rapid.checks"); checks.Value.String() == checks.DefValue {
		_ = checks.Value.Set(strconv.Itoa(cases))
		defer checks.Value.Set(checks.DefValue) //nolint:errcheck // it had this value
	}
	rapid.Check(t, property)
}

// drawSmall returns a matrix of any kind that brute force can solve.
func drawSmall(t *rapid.T) *matrix.Matrix {
	if rapid.IntRange(0, 3).Draw(t, "kind") == 3 {
		m, _ := shaped.Draw(rapid.Uint64().Draw(t, "shape"))
		return m
	}
	m := brute.Draw(t, brute.Features{Colors: true, Bounds: true})
	if len(brute.Solutions(m, matrix.Job{})) > 30 {
		return m // inflating can multiply the solutions by more than a hundred
	}
	return brute.Inflate(t, m)
}

// A solved problem comes with its solutions, as solveByItems lists them.
type solved struct {
	m         *matrix.Matrix
	solutions [][]int32
}

// midSize has problems that are large enough for workers to share and for engines to take turns.
var midSize = sync.OnceValue(func() (all []solved) {
	for _, m := range []*matrix.Matrix{
		shaped.Queens(9), shaped.Queens(10), shaped.Dominoes(6, 6), shaped.Trominoes(6, 7), shaped.Matchings(10),
	} {
		all = append(all, solved{m, solveByItems(m, 1<<40)})
	}
	for seed := uint64(0); len(all) < 17; seed++ {
		m := tangle(seed, len(all)%2 == 0)
		if solutions := solveByItems(m, 300_000); len(solutions) >= 500 && len(solutions) <= 8000 {
			all = append(all, solved{m, solutions})
		}
	}
	// These have options that no item asks for, so a solution may be part of another.
	sparse, crowded := shaped.Dominoes(4, 4), shaped.Dominoes(3, 3)
	sparse.Bounds = slices.Repeat([]matrix.Bounds{{Upper: 1}}, 16)
	crowded.Bounds = slices.Repeat([]matrix.Bounds{{Upper: 2}, {Upper: 3}, {Lower: 1, Upper: 3}}, 3)
	return append(all, solved{sparse, solveByItems(sparse, 1<<40)}, solved{crowded, solveByItems(crowded, 1<<40)})
})

func drawMidSize(t *rapid.T) solved {
	return midSize()[rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "problem"), 0)).IntN(len(midSize()))]
}

// tangle returns a random matrix with colors, and with bounds if they are wanted.
func tangle(seed uint64, bounded bool) *matrix.Matrix {
	r := rand.New(rand.NewPCG(seed, 0))
	primary, secondary := 15+r.IntN(8), 8
	if bounded {
		primary -= 4
	}
	bounds := slices.Repeat([]matrix.Bounds{matrix.Once}, primary)
	for k := 0; bounded && k < 3; k++ {
		lower := r.Int32N(3)
		bounds[r.IntN(primary)] = matrix.Bounds{Lower: lower, Upper: max(lower+r.Int32N(3), 1)}
	}
	rows := make([][]shaped.Entry, 4*primary+r.IntN(3*primary))
	for k := range rows {
		for _, item := range r.Perm(primary)[:2+r.IntN(2)] {
			rows[k] = append(rows[k], shaped.Entry{Item: int32(item)})
		}
		for _, item := range r.Perm(secondary)[:r.IntN(3)] {
			rows[k] = append(rows[k], shaped.Entry{Item: int32(primary + item), Color: r.Int32N(3)})
		}
	}
	return shaped.Build(bounds, primary+secondary, rows)
}

// solveByItems lists the solutions in the order of Ordered, with no code in common with the
// engines: item by item, it decides on each option, and tries yes first. It returns nil
// if that takes more than so many choices.
func solveByItems(m *matrix.Matrix, choices int) (all [][]int32) {
	covers, colors := make([]int32, m.Items), make([]int32, m.Items)
	fits := func(option, item int32) bool {
		for entry := m.Start[option]; entry < m.Start[option+1]; entry++ {
			i, color := m.Item[entry], m.ColorAt(entry)
			if primary := int(i) < m.Primary(); i < item || primary && covers[i] == m.Bounds[i].Upper ||
				!primary && covers[i] > 0 && (color == 0 || color != colors[i]) {
				return false
			}
		}
		return true
	}
	var decide func(item int32, from int, chosen []int32)
	decide = func(item int32, from int, chosen []int32) {
		if int(item) == m.Primary() {
			all = append(all, slices.Sorted(slices.Values(chosen)))
			return
		}
		for k, option := range m.Column(item)[from:] {
			if choices < 0 || !fits(option, item) {
				continue
			}
			choices--
			for entry := m.Start[option]; entry < m.Start[option+1]; entry++ {
				covers[m.Item[entry]]++
				colors[m.Item[entry]] = m.ColorAt(entry)
			}
			decide(item, from+k+1, append(chosen, option))
			for _, i := range m.Row(option) {
				covers[i]--
			}
		}
		if covers[item] >= m.Bounds[item].Lower {
			decide(item+1, 0, chosen)
		}
	}
	if decide(0, 0, nil); choices < 0 {
		return nil
	}
	return all
}

// admitted returns copies of those solutions that agree with the clues.
func admitted(solutions [][]int32, clues matrix.Job) (kept [][]int32) {
	for _, s := range solutions {
		lacks := func(option int32) bool { return !slices.Contains(s, option) }
		holds := func(option int32) bool { return slices.Contains(s, option) }
		if !slices.ContainsFunc(clues.Chosen, lacks) && !slices.ContainsFunc(clues.RuledOut, holds) {
			kept = append(kept, slices.Clone(s))
		}
	}
	return kept
}

// twoColors returns the problem of n black and n white queens, where no square has two and
// only those of one color attack each other. The second layer begins at option n*n.
func twoColors(n int) *matrix.Matrix {
	var rows [][]int
	for color := range 2 {
		for square := range n * n {
			row, column, lines, diagonals := square/n, square%n, 2*n*color, 4*n+4*n*color
			rows = append(rows, []int{lines + row, lines + n + column, diagonals + row + column, diagonals + 3*n + row - column, 12*n + square})
		}
	}
	return shaped.Plain(4*n, 8*n+n*n, rows)
}

// drawLayers returns a random matrix of two layers, and where the second begins. Now and
// then a color on a shared item spoils the form.
func drawLayers(t *rapid.T) (m *matrix.Matrix, second int) {
	r := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "layers"), 0))
	each, cells, spoiled := 1+r.IntN(4), 1+r.IntN(14), r.IntN(8) == 0
	var rows [][]shaped.Entry
	for layer := range 2 {
		second = len(rows)
		for k := range each + r.IntN(6*each) {
			row := []shaped.Entry{{Item: int32(layer*each + k%each)}}
			for _, cell := range r.Perm(cells)[:min(cells, r.IntN(3))] {
				row = append(row, shaped.Entry{Item: int32(2*each + 2 + cell)})
				if spoiled {
					row[len(row)-1].Color = r.Int32N(2)
				}
			}
			if r.IntN(4) == 0 {
				row = append(row, shaped.Entry{Item: int32(2*each + layer), Color: r.Int32N(3)})
			}
			rows = append(rows, row)
		}
	}
	return shaped.Build(slices.Repeat([]matrix.Bounds{matrix.Once}, 2*each), 2*each+2+cells, rows), second
}
