package links

import "example.com/exactcover/dlx/internal/matrix"

// choose returns the open item to branch on. Under every rule, an item that
// leaves no choice comes first.
func (s *Search) choose() int32 {
	items := s.items
	first := items[0].next
	best, least := first, items[first].degree
	for i := items[first].next; i != 0 && least > 0; i = items[i].next {
		if items[i].degree < least {
			best, least = i, items[i].degree
		}
	}
	switch {
	case least <= 0 && s.failures != nil:
		s.failures[best]++
	case least <= 1:
	case s.rule == matrix.First:
		return first
	case s.rule == matrix.Weighted:
		score := float32(least) / s.failures[best]
		for i := first; i != 0; i = items[i].next {
			if float32(items[i].degree) < score*s.failures[i] {
				best, score = i, float32(items[i].degree)/s.failures[i]
			}
		}
	}
	return best
}
