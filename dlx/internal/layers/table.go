package layers

import (
	"context"
	"math/rand/v2"

	"example.com/exactcover/dlx/internal/matrix"
	"example.com/exactcover/dlx/internal/walk"
)

// A table tells, for each cell, which of the back's solutions use it.
type table struct {
	blocks    [][]row
	solutions int
}

// newTable lists the back's solutions. It returns nil if they do not fit into memory, or
// the context ends.
func (s *Split) newTable(ctx context.Context, config walk.Config, pause func()) (*table, error) {
	config.Record = true
	tree, whole := walk.New(s.back, config), []matrix.Job{{}}
	most := min(config.Memory, 1<<50) / 8 * 7 / int64(8*rowWords*(s.cells+1)) * rowBits
	size, err := tree.Probe(ctx, rand.New(rand.NewPCG(5, 6)), whole, 0)
	if err != nil || size.Solutions > 2*float64(most) {
		return nil, err
	}
	w, err := tree.StartListing(ctx, whole)
	if err != nil {
		return nil, err
	}
	t := new(table)
	for more := true; more; pause() {
		more = w.List(ctx, lot, func(options []int32) { t.add(s, options) })
		if int64(t.solutions) > most || ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return t, nil
}

func (t *table) add(s *Split, options []int32) {
	bit := t.solutions % rowBits
	if bit == 0 {
		t.blocks = append(t.blocks, make([]row, s.cells+1))
	}
	block := t.blocks[len(t.blocks)-1]
	for _, option := range options {
		for _, cell := range s.cellsOf[s.firstBack+option] {
			block[cell/rowWords][bit/64] |= 1 << (bit % 64)
		}
	}
	t.solutions++
}
