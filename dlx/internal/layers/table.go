package layers

import (
	"context"
	"math/rand/v2"
	"sync"
	"sync/atomic"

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

// A pairing counts the pairs of some front solutions and all back solutions that share no
// cell. It reads each block from memory once, for all of the front solutions.
type pairing struct {
	cells  []uint32 // of each front solution, filled up to length with cell 0
	length int
	next   int // block
	hits   int64
}

func (s *Split) newPairing(fronts []matrix.Job) *pairing {
	p := &pairing{length: 2}
	for _, front := range fronts {
		n := 0
		for _, option := range front.Chosen {
			n += len(s.cellsOf[option])
		}
		p.length = max(p.length, n+n%2)
	}
	p.cells = make([]uint32, len(fronts)*p.length)
	for k, front := range fronts {
		cells := p.cells[k*p.length:]
		for _, option := range front.Chosen {
			cells = cells[copy(cells, s.cellsOf[option]):]
		}
	}
	return p
}

// run goes through some more blocks, and reports whether any are left.
func (p *pairing) run(t *table, workers int) bool {
	const cellsPerRound = 40e6
	blocks := t.blocks[p.next:min(len(t.blocks), p.next+workers*(1+cellsPerRound/len(p.cells)))]
	var taken, hits atomic.Int64
	work := func() {
		for k := taken.Add(1); k <= int64(len(blocks)); k = taken.Add(1) {
			hits.Add(int64(countHits(blocks[k-1], p.cells, p.length)))
		}
	}
	var others sync.WaitGroup
	for range min(workers, len(blocks)) - 1 {
		others.Go(work)
	}
	work()
	others.Wait()
	p.next, p.hits = p.next+len(blocks), p.hits+hits.Load()
	return p.next < len(t.blocks)
}
