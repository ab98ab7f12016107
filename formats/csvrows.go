package formats

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/exactcover/dlx"

	"example.com/exactcover/internal/text"
)

// A row is a line of a CSV file, or several if a quoted cell has line breaks.
type row struct {
	line  int
	cells []string
}

// start returns the column of the first cell that is not empty.
func (r row) start() int { return slices.IndexFunc(r.cells, isFilled) }

// width returns the number of cells up to the last that is not empty.
func (r row) width() int {
	width := len(r.cells)
	for width > 0 && !isFilled(r.cells[width-1]) {
		width--
	}
	return width
}

func countCells(cells []string, counts func(string) bool) (n int) {
	for _, cell := range cells {
		if counts(cell) {
			n++
		}
	}
	return n
}

// blanks is the separator that stands for any run of blanks.
const blanks = ' '

// A rowReader cuts text into rows and cells. Package encoding/csv would not do: it
// cannot cut at runs of blanks, and it holds a line of any length in memory.
type rowReader struct {
	input
	separator byte
}

func newRowReader(in input) *rowReader {
	r := &rowReader{input: in}
	r.fill()
	if hint := separatorHint().FindStringSubmatch(r.rest); hint != nil {
		r.separator = hint[1][0]
		r.nextLine()
	} else {
		r.separator = guessSeparator(r.rest)
	}
	return r
}

var (
	separatorHint = text.Pattern(`^"?(?i:sep)=([,;\t])"?\n`) // as Excel has it
	quotedCell    = text.Pattern(`(^|[\s,;])"(?:[^"]|"")*("|$)`)
)

// guessSeparator returns the separator that finds the most marks in the sample, or
// failing that, the most cells. Names and titles may hold the other ones.
func guessSeparator(sample string) byte {
	sample = quotedCell().ReplaceAllStringFunc(sample, func(match string) string {
		before, cell, _ := strings.Cut(match, `"`)
		if isText(strings.TrimSuffix(cell, `"`)) {
			return before + "name"
		}
		return before + "1"
	})
	best, bestMarks, bestCells := byte(blanks), -1, 0
	for _, separator := range []byte{',', ';', '\t', blanks} {
		marks, cells := 0, 0
		for line := range strings.Lines(sample) {
			split := strings.Split(line, string(separator))
			if separator == blanks {
				split = strings.Fields(line)
			}
			if len(split) > 1 {
				marks, cells = marks+len(split)-countCells(split, isText), cells+len(split)
			}
		}
		// Names have blanks so often that cells alone speak for blanks only in a header
		// that fills the whole sample.
		cellsCount := separator != blanks || bestCells == 0 && !strings.Contains(sample, "\n")
		if marks > bestMarks || marks == bestMarks && cells > bestCells && cellsCount {
			best, bestMarks, bestCells = separator, marks, cells
		}
	}
	return best
}

// next returns the next row that is not empty, in the room of cells.
func (r *rowReader) next(cells []string) (row, bool) {
	for r.fill() {
		next := row{line: r.line, cells: r.readCells(cells[:0])}
		r.nextLine()
		if r.err == nil && next.start() >= 0 {
			return next, true
		}
		cells = next.cells
	}
	return row{}, false
}

func (r *rowReader) readCells(cells []string) []string {
	const most = dlx.MaxItems + 2 // with the names and the costs
	for {
		r.skipBlanks()
		if r.separator == blanks && r.atLineEnd() {
			return cells
		}
		if len(cells) == most {
			r.fail(&ParseError{Line: r.line, Err: errTooManyItems})
			return cells
		}
		if strings.HasPrefix(r.rest, `"`) {
			quoted := r.readQuoted()
			cells = append(cells, quoted+r.readBare())
		} else {
			cells = append(cells, r.readBare())
		}
		if r.fill(); r.atLineEnd() {
			return cells
		}
		if r.separator != blanks {
			r.rest = r.rest[1:]
		}
	}
}

func (r *rowReader) atLineEnd() bool { return r.rest == "" || r.rest[0] == '\n' }

func (r *rowReader) skipBlanks() {
	for r.fill() && (r.rest[0] != r.separator || r.separator == blanks) {
		size := blankSize(r.rest)
		if size == 0 {
			return
		}
		r.rest = r.rest[size:]
	}
}

// readBare reads up to the end of the cell, and drops the blanks there.
func (r *rowReader) readBare() string {
	r.fill()
	size := 0
	for size < len(r.rest) && !r.endsCell(r.rest[size:]) {
		size++
	}
	cell := r.take(size)
	if last := len(cell) - 1; last >= 0 && cell[last] > ' ' && cell[last] < utf8.RuneSelf {
		return cell
	}
	return strings.TrimRightFunc(cell, unicode.IsSpace)
}

func (r *rowReader) endsCell(s string) bool {
	return s[0] == r.separator || s[0] == '\n' || r.separator == blanks && blankSize(s) > 0
}

func (r *rowReader) readQuoted() string {
	for end := 1; end < min(len(r.rest), longestToken); end++ {
		if strings.HasPrefix(r.rest[end:], `""`) {
			end++
		} else if r.rest[end] == '"' {
			cell := r.take(end + 1)[1:end]
			r.line += strings.Count(cell, "\n")
			return strings.ReplaceAll(cell, `""`, `"`)
		}
	}
	r.fail(errorAt(r.line, "the quote before %s is not closed within 1 KiB, the limit for a name", quote(r.rest[1:])))
	return ""
}
