package walk

import (
	"context"

	"example.com/exactcover/dlx/internal/matrix"
)

// weighBounds finds out, before a long search on lanes, whether it pays to branch on every item
// with bounds. Often that shows only once the rule is scouted. Where lanes cannot do so, links
// can, but its probes tend to flatter it.
func (t *Tree) weighBounds(ctx context.Context, todo []matrix.Job) {
	const long, flattery = 5e8, 16
	if t.lanes == nil || !t.m.Bounded() || t.size.Work < long*t.Impatience() {
		return
	}
	// The tables then take a bit for each pair of options.
	if options := float64(t.rest.Options()); t.program.HasChecks() && t.size.Work > options*options {
		t.tryStepwise(ctx, todo)
	}
	if t.Engine == Auto && flattery*t.workOnLinks(ctx) < t.size.Work {
		t.useLinks(ctx)
		t.scout(ctx, todo, 0)
	}
}

// tryStepwise scouts the tree again with lanes.Extras.Stepwise, and goes back unless that is better.
func (t *Tree) tryStepwise(ctx context.Context, todo []matrix.Job) {
	const clearly = 2
	before, scouted := t.setup, t.scouting
	if t.stepwise = true; t.useLanesOn(t.reduction) == nil {
		t.pruned = before.pruned
		t.measure(ctx)
		t.size = before.size // which sets the budget
		t.scout(ctx, todo, 0)
	}
	if clearly*t.size.Work > before.size.Work {
		t.setup, t.scouting, t.stepwise = before, scouted, false
	}
}
