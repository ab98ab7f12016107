package walk

import "context"

// firstReview is the work after which a walk is first reviewed.
const firstReview = 8e6

// review looks for a better way, each time that the walk's work has grown by half. A tree
// can be far larger than its first probes showed, and a long search can afford more scouting
// than anyone would wait for at the start.
//
// A count that keeps no record begins again if the new way is quicker even so. Any other walk
// changes its rule for the nodes that are left.
func (w *Walk) review(ctx context.Context) {
	t, work := w.t, float64(w.total.Work)
	if w.total.Work < w.nextReview {
		return
	}
	w.nextReview = w.total.Work + w.total.Work/2

	// Probes that fall short do so for every way, so only their ratio is used. If they fell
	// far short, it is not trusted with much work.
	const clearly, farShort, share = 0.6, 2, 20
	expected, before := t.size.Work, t.setup
	enough := clearly * max(1-work/expected, 0.5) // the ratio that pays for the work lost
	if t.Record {
		enough = clearly
	} else if work > farShort*expected+maxScouting {
		return
	}
	if !t.Record && t.prune(ctx, 4*work) {
		if t.size.Work < enough*expected && IsWhole(w.given) {
			t.scout(ctx, w.given, 2*work)
			w.beginAgain()
			return
		}
		t.setup = before
		t.pruned = true
	}
	if !t.hasChoice() {
		return
	}
	s := t.scouting
	s.run(ctx, 2*work, maxScouting+work/share/t.Impatience())
	if s.leader == s.inUse || s.leader.feared()/s.inUse.mean().Work >= enough {
		return
	}
	if s.use(s.leader); t.Record {
		w.pool.setRule(s.leader.rule, s.leader.weights)
	} else {
		w.beginAgain()
	}
}

func (w *Walk) beginAgain() {
	w.pool = w.t.crew.newPool(false)
	w.Reset(w.given)
}
