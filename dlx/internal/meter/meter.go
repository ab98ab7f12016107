// Package meter rations the work of a shortcut. A unit is about one simple step
// on an array that is in the cache, a nanosecond or two. No clock is read, so
// that a shortcut does the same on every machine.
package meter

import "context"

// A Meter counts work against a limit, and watches a context.
type Meter struct {
	ctx       context.Context
	limit     int64
	spent     int64
	nextCheck int64
}

const checkEvery = 1 << 17

// New returns a meter that allows limit units.
func New(ctx context.Context, limit int64) *Meter { return &Meter{ctx: ctx, limit: limit} }

// Spend counts work, and reports whether more may follow. Once false, it stays so.
func (m *Meter) Spend(units int) bool {
	m.spent += int64(units)
	if m.spent >= m.nextCheck {
		m.nextCheck = m.spent + checkEvery
		if m.ctx.Err() != nil {
			m.limit = -1
		}
	}
	return m.spent <= m.limit
}

// Spent returns the work counted so far.
func (m *Meter) Spent() int64 { return m.spent }

// Left returns the work still allowed. It is negative once Spend has refused.
func (m *Meter) Left() int64 { return m.limit - m.spent }

// Part returns a meter with a limit of its own, to be passed to Absorb in the end.
func (m *Meter) Part(limit int64) *Meter { return New(m.ctx, limit) }

// Absorb counts the work of a part.
func (m *Meter) Absorb(part *Meter) {
	m.spent += part.spent
	m.Spend(0)
}
