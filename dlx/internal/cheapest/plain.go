package cheapest

import (
	"math"
	"math/rand/v2"
	"slices"

	"example.com/exactcover/dlx/internal/matrix"
	"example.com/exactcover/dlx/internal/meter"
)

// A plainSearch is the state of the search without bounds, which takes turns with
// branch and bound. It finds first solutions where that is the hard part, and takes
// over where the bound is weak and the whole tree is small.
type plainSearch struct {
	walk     *meter.Walk
	random   *rand.Rand
	nextTurn int64 // on the meter
	distrust int   // how often listing proved longer than its estimate
}

// firstTurn is the length of the first turn of either side, in steps.
const firstTurn = 1 << 17

// consultPlain gives the plain search its turn. Turns grow with the work so far.
func (s *search) consultPlain() {
	s.cursor.climb(0)
	if !s.pool.full() {
		s.walk(s.meter.Spent()/8 + firstTurn + 10*int64(len(s.m.Item)))
	}
	if s.tightenRoot(); s.going() && s.plain.nextTurn > 0 {
		if s.listingSteps(s.meter.Spent()/64)*math.Pow(16, float64(s.plain.distrust)) < float64(s.meter.Spent()) {
			s.listAll(s.meter.Spent())
			s.plain.distrust++
		}
	}
	s.plain.nextTurn = s.meter.Spent() + s.meter.Spent()/2 + firstTurn
}

// walk looks for any solutions, until the pool is full.
func (s *search) walk(steps int64) {
	if s.plain.walk == nil {
		s.plain.walk = s.meter.Walk(s.m)
	}
	for deadline := s.meter.Spent() + steps; !s.pool.full(); {
		options, found := s.plain.walk.Next(deadline)
		if !found {
			s.finished = s.plain.walk.Done()
			return
		}
		s.pool.offer(options)
	}
	s.plain.walk = nil
}

// listAll lists what is left at the root, unless that has more than most solutions.
func (s *search) listAll(most int64) {
	rest, _ := s.m.Apply(matrix.Job{
		Chosen:   s.chosen,
		RuledOut: slices.DeleteFunc(slices.Clone(s.order[s.freeSize:]), func(option int32) bool { return s.isChosen[option] }),
	})
	solution := slices.Clone(s.chosen)
	s.err = s.task.List(rest.Matrix, func(options []int32) bool {
		solution = solution[:len(s.chosen)]
		for _, option := range options {
			solution = append(solution, rest.Origin[option])
		}
		s.pool.offer(solution)
		most -= int64(len(options))
		return most >= 0 && s.pool.wants(s.root.bound)
	})
	s.finished = s.err == nil && most >= 0
}

// listingSteps estimates the work of listAll from random paths down the tree
// (Knuth's method). It is infinite if the given steps allow too few paths.
func (s *search) listingSteps(steps int64) float64 {
	const fewestPaths = 50
	// The engines touch only what is still free, and lanes takes many nodes at once.
	advantage := 16.0
	if s.m.Bounded() {
		advantage = 4
	}
	if s.plain.random == nil {
		s.plain.random = rand.New(rand.NewPCG(1, 1))
	}
	total, paths := 0.0, 0
	for deadline := s.meter.Spent() + steps; s.meter.Before(deadline) && total < hopeless; paths++ {
		total += s.probe()
	}
	if paths < fewestPaths {
		return math.Inf(1)
	}
	return total / float64(paths) / advantage
}

// hopeless is more steps than any search will take.
const hopeless = 1e18

// probe follows one random path, and counts each step for all those like it.
func (s *search) probe() (total float64) {
	defer s.rewind(s.freeSize)
	s.meter.Spend(10) // even a path of no steps must bring the deadline nearer
	for weight, alive := 1.0, true; alive && s.freeSize > 0 && total < hopeless; {
		before := s.meter.Spent()
		d, ways := s.randomDecision()
		alive = s.decide(d)
		weight *= ways
		total += weight * float64(s.meter.Spent()-before)
	}
	return total
}

// randomDecision picks a branch of the tightest item, and says how many there are.
func (s *search) randomDecision() (d decision, ways float64) {
	tightest, spare := int32(-1), int32(math.MaxInt32)
	for item, it := range s.items[:s.m.Primary()] {
		if it.need > 0 && it.options-it.need < spare {
			tightest, spare = int32(item), it.options-it.need
		}
	}
	s.meter.Spend(s.m.Primary())
	options, random := s.free(), s.plain.random
	if tightest >= 0 {
		options = slices.Collect(s.freeIn(tightest))
	}
	d = decision{kind: with, first: options[random.IntN(len(options))]}
	if tightest >= 0 && s.once(tightest) {
		return d, float64(len(options))
	}
	if random.IntN(2) == 0 {
		d.kind = without
	}
	return d, 2
}
