package brute

import (
	"math/rand/v2"
	"slices"

	"pgregory.net/rapid"

	"example.com/exactcover/dlx/internal/matrix"
)

type entry struct{ item, color int32 }

// Inflate returns a matrix with no more solutions than brute force can list, but with the
// sizes at which engines have edges: about 64, 128, 256 or 512 items, options of all
// lengths, and an item with about 127 options. Sometimes it returns m as it is.
func Inflate(t *rapid.T, m *matrix.Matrix) *matrix.Matrix {
	r := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "inflation"), 0))
	if m.Primary() == 0 || m.Options() == 0 || r.IntN(3) == 0 {
		return m
	}
	// Each new item copies an old one, primary ones first.
	var sources []int32
	for item := range int32(m.Items) {
		sources = append(sources, item)
	}
	for target := []int{0, 20, 64, 128, 256, 520}[r.IntN(6)] + r.IntN(7) - 4; len(sources) < target; {
		sources = append(sources, r.Int32N(int32(m.Items)))
	}
	slices.Sort(sources)
	out := &matrix.Matrix{Items: len(sources), Start: []int32{0}}
	copies := make([][]int32, m.Items)
	for item, source := range sources {
		copies[source] = append(copies[source], int32(item))
		if int(source) < m.Primary() {
			out.Bounds = append(out.Bounds, m.Bounds[source])
		}
	}

	rows := make([][]entry, m.Options())
	for option := range rows {
		for e := m.Start[option]; e < m.Start[option+1]; e++ {
			for _, item := range copies[m.Item[e]] {
				// Leaving out a copy of a secondary item gives the columns variety.
				if int(item) < out.Primary() || item == copies[m.Item[e]][0] || r.IntN(2) == 0 {
					rows[option] = append(rows[option], entry{item, m.ColorAt(e)})
				}
			}
		}
	}
	if once := slices.Index(m.Bounds, matrix.Once); once >= 0 && len(m.Column(int32(once))) > 0 && r.IntN(4) == 0 {
		column := m.Column(int32(once))
		for range 125 + r.IntN(6) - len(column) {
			rows = append(rows, rows[column[r.IntN(len(column))]])
		}
	}
	for _, row := range rows {
		for _, e := range row {
			out.Item, out.Color = append(out.Item, e.item), append(out.Color, e.color)
		}
		out.Start = append(out.Start, int32(len(out.Item)))
	}
	if m.Color == nil {
		out.Color = nil
	}
	return out
}
