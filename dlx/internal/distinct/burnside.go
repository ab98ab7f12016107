package distinct

import (
	"context"
	"slices"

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

// fixedBy returns a matrix with one solution for each solution of m that p maps to
// itself. Such a solution holds all options of a cycle of p or none, so each cycle
// that agrees with itself becomes an option.
func fixedBy(m *matrix.Matrix, p permutation) *matrix.Matrix {
	f := &folder{m: m, uses: make([]int32, m.Items), color: make([]int32, m.Items)}
	f.out = &matrix.Matrix{Bounds: slices.Clone(m.Bounds), Start: []int32{0}}
	seen := make([]bool, len(p))
	for first := range int32(len(p)) {
		agrees := !seen[first]
		for option := first; !seen[option]; option = p[option] {
			seen[option] = true
			agrees = f.gather(option) && agrees
		}
		if agrees {
			f.addCycle()
		}
		for _, item := range f.items {
			f.uses[item] = 0
		}
		f.items = f.items[:0]
	}
	// The new primary items were numbered after the secondary ones.
	added := int32(f.out.Primary() - m.Primary())
	for entry, item := range f.out.Item {
		if int(item) >= m.Items {
			f.out.Item[entry] -= int32(m.Items - m.Primary())
		} else if int(item) >= m.Primary() {
			f.out.Item[entry] += added
		}
	}
	f.out.Items = m.Items + int(added)
	rest, _ := f.out.Apply(matrix.Job{})
	return rest.Matrix
}

// A folder gathers the options of one cycle at a time, and adds them to out.
type folder struct {
	m, out      *matrix.Matrix
	items       []int32 // of the cycle, each once
	uses, color []int32 // by item
}

// gather reports whether an option fits with those gathered before it.
func (f *folder) gather(option int32) bool {
	m, fits := f.m, true
	for entry := m.Start[option]; entry < m.Start[option+1]; entry++ {
		item, color := m.Item[entry], m.ColorAt(entry)
		switch {
		case f.uses[item] == 0:
			f.items = append(f.items, item)
		case int(item) < m.Primary():
			fits = fits && f.uses[item] < m.Bounds[item].Upper
		default:
			fits = fits && color != 0 && color == f.color[item]
		}
		f.uses[item]++
		f.color[item] = color
	}
	return fits
}

// addCycle adds the gathered cycle. An option cannot cover an item twice, so a cycle
// that does takes several rows. Each has a new primary item, which otherwise only
// one more row covers, and that has all of them: it stands for leaving the cycle out.
func (f *folder) addCycle() {
	rows := int32(1)
	for _, item := range f.items {
		if !f.counts(item) {
			f.uses[item] = 1
		}
		rows = max(rows, f.uses[item])
	}
	firstNew := int32(f.m.Items + f.out.Primary() - f.m.Primary())
	for row := range rows {
		for _, item := range f.items {
			if f.uses[item] > row {
				f.addEntry(item, f.color[item])
			}
		}
		if rows > 1 {
			f.addEntry(firstNew+row, 0)
		}
		f.endRow()
	}
	if rows > 1 {
		for row := range rows {
			f.out.Bounds = append(f.out.Bounds, matrix.Once)
			f.addEntry(firstNew+row, 0)
		}
		f.endRow()
	}
}

// counts reports whether it can matter how many options of a cycle have an item.
func (f *folder) counts(item int32) bool {
	if int(item) >= f.m.Primary() {
		return false
	}
	b := f.m.Bounds[item]
	return b.Lower > 1 || int(b.Upper) < len(f.m.Column(item))
}

func (f *folder) addEntry(item, color int32) {
	f.out.Item, f.out.Color = append(f.out.Item, item), append(f.out.Color, color)
}

func (f *folder) endRow() { f.out.Start = append(f.out.Start, int32(len(f.out.Item))) }
