package distinct

import (
	"context"

	"example.com/exactcover/dlx/internal/matrix"
)

// A Term is a matrix, as from Apply, whose count is to be taken so many times.
type Term struct {
	Matrix *matrix.Matrix
	Times  int64
}

// Terms returns terms that add up to the number of classes times the group's order,
// or nil if the context ends. By Burnside's lemma that is the sum, over the elements,
// of the solutions that each one fixes. Conjugate elements fix equally many, and
// share a term. The first term is the group's own matrix.
func (g *Group) Terms(ctx context.Context) []Term {
	terms := []Term{{g.m, 1}}
	seen := make([]bool, len(g.elements))
	conjugate := make(permutation, g.m.Options())
	for first := 1; first < len(g.elements); first++ {
		if seen[first] {
			continue
		}
		seen[first] = true
		class := []int{first}
		for next := 0; next < len(class); next++ {
			if ctx.Err() != nil {
				return nil
			}
			for _, generator := range g.generators {
				for option, image := range g.elements[class[next]] {
					conjugate[generator[option]] = generator[image]
				}
				if k := g.find(conjugate); !seen[k] {
					seen[k], class = true, append(class, k)
				}
			}
		}
		terms = append(terms, Term{fixedBy(g.m, g.elements[first]), int64(len(class))})
	}
	return terms
}
