package links

import (
	"math/rand/v2"

	"example.com/exactcover/dlx/internal/matrix"
)

// A Search walks the tree of one job at a time, on a stack of its own, so it can
// pause anywhere and go to any depth.
type Search struct {
	lists
	rule     matrix.Rule
	failures []float32  // for the weighted rule: 1 + how often each item ran out
	random   *rand.Rand // breaks ties between items, if set

	job     matrix.Job
	levels  []level
	removed []int32 // a cell of each option that the job or a level has taken out
	state   state

	// Nodes counts the nodes visited, over all jobs.
	Nodes uint64
}

// A level is a node on the path from the root, with the branch now being tried.
//
// An item that needs exactly one more cover is covered once, and each of its options
// is a branch. Any other item is stepwise: a branch removes the item's first option
// and chooses it, and leaves it removed for the later branches, so that no set is met
// twice. If the item needs no more covers, a last branch closes it as it is.
type level struct {
	item     int32
	at       int32 // the chosen option's cell; the item itself when there is none
	removed  int32 // len(Search.removed) on arrival
	stepwise bool
	last     bool // the later branches have been given away
}

type state uint8

const (
	idle      state = iota // no job is applied
	arriving               // at a node that has not been looked at
	returning              // at a node that is finished
)

// New returns a search of m, which came from Apply. It has no job yet.
func New(m *matrix.Matrix, rule matrix.Rule) *Search {
	s := &Search{lists: link(m), rule: rule}
	if rule == matrix.Weighted {
		s.failures = make([]float32, m.Primary()+1)
		for i := range s.failures {
			s.failures[i] = 1
		}
	}
	return s
}

// Start drops the job in hand, if any, and begins another.
func (s *Search) Start(job matrix.Job) {
	s.drop()
	s.job, s.state = job, arriving
	for _, options := range [][]int32{job.RuledOut, job.Chosen} {
		for _, option := range options {
			s.takeOut(s.firstCell(option))
		}
	}
	for _, option := range job.Chosen {
		s.use(s.firstCell(option))
		s.useOthers(s.firstCell(option))
	}
}

// drop puts the lists back as link made them.
func (s *Search) drop() {
	if s.state == idle {
		return
	}
	for len(s.levels) > 0 {
		s.retract(&s.levels[len(s.levels)-1])
		s.leave()
	}
	for k := len(s.job.Chosen) - 1; k >= 0; k-- {
		s.unuseOthers(s.firstCell(s.job.Chosen[k]))
		s.unuse(s.firstCell(s.job.Chosen[k]))
	}
	s.putBack(0)
	s.state = idle
}

// Done reports whether the job is finished.
func (s *Search) Done() bool { return s.state == idle }

// Next goes on to the next solution and reports whether it found one. It also
// stops when the job is done, and when Nodes reaches limit.
func (s *Search) Next(limit uint64) bool {
	for s.state != idle {
		if s.state == arriving {
			if s.Nodes >= limit {
				return false
			}
			s.Nodes++
			s.state = returning
			if s.items[0].next == 0 {
				return true
			}
			if i := s.choose(); s.items[i].degree > 0 {
				s.enter(i)
				s.state = arriving
			}
			continue
		}
		if len(s.levels) == 0 {
			s.drop()
			break
		}
		l := &s.levels[len(s.levels)-1]
		s.retract(l)
		if !l.last && s.advance(l) {
			s.state = arriving
		} else {
			s.leave()
		}
	}
	return false
}

// Solution appends the options chosen so far, the job's own too, to options.
func (s *Search) Solution(options []int32) []int32 {
	return s.chosenAbove(len(s.levels), options)
}

func (s *Search) chosenAbove(depth int, options []int32) []int32 {
	options = append(options, s.job.Chosen...)
	for _, l := range s.levels[:depth] {
		if l.at != l.item {
			options = append(options, s.optionOf(l.at))
		}
	}
	return options
}

// enter adds a level that branches on item i, and takes its first branch.
func (s *Search) enter(i int32) {
	it := &s.items[i]
	s.levels = append(s.levels, level{item: i, at: i, removed: int32(len(s.removed)), stepwise: it.room > 1 || it.slack > 0})
	l := &s.levels[len(s.levels)-1]
	if !l.stepwise {
		s.cover(i)
	}
	s.advance(l)
}

// advance takes the level's next branch, if there is one.
func (s *Search) advance(l *level) bool {
	if !l.stepwise {
		if l.at = s.cells[l.at].down; l.at == l.item {
			return false
		}
		s.useOthers(l.at)
		return true
	}
	if s.items[l.item].degree <= 0 {
		return false
	}
	if l.at = s.cells[l.item].down; l.at == l.item {
		s.cover(l.item)
		l.last = true
		return true
	}
	s.takeOut(l.at)
	s.use(l.at)
	s.useOthers(l.at)
	return true
}

// retract undoes the level's branch.
func (s *Search) retract(l *level) {
	if l.at == l.item {
		s.uncover(l.item)
		return
	}
	s.unuseOthers(l.at)
	if l.stepwise {
		s.unuse(l.at)
	}
}

// leave drops the deepest level, whose branch is undone.
func (s *Search) leave() {
	l := s.levels[len(s.levels)-1]
	s.levels = s.levels[:len(s.levels)-1]
	if l.stepwise {
		s.putBack(int(l.removed))
	} else {
		s.uncover(l.item)
	}
}

func (s *Search) takeOut(p int32) {
	s.remove(p)
	s.removed = append(s.removed, p)
}

// putBack restores all but the first keep removed options.
func (s *Search) putBack(keep int) {
	for k := len(s.removed) - 1; k >= keep; k-- {
		s.restore(s.removed[k])
	}
	s.removed = s.removed[:keep]
}
