package formats

import (
	"fmt"
	"slices"
	"strings"

	"example.com/exactcover/dlx"
	"example.com/exactcover/internal/packed"
)

// A table holds the rows of a CSV file in short form. Which columns are items is
// known only at the end, since a name may turn up in the last row.
type table struct {
	header     row
	nameColumn int
	costColumn int // or -1
	byBlank    bool

	ones  packed.List[int32] // the columns of the cells that mean 1, the name column's aside
	ends  packed.List[int32] // of each row in ones
	costs packed.List[int64]

	// The cells of the name column, one after the other, which is far smaller than a
	// string for each.
	names    packed.List[byte]
	nameEnds packed.List[int64]
	nameTally

	filled   []bool // per column, whether any row has a cell there that is not empty
	hasZeros bool   // 0 is spelled out, so a missing cell does not stand for it
	shortest extent
	widest   extent // up to the last cell that is not empty
}

type extent struct{ line, cells int }

// A nameTally tells names from marks with a mistake among them.
type nameTally struct {
	tally     [markText + 1]int
	firstText error // what is wrong with the first text, if the column is one of marks
}

func (n *nameTally) hasNames() bool { return n.tally[markText] > 0 }

func (n *nameTally) isMostlyMarks() bool {
	zeros, ones := n.tally[markZero], n.tally[markOne]
	return zeros+ones > n.tally[markText] && max(zeros, ones) > 1
}

func newTable(t top, header row) (*table, error) {
	if countCells(header.cells, isCostHeading) > 1 {
		return nil, errorAt(header.line, "two columns are headed cost; want at most one")
	}
	for _, cell := range header.cells {
		if _, name, _ := cutBounds(cell); len(unescape(name)) > dlx.MaxNameBytes {
			return nil, nameTooLong(header.line, name)
		}
	}
	header.cells = header.cells[:header.width()]
	return &table{
		header:     header,
		nameColumn: t.nameColumn(header),
		costColumn: slices.IndexFunc(header.cells, isCostHeading),
		byBlank:    t.byBlank,
	}, nil
}

func nameTooLong(line int, name string) error {
	return errorAt(line, "the name %s has %d bytes; the limit is 1 KiB", quote(name), len(name))
}

func (t *table) hasHeader() bool { return len(t.header.cells) > 0 }

func (t *table) heading(column int) string {
	if column < len(t.header.cells) && isFilled(t.header.cells[column]) {
		return t.header.cells[column]
	}
	return ""
}

func (t *table) add(r row) error {
	if t.ends.Len() == dlx.MaxOptions {
		return &ParseError{Line: r.line, Err: errTooManyOptions}
	}
	t.measure(r)
	var cost int64
	for column, cell := range r.cells {
		m := markOf(cell)
		if m == markEmpty {
			continue
		}
		t.filled[column] = true
		var err error
		switch column {
		case t.costColumn:
			if cost, err = parseInteger("the cost", strings.TrimSpace(cell)); err != nil {
				err = &ParseError{Line: r.line, Err: err}
			}
		case t.nameColumn:
			err = t.addName(r, m)
		default:
			err = t.addMark(r, column, m)
		}
		if err != nil {
			return err
		}
	}
	t.ends.Append(int32(t.ones.Len()))
	t.nameEnds.Append(int64(t.names.Len()))
	if t.costColumn >= 0 {
		t.costs.Append(cost)
	}
	return nil
}

func (t *table) measure(r row) {
	if t.ends.Len() == 0 || len(r.cells) < t.shortest.cells {
		t.shortest = extent{r.line, len(r.cells)}
	}
	if width := r.width(); width > t.widest.cells {
		t.widest = extent{r.line, width}
	}
	if more := len(r.cells) - len(t.filled); more > 0 {
		t.filled = append(t.filled, make([]bool, more)...)
	}
}

func (t *table) addName(r row, m mark) error {
	cell := r.cells[t.nameColumn]
	if len(cell) > dlx.MaxNameBytes && len(unescape(cell)) > dlx.MaxNameBytes {
		return nameTooLong(r.line, cell)
	}
	if m == markText && t.firstText == nil {
		t.firstText = t.notAMark(r, t.nameColumn)
	}
	t.tally[m]++
	for i := range len(cell) {
		t.names.Append(cell[i])
	}
	return nil
}

func (t *table) addMark(r row, column int, m mark) error {
	switch {
	case t.hasHeader() && t.heading(column) == "":
		return errorAt(r.line, "column %d has the cell %s, but no name in the header on line %d", column+1, quote(r.cells[column]), t.header.line)
	case m == markText:
		return t.notAMark(r, column)
	case m == markZero:
		t.hasZeros = true
	case t.ones.Len() == dlx.MaxEntries:
		return &ParseError{Line: r.line, Err: errTooManyEntries}
	default:
		t.ones.Append(int32(column))
	}
	return nil
}

func (t *table) notAMark(r row, column int) error {
	where := fmt.Sprintf("column %d", column+1)
	if heading := t.heading(column); heading != "" {
		where += " (" + quote(heading) + ")"
	}
	return errorAt(r.line, "the cell in %s is %s; want 1, x or TRUE, or else 0, FALSE or nothing", where, quote(r.cells[column]))
}

// check reports the mistakes that only the whole table shows.
func (t *table) check() error {
	if t.hasNames() && t.isMostlyMarks() {
		return t.firstText
	}
	t.hasZeros = t.hasZeros || !t.hasNames() && t.tally[markZero] > 0
	full := t.widest
	if t.hasHeader() {
		full = extent{t.header.line, len(t.header.cells)}
	}
	// Where empty stands for 0, spreadsheets leave out the cells at the end of a row.
	if t.ends.Len() == 0 || t.shortest.cells >= full.cells || !t.hasZeros && !t.byBlank {
		return nil
	}
	earlier, later := full, t.shortest
	if later.line < earlier.line {
		earlier, later = later, earlier
	}
	return errorAt(later.line, "the row has %d cells, but the one on line %d has %d", later.cells, earlier.line, earlier.cells)
}

// holdsNames reports whether the name column does hold names.
func (t *table) holdsNames() bool {
	heading := t.heading(t.nameColumn)
	leftBlank := t.ends.Len() > 0 && t.tally[markZero]+t.tally[markOne] == 0 && isNameHeading(heading)
	return t.hasNames() || t.hasHeader() && heading == "" || leftBlank
}

// isItem reports whether a column stands for an item.
func (t *table) isItem(column int) bool {
	switch {
	case column == t.costColumn || column == t.nameColumn && t.holdsNames() || column < t.nameColumn:
		return false
	case t.hasHeader():
		return t.heading(column) != ""
	}
	// Beside columns that spell out 0, an empty one comes from a spare separator.
	return t.filled[column] || !t.hasZeros
}
