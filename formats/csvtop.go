package formats

import (
	"slices"
	"strings"
	"unicode"

	"example.com/exactcover/dlx"
)

// A top is the first rows of a CSV file, which tell how the table is laid out.
type top struct {
	rows    []row
	byBlank bool // blanks separate the cells, so a title has as many cells as words
}

func readTop(r *rowReader) top {
	const mostRows, mostCells = 64, 2 * dlx.MaxItems
	t := top{byBlank: r.separator == blanks}
	for cells := 0; len(t.rows) < mostRows && cells <= mostCells; {
		next, found := r.next(nil)
		if !found {
			break
		}
		t.rows, cells = append(t.rows, next), cells+len(next.cells)
	}
	return t
}

func (t *top) skipTitles() {
	for len(t.rows) > 1 && t.isTitle(t.rows[0], t.rows[1:]) {
		t.rows = t.rows[1:]
	}
}

// isTitle reports whether r cannot be the header or an option of the rows below.
// It errs toward no: a title that is kept ends in an error, while a header that
// is dropped could go unnoticed.
func (t *top) isTitle(r row, below []row) bool {
	filled, texts := countCells(r.cells, isFilled), countCells(r.cells, isText)
	if 2*texts <= filled {
		return false
	}
	if r.width() == 1 {
		return slices.ContainsFunc(below, func(b row) bool { return b.width() > 1 })
	}
	fits := func(b row) bool { return len(b.cells) == len(r.cells) || len(b.cells) == len(r.cells)+1 }
	if t.byBlank && !slices.ContainsFunc(below, fits) {
		return !slices.ContainsFunc(r.cells, isSpecialHeading) || isPlainHeader(below[0])
	}
	for _, b := range below {
		if isPlainHeader(b) && (t.byBlank || b.width() > r.width()) {
			return true
		}
		if countCells(b.cells[b.start()+1:], isText) < countCells(b.cells[b.start()+1:], isFilled) {
			break
		}
	}
	return false
}

// isSpecialHeading reports whether a header's cell says more than a name.
func isSpecialHeading(cell string) bool {
	_, _, bounded := cutBounds(cell)
	return bounded || isCostHeading(cell)
}

// isPlainHeader reports whether r is names, mostly words, and so no option with a mistake in it.
func isPlainHeader(r row) bool {
	filled := countCells(r.cells, isFilled)
	words := countCells(r.cells, func(cell string) bool { return isText(cell) && strings.ContainsFunc(cell, unicode.IsLetter) })
	others := countCells(r.cells, func(cell string) bool { return isText(cell) || strings.EqualFold(cell, "x") })
	return words >= 2 && 2*words > filled && others == filled
}

// takeHeader removes the header from the rows and returns it. It has no cells if there is none.
func (t *top) takeHeader(forced bool) row {
	first, below := t.rows[0], t.rows[1:]
	found := forced || slices.ContainsFunc(first.cells[first.start()+1:], isText)
	if !found && isText(first.cells[first.start()]) {
		found = cornerHeads(first, below)
	}
	if !found {
		return row{line: first.line}
	}
	t.rows = below
	// R leaves out the heading of the names, and so do tables that are aligned with blanks.
	if len(below) > 0 && first.start() == 0 && below[0].width() == len(first.cells)+1 &&
		slices.ContainsFunc(below, func(b row) bool { return isText(b.cells[0]) }) {
		first.cells = slices.Insert(first.cells, 0, "")
	}
	return first
}

// cornerHeads reports whether a row whose only text is its first cell is a header,
// as "a,x" is, or an option with a name, as "Ann,1,0,1" is. It is the header
// wherever it can be one: its other cells are all there, and all different.
func cornerHeads(first row, below []row) bool {
	corner := first.start()
	if !slices.ContainsFunc(below, func(b row) bool { return corner < len(b.cells) && isText(b.cells[corner]) }) {
		return true
	}
	if isNameHeading(first.cells[corner]) {
		return true
	}
	marks := slices.Sorted(slices.Values(first.cells[corner+1:]))
	return len(marks) > 0 && marks[0] != "" && len(slices.Compact(marks)) == len(marks)
}

// nameColumn returns the one column that may hold the options' names. It is the
// first, unless the table has an empty margin.
func (t *top) nameColumn(header row) int {
	column := header.start()
	for _, r := range t.rows {
		if start := r.start(); column < 0 || start < column {
			column = start
		}
	}
	if slices.ContainsFunc(t.rows, func(r row) bool { return column < len(r.cells) && isText(r.cells[column]) }) {
		return column
	}
	return 0
}
