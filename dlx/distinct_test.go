package dlx_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/exactcover/dlx"
	"example.com/exactcover/dlx/internal/brute"
	"example.com/exactcover/dlx/internal/matrix"
	"example.com/exactcover/dlx/internal/shaped"
)

func imageOf(symmetry []int, options []int32) []int32 {
	image := make([]int32, len(options))
	for k, option := range options {
		image[k] = int32(symmetry[option])
	}
	slices.Sort(image)
	return slices.Compact(image)
}

// allProducts returns the group that some permutations generate, the identity first.
func allProducts(options int, symmetries [][]int) [][]int {
	group := [][]int{make([]int, options)}
	for option := range options {
		group[0][option] = option
	}
	for next := 0; next < len(group); next++ {
		for _, symmetry := range symmetries {
			product := make([]int, options)
			for option, image := range group[next] {
				product[option] = symmetry[image]
			}
			if !slices.ContainsFunc(group, func(known []int) bool { return slices.Equal(known, product) }) {
				group = append(group, product)
			}
		}
	}
	return group
}

// precedes follows the definition of Ordered.
func precedes(m *matrix.Matrix, a, b []int32) bool {
	for item := range int32(m.Primary()) {
		for _, option := range m.Column(item) {
			if inA := slices.Contains(a, option); inA != slices.Contains(b, option) {
				return inA
			}
		}
	}
	return false
}

// firstOfClasses returns the solutions that no symmetry of the clues maps to an earlier one.
func firstOfClasses(m *matrix.Matrix, clues matrix.Job, symmetries [][]int) [][]int32 {
	group := allProducts(m.Options(), symmetries)
	chosen, ruledOut := imageOf(group[0], clues.Chosen), imageOf(group[0], clues.RuledOut)
	group = slices.DeleteFunc(group, func(g []int) bool {
		return !slices.Equal(imageOf(g, chosen), chosen) || !slices.Equal(imageOf(g, ruledOut), ruledOut)
	})
	return slices.DeleteFunc(brute.Solutions(m, clues), func(s []int32) bool {
		return slices.ContainsFunc(group, func(g []int) bool { return precedes(m, imageOf(g, s), s) })
	})
}

func TestDistinctAgreesWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, symmetries := shaped.Draw(rapid.Uint64().Draw(t, "seed"))
		clues := brute.DrawClues(t, m)
		want, p := firstOfClasses(m, clues, symmetries), build(t, m)
		settings := append(drawAnySettings(t, clues), drawBudgets(t), dlx.Distinct(symmetries...))
		if got := brute.Sorted(collect(t, p, settings...)); !brute.Equal(got, want) {
			t.Fatalf("listed %v, want %v", got, want)
		}
		checkCount(t, p, int64(len(want)), settings)
	})
}

func TestDistinctTakesOnlySymmetries(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, symmetries := shaped.Draw(rapid.Uint64().Draw(t, "seed"))
		if m.Options() < 2 {
			return
		}
		spoiled, other := symmetries[0], rapid.IntRange(1, m.Options()-1).Draw(t, "other")
		spoiled[0], spoiled[other] = spoiled[other], spoiled[0]
		n, err := build(t, m).Count(t.Context(), dlx.Distinct(spoiled))
		if err != nil {
			return
		}
		all := brute.Solutions(m, matrix.Job{})
		var images [][]int32
		for _, s := range all {
			images = append(images, imageOf(spoiled, s))
		}
		if want := len(firstOfClasses(m, matrix.Job{}, [][]int{spoiled})); !brute.Equal(brute.Sorted(images), all) || n.Int64() != int64(want) {
			t.Fatalf("took %v for a symmetry and counted %v, not %d", spoiled, n, want)
		}
	})
}

func TestDistinctNamesTheMistake(t *testing.T) {
	p := build(t, shaped.Dominoes(1, 4))
	for want, symmetry := range map[string][]int{
		"has 2 entries; want 3":     {0, 1},
		"index 2 to 3; want 0 to 2": {0, 1, 3},
		"two options to index 1":    {0, 1, 1},
		"an item like it":           {1, 0, 2},
	} {
		if _, err := p.Count(t.Context(), dlx.Distinct(symmetry)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v gave %v, want an error with %q", symmetry, err, want)
		}
	}
	nine := build(t, shaped.Plain(1, 0, slices.Repeat([][]int{{0}}, 9)))
	_, err := nine.Count(t.Context(), dlx.Distinct([]int{1, 0, 2, 3, 4, 5, 6, 7, 8}, []int{1, 2, 3, 4, 5, 6, 7, 8, 0}))
	if !strings.Contains(fmt.Sprint(err), "more than 100000") {
		t.Errorf("a huge group gave %v", err)
	}
}

func boardSymmetries(n int) dlx.Setting {
	turn, mirror := make([]int, n*n), make([]int, n*n)
	for cell := range n * n {
		turn[cell], mirror[cell] = cell%n*n+n-1-cell/n, cell%n*n+cell/n
	}
	return dlx.Distinct(turn, mirror)
}

func TestDistinctQueens(t *testing.T) {
	// OEIS A002562
	for k, want := range []int64{1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752} {
		if n, err := build(t, shaped.Queens(k+1)).Count(t.Context(), boardSymmetries(k+1)); err != nil || n.Int64() != want {
			t.Errorf("%d queens: counted %v, %v; want %d", k+1, n, err, want)
		}
	}
}

// A bound that every tiling meets anyway changes no count, and should cost little.
func TestDistinctWithACountedPiece(t *testing.T) {
	const side = 8
	free := shaped.Dominoes(side, side)
	var rows [][]int
	index := map[[2]int]int{}
	for option := range free.Options() {
		cells := convert[int](free.Row(int32(option)))
		rows, index[[2]int(cells)] = append(rows, append(cells, side*side)), option
	}
	counted := shaped.Plain(side*side+1, 0, rows)
	counted.Bounds[side*side] = matrix.Bounds{Lower: side * side / 2, Upper: side * side / 2}
	var turn, mirror []int
	for _, row := range rows {
		a, b := row[0]%side*side, row[1]%side*side
		c, d := a+side-1-row[0]/side, b+side-1-row[1]/side
		turn = append(turn, index[[2]int{min(c, d), max(c, d)}])
		mirror = append(mirror, index[[2]int{a + row[0]/side, b + row[1]/side}])
	}
	want, err := build(t, free).Count(t.Context(), dlx.Distinct(turn, mirror))
	if err != nil {
		t.Fatal(err)
	}
	var stats dlx.Stats
	got, err := build(t, counted).Count(t.Context(), dlx.Distinct(turn, mirror), dlx.CollectStats(&stats))
	if err != nil || got.Cmp(want) != 0 || stats.Nodes > 1e6 {
		t.Errorf("counted %v, %v in %d nodes; want %v in few", got, err, stats.Nodes, want)
	}
}
