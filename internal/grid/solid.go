package grid

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Solid is a board or a shape in a box of one or more layers.
type Solid struct {
	Layers, Rows, Columns int
	Cells                 []State  // layer by layer, row by row
	Labels                []string // per cell, or nil if no cell has one
}

// ReadBoard reads a size, such as 6x10 or 3x4x5, or the drawing of a board. The cells
// whose labels are in leave are Taken.
func ReadBoard(board string, leave []string) (Solid, error) {
	solid, err := readBoard(board)
	if err != nil {
		return solid, fmt.Errorf("board: %w", err)
	}
	for _, label := range leave {
		label = Unformat(Clean(label)) // as the cells are
		if !solid.take(func(other string) bool { return other == label }) &&
			!solid.take(func(other string) bool { return strings.EqualFold(other, label) }) {
			return solid, fmt.Errorf("leave: no cell of the board has the label %q", label)
		}
	}
	return solid, nil
}

func readBoard(board string) (Solid, error) {
	if sides, isSize := parseSize(board); isSize {
		return newSolid(sides[2], sides[0], sides[1])
	}
	solid, cells, err := readLayers(board)
	if err != nil {
		return solid, err
	}
	if Separator(board) != "" && mayHaveTitle(cells, solid.Columns) {
		return solid, errors.New("the first row may be a title, or cells with labels; remove it, or fill it up with #")
	}
	if title := titleOf(board); title != "" {
		return solid, fmt.Errorf("%.40q looks like a title; remove it, or if it is a row of labels, put blanks between the cells of every row", title)
	}
	labeled := slices.ContainsFunc(cells, isLabel)
	if !labeled && hasBlankCells(board, solid.Columns) {
		return solid, errors.New("blanks seem to stand for cells; draw a closed cell as #")
	}
	for i, cell := range cells {
		if cell == "" || cell == "#" || cell == "0" && !labeled {
			solid.Cells[i] = Closed
		}
		if cell == "#" || cell == "." {
			cells[i] = ""
		}
	}
	if labeled {
		solid.Labels = cells
	}
	return solid, nil
}

func isLabel(cell string) bool { return len(cell) > 1 || strings.Trim(cell, "#0.1") != "" }

// take marks the cells whose labels match, and reports whether there are any.
func (s Solid) take(matches func(label string) bool) (found bool) {
	for i, label := range s.Labels {
		if label != "" && matches(label) {
			s.Cells[i], found = Taken, true
		}
	}
	return found
}

// ReadShape reads the drawing of a piece. Its cells are the Open ones.
func ReadShape(shape string) (Solid, error) {
	solid, cells, err := readLayers(shape)
	if err != nil {
		return solid, err
	}
	if hasBlankCells(shape, solid.Columns) {
		return solid, errors.New("blanks seem to stand for cells; draw an empty cell as a dot")
	}
	for i, cell := range cells {
		if cell == "" || cell == "." || cell == "0" {
			solid.Cells[i] = Closed
		}
	}
	if !slices.Contains(solid.Cells, Open) {
		return solid, errors.New("the shape has no cell; draw its cells with X")
	}
	return solid, nil
}

// parseSize reads rows x columns, and perhaps x layers.
func parseSize(size string) (sides [3]int, ok bool) {
	if len(size) > 100 {
		return sides, false
	}
	parts := strings.Split(strings.ReplaceAll(strings.ToLower(Clean(size)), "×", "x"), "x")
	if len(parts) < 2 || len(parts) > len(sides) {
		return sides, false
	}
	sides[2] = 1
	for i, part := range parts {
		var err error
		if sides[i], err = strconv.Atoi(strings.TrimSpace(part)); errors.Is(err, strconv.ErrSyntax) {
			return sides, false
		}
	}
	return sides, true
}

func newSolid(layers, rows, columns int) (Solid, error) {
	for _, side := range []int{rows, columns, layers} {
		if side < 1 || side > MaxSide {
			return Solid{}, fmt.Errorf("a side is %d; want 1 to %d, the limit on a board's side", side, MaxSide)
		}
	}
	cells := layers * rows * columns
	if cells > MaxSide*MaxSide {
		return Solid{}, fmt.Errorf("there are %d cells; the limit is 1 million items", cells)
	}
	return Solid{Layers: layers, Rows: rows, Columns: columns, Cells: make([]State, cells)}, nil
}

// readLayers returns the box around a drawing, and what is drawn in each of its cells:
// "" where a row or a layer is short.
func readLayers(drawing string) (Solid, []string, error) {
	if isFileName(drawing) {
		return Solid{}, nil, fmt.Errorf("%q looks like a file's name; put @ before it", drawing)
	}
	drawing = withCommasForTabs(drawing)
	rows, err := Rows(drawing)
	if err != nil {
		return Solid{}, nil, err
	}
	var layers [][]Row
	height, width := 0, 0
	for len(rows) > 0 {
		end := 0
		for ; end < len(rows) && len(rows[end]) > 0; end++ {
			width = max(width, len(rows[end]))
		}
		layers, height, rows = append(layers, rows[:end]), max(height, end), rows[min(end+1, len(rows)):]
	}
	solid, err := newSolid(len(layers), height, width)
	if err != nil {
		return solid, nil, err
	}
	cells := make([]string, len(solid.Cells))
	for l, layer := range layers {
		for r, row := range layer {
			copy(cells[(l*height+r)*width:], row)
		}
	}
	return solid, cells, nil
}
