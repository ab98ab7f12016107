package cheapest

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"example.com/exactcover/dlx/internal/matrix"
)

// A nearbySearch improves the best solution by solving a piece of it anew.
// It only feeds the pool, so no proof rests on it.
type nearbySearch struct {
	random *rand.Rand
	size   float64 // how many options a piece has
	misses int     // turns in a row that found nothing better
}

// searchNearby solves pieces for about so many steps, or fewer if that has not paid of late.
func (s *search) searchNearby(steps int64) {
	const fewestTries, smallest = 8, 3
	n, before := &s.nearby, s.limit()
	if n.random == nil {
		n.random, n.size = rand.New(rand.NewPCG(1, 1)), 8
	}
	steps >>= min(n.misses, 3)
	for deadline := s.meter.Spent() + steps; !s.pool.empty() && s.meter.Before(deadline); {
		solution := unpack(s.pool.best.key)
		if len(solution) == 0 {
			return
		}
		kept, best := s.withoutPiece(solution, int(n.size)), s.pool.best.cost
		if !s.searchPart(kept, s.banned(solution), steps/fewestTries) {
			n.size = max(n.size*0.8, smallest)
		} else if s.pool.best.cost == best {
			n.size = min(n.size*1.03, float64(len(solution)))
		}
	}
	if n.misses++; s.limit() < before {
		n.misses = 0
	}
}

// withoutPiece returns a solution less about size options. Those are in the way of
// promising options, each of which touches the piece so far.
func (s *search) withoutPiece(solution []int32, size int) []int32 {
	random := s.nearby.random
	owners := make([][]int32, s.m.Items)
	for _, option := range solution {
		for _, item := range s.m.Row(option) {
			owners[item] = append(owners[item], option)
		}
	}
	pick := func(from []int32) int32 { return from[random.IntN(len(from))] }
	piece := []int32{pick(solution)}
	inPiece := map[int32]bool{piece[0]: true}
	for tries := 20 * size; tries > 0 && len(piece) < size; tries-- {
		column := s.m.Column(pick(s.m.Row(pick(piece))))
		rival := pick(column)
		for range min(len(column)/2, 50) {
			if other := pick(column); s.rootReduced[other].less(s.rootReduced[rival]) {
				rival = other
			}
		}
		for _, item := range s.m.Row(rival) {
			if len(owners[item]) == 0 {
				continue
			}
			if owner := pick(owners[item]); !inPiece[owner] {
				inPiece[owner], piece = true, append(piece, owner)
			}
		}
		s.meter.Spend(300)
	}
	return slices.DeleteFunc(slices.Clone(solution), func(option int32) bool { return inPiece[option] })
}

// searchCore looks for solutions among the few options of least reduced cost.
func (s *search) searchCore(steps int64) {
	const optionsPerItem = 8
	if size := optionsPerItem * s.m.Primary(); 2*size < int(s.freeSize) {
		sorted := slices.SortedFunc(slices.Values(s.free()), func(a, b int32) int {
			return cmp.Compare(s.rootReduced[a].float(), s.rootReduced[b].float())
		})
		s.meter.Spend(100 * len(sorted))
		s.searchPart(s.chosen, append(s.banned(nil), sorted[size:]...), steps)
	}
}

// banned returns the banned options, but for some that are given in ascending order.
func (p *partial) banned(but []int32) []int32 {
	p.meter.Spend(10 * (len(p.order) - int(p.freeSize)))
	return slices.DeleteFunc(slices.Clone(p.order[p.freeSize:]), func(option int32) bool {
		_, spared := slices.BinarySearch(but, option)
		return spared || p.isChosen[option]
	})
}

// searchPart runs plain branch and bound under some clues, and reports whether the steps were enough.
func (s *search) searchPart(chosen, banned []int32, steps int64) (finished bool) {
	rest, _ := s.m.Apply(matrix.Job{Chosen: chosen, RuledOut: banned})
	s.meter.Spend(len(s.m.Item) + 4*s.m.Options() + 20*(s.m.Items+len(rest.Item)))
	costs := make([]int64, rest.Options())
	for option, origin := range rest.Origin {
		costs[option] = s.costs[origin]
	}
	work := s.meter.Part(steps)
	defer s.meter.Absorb(work)
	part := newSearch(Task{Matrix: rest.Matrix, Count: s.pool.size, Memory: s.spare / 4, Meter: work}, costs)
	if s.pool.full() {
		part.pool.most = exactInt(s.limit()).minus(exactInt(s.pool.cost(chosen))).ceiling()
	}
	part.runBare()
	for _, options := range part.pool.solutions() {
		s.pool.offer(rest.Lift(chosen, options))
	}
	return part.finished
}
