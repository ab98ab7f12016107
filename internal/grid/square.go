package grid

import (
	"fmt"
	"slices"
)

// A Square is a square drawing.
type Square struct {
	Side  int
	Cells []string // row by row
}

// ReadSquare reads a square drawing. It skips blank lines, and the title rows above
// a drawing that is square without them.
func ReadSquare(drawing string) (Square, error) {
	rows, err := Rows(drawing)
	if err != nil {
		return Square{}, err
	}
	rows = withoutTitle(slices.DeleteFunc(rows, func(row Row) bool { return len(row) == 0 }))
	if len(rows) == 1 {
		rows = folded(rows[0])
	}
	side := usualLength(rows)
	for r, row := range rows {
		if len(row) != side {
			return Square{}, fmt.Errorf("row %d has %d cells and the others %d", r+1, len(row), side)
		}
		if c := slices.Index(row, ""); c >= 0 {
			return Square{}, fmt.Errorf("row %d, column %d is empty", r+1, c+1)
		}
	}
	if len(rows) != side {
		return Square{}, fmt.Errorf("there are %d rows and %d columns; want a square", len(rows), side)
	}
	return Square{side, slices.Concat(rows...)}, nil
}

// folded cuts a row into a square's rows, if its length is that of a square of side
// 4 or more. Maps of regions are often kept on one line.
func folded(row Row) []Row {
	for side := 4; side*side <= len(row); side++ {
		if side*side == len(row) {
			return slices.Collect(slices.Chunk(row, side))
		}
	}
	return []Row{row}
}

// withoutTitle drops the rows above a square, if none of them could be a row of the
// drawing: each has a cell that the square does not have, and another length. Above
// a square of marks, a row of different words or letters is a title at any length.
func withoutTitle(rows []Row) []Row {
	side := len(rows[len(rows)-1])
	if len(rows) <= side {
		return rows
	}
	title, square := rows[:len(rows)-side], rows[len(rows)-side:]
	used := map[string]bool{"0": true, "1": true, ".": true, "#": true, "Q": true}
	marks := len(used)
	for _, row := range square {
		if len(row) != side {
			return rows
		}
		for _, cell := range row {
			used[cell] = true
		}
	}
	for _, row := range title {
		foreign := slices.Compact(slices.DeleteFunc(slices.Sorted(slices.Values(row)), func(cell string) bool { return used[cell] }))
		if len(foreign) == 0 || len(row) == side && (len(used) > marks || len(foreign) < max(2, side/2)) {
			return rows
		}
	}
	return square
}

// usualLength returns the length that most rows have. On a tie it prefers the one
// that makes a square.
func usualLength(rows []Row) int {
	counts, usual := map[int]int{}, len(rows)
	for _, row := range rows {
		counts[len(row)]++
	}
	for _, row := range rows {
		if counts[len(row)] > counts[usual] {
			usual = len(row)
		}
	}
	return usual
}

// Regions numbers the different cells from 0, as they first appear. It returns each
// cell's number, and the text that each number stands for.
func (s Square) Regions() (regionOf []int, names []string) {
	numbers := map[string]int{}
	regionOf = make([]int, len(s.Cells))
	for i, cell := range s.Cells {
		number, known := numbers[cell]
		if !known {
			number = len(names)
			numbers[cell], names = number, append(names, cell)
		}
		regionOf[i] = number
	}
	return regionOf, names
}
