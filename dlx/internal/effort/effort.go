// Package effort counts work in steps of a few instructions. Budgets are set in
// steps and never by a clock, so that a question gets the same answer every time.
package effort

import "example.com/exactcover/dlx/internal/matrix"

// A Meter counts steps, and asks now and then whether to stop.
type Meter struct {
	Steps int64
	Nodes uint64 // of all search trees

	start   func(*matrix.Matrix) Engine
	stop    func() bool
	nextAsk int64
	stopped bool
}

// askEvery is about a millisecond of work.
const askEvery = 1 << 19

// NewMeter returns a meter that stops for good once stop returns true.
// Its walks run on the engines that start returns.
func NewMeter(start func(*matrix.Matrix) Engine, stop func() bool) *Meter {
	return &Meter{start: start, stop: stop}
}

// Spend counts steps.
func (m *Meter) Spend(steps int) { m.Steps += int64(steps) }

// Stopped reports whether the work must end.
func (m *Meter) Stopped() bool {
	if m.Steps >= m.nextAsk && !m.stopped {
		m.nextAsk, m.stopped = m.Steps+askEvery, m.stop()
	}
	return m.stopped
}

// Before reports whether the work may go on, if it is to end at that count of steps.
func (m *Meter) Before(deadline int64) bool { return m.Steps < deadline && !m.Stopped() }
