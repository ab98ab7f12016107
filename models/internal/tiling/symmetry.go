package tiling

import (
	"fmt"
	"slices"

	"example.com/exactcover/internal/grid"
	"example.com/exactcover/models/internal/motion"
)

// A block is the placements of one orientation, which have consecutive numbers.
type block struct {
	first   int
	corners []int
}

// Symmetries returns the motions that keep the board and the set of pieces, as
// permutations of the placements. Those are numbered by piece, orientation and corner.
// With gaps, one more follows for each open cell.
func (l Layout) Symmetries(gaps bool) [][]int {
	if gaps {
		// No real piece has these counts, so the gap is its own image.
		gap := Piece{Least: -1, Orientations: l.orient(Shape{{}}, []int{0})}
		l.Pieces = append(slices.Clip(l.Pieces), gap)
	}
	blocks, placements := make([][]block, len(l.Pieces)), 0
	for k, piece := range l.Pieces {
		for _, o := range piece.Orientations {
			corners := slices.Collect(l.Corners(o))
			blocks[k], placements = append(blocks[k], block{placements, corners}), placements+len(corners)
		}
	}
	var symmetries [][]int
	for _, m := range l.motions()[1:] {
		shift, keepsBoard := l.keepsBoard(m)
		if !keepsBoard {
			continue
		}
		partners := l.partners(m)
		if partners == nil {
			continue
		}
		symmetry := make([]int, 0, placements)
		for k, piece := range l.Pieces {
			for j, o := range piece.Orientations {
				to := blocks[partners[k]][findOrientation(l.Pieces[partners[k]].Orientations, o.shape.Moved(m))]
				for _, corner := range blocks[k][j].corners {
					low := PointAt(l.Board, corner)
					at, _ := slices.BinarySearch(to.corners, indexOf(l.Board, m.Corner(low, low.Plus(o.high)).Plus(shift)))
					symmetry = append(symmetry, to.first+at)
				}
			}
		}
		// On a thin board, different motions can move the cells alike, or not at all.
		if !slices.IsSorted(symmetry) && !slices.ContainsFunc(symmetries, func(other []int) bool { return slices.Equal(other, symmetry) }) {
			symmetries = append(symmetries, symmetry)
		}
	}
	return symmetries
}

// keepsBoard reports whether the motion, and then a shift, takes each cell to one in
// the same state.
func (l Layout) keepsBoard(m motion.Motion) (shift motion.Point, keeps bool) {
	var cells []motion.Point
	for index, state := range l.Board.Cells {
		if state != grid.Closed {
			cells = append(cells, PointAt(l.Board, index))
		}
	}
	low, high := motion.Bounds(cells)
	shift = low.Minus(m.Corner(low, high))
	for _, p := range cells {
		q := m.Apply(p).Plus(shift)
		if q[0] > high[0] || q[1] > high[1] || q[2] > high[2] || l.Board.Cells[indexOf(l.Board, q)] != l.Board.Cells[indexOf(l.Board, p)] {
			return shift, false
		}
	}
	return shift, true
}

// partners returns the piece that each piece becomes under the motion, or nil if one
// has none. Pieces that differ only in name keep their order, so that the motions
// compose as they do on the board.
func (l Layout) partners(m motion.Motion) []int {
	waiting := map[string][]int{}
	for k, piece := range l.Pieces {
		kind := piece.kind(motion.Space[0])
		waiting[kind] = append(waiting[kind], k)
	}
	partners := make([]int, len(l.Pieces))
	for k, piece := range l.Pieces {
		kind := piece.kind(m)
		if len(waiting[kind]) == 0 {
			return nil
		}
		partners[k], waiting[kind] = waiting[kind][0], waiting[kind][1:]
	}
	return partners
}

// kind is the same for pieces with the same counts and, after the motion, the same orientations.
func (p Piece) kind(m motion.Motion) string {
	shapes := make([]Shape, len(p.Orientations))
	for k, o := range p.Orientations {
		shapes[k] = o.shape.Moved(m)
	}
	slices.SortFunc(shapes, compareShapes)
	return fmt.Sprint(p.Least, p.Most, shapes)
}
