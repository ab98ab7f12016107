package effort

import "example.com/exactcover/dlx/internal/matrix"

// An Engine searches one matrix, and can pause anywhere.
type Engine interface {
	// Next goes on to the next solution, but stops once Visited reaches limit.
	Next(limit uint64) (found bool)
	Solution(options []int32) []int32
	Visited() (nodes uint64)
	Done() bool
}

// A Walk is a search for solutions that goes on for a given number of steps at a time.
type Walk struct {
	search    Engine
	meter     *Meter
	nodeSteps int
}

// NewWalk begins a search of m, which came from Apply.
func NewWalk(m *matrix.Matrix, meter *Meter) *Walk {
	// A node looks at each item, and hides the options that meet the one chosen.
	// Most nodes are deep in the tree, where few of those are left.
	const shareLeft = 8
	entries := float64(len(m.Item))
	length, height := entries/float64(m.Options()+1), entries/float64(m.Items+1)
	hidden := min(entries, length*height*length) / shareLeft
	w := &Walk{search: meter.start(m), meter: meter, nodeSteps: 50 + m.Primary() + int(hidden)}
	meter.Spend(8 * (len(m.Item) + m.Items))
	return w
}

// Next returns the next solution, if it finds one before the deadline.
func (w *Walk) Next(deadline int64) (options []int32, found bool) {
	for !w.Done() && w.meter.Before(deadline) {
		before := w.search.Visited()
		steps := min(deadline-w.meter.Steps, askEvery)
		found = w.search.Next(before + 1 + uint64(steps)/uint64(w.nodeSteps))
		w.meter.Nodes += w.search.Visited() - before
		w.meter.Spend(int(w.search.Visited()-before) * w.nodeSteps)
		if found {
			return w.search.Solution(nil), true
		}
	}
	return nil, false
}

// Done reports whether every solution has been returned.
func (w *Walk) Done() bool { return w.search.Done() }
