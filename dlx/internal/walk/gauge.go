package walk

import (
	"context"
	"math/rand/v2"

	"example.com/exactcover/dlx/internal/matrix"
)

// A gauge tells how far a search has come, by comparing its nodes with probes of its jobs.
type gauge struct {
	nodes, probes float64 // in all
	work          uint64  // that the probes took
}

// share estimates the share of the nodes that have been visited, or returns 0 if the estimate
// has proved wrong. It probes further for that, with up to 1% of the search's work.
func (g *gauge) share(ctx context.Context, t *Tree, todo []matrix.Job, visited, work uint64) float64 {
	const maxProbes, groups, overrun = 1000, 64, 1.25
	if g.work <= work/100/uint64(t.Workers) && g.probes < maxProbes {
		size, spent := t.probe(ctx, rand.New(rand.NewPCG(g.work, 0)), t.inward(todo), groups)
		g.nodes, g.probes, g.work = g.nodes+size.Nodes, g.probes+1, g.work+spent+1
	}
	if share := float64(visited) * g.probes / g.nodes; share < overrun {
		return min(share, 0.99)
	}
	return 0
}
