// Package grid reads drawings: boards, shapes and maps of regions, typed as text.
// The models encode what it reads, and the catalog draws it.
package grid

import (
	"errors"
	"fmt"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/exactcover/internal/text"
)

// MaxSide is the limit on the rows, the columns and the layers of a board.
const MaxSide = 1000

// A Row is the cells of one line of a drawing. A blank line has none.
type Row []string

// Rows splits a drawing into rows, at line ends and slashes, and the rows into cells.
func Rows(drawing string) ([]Row, error) {
	const mostCells = 2 * MaxSide * MaxSide // leaves room for titles
	var rows []Row
	cells := 0
	for line := range lines(Clean(drawing)) {
		row := Split(line)
		if len(row) == 0 && (len(rows) == 0 || len(rows[len(rows)-1]) == 0) {
			continue
		}
		if len(row) > MaxSide {
			return nil, fmt.Errorf("row %d is too long; the limit on a board's side is %d", len(rows)+1, MaxSide)
		}
		if cells += len(row); cells > mostCells {
			return nil, errors.New("there are too many cells; the limit is 1 million items")
		}
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		return nil, errors.New("the drawing is empty")
	}
	return rows, nil
}

// lines yields the text of each row, and leaves out wrapping. In a spreadsheet
// of several lines, a slash is part of a cell, as in N/A.
func lines(drawing string) iter.Seq[string] {
	several := strings.Contains(strings.TrimSpace(drawing), "\n")
	return func(yield func(string) bool) {
		for line := range strings.SplitSeq(drawing, "\n") {
			end := "/"
			if several && strings.ContainsAny(line, ",;") {
				end = "\n"
			}
			for row := range strings.SplitSeq(line, end) {
				if !IsWrapping(row) && !yield(row) {
					return
				}
			}
		}
	}
}

// IsWrapping reports whether a line is no part of the text that it comes with: it is
// Markdown's fence, or Excel's note of the separator.
func IsWrapping(line string) bool {
	const note = "sep="
	line = strings.Trim(line, `" `)
	return strings.HasPrefix(line, "```") || len(line) >= len(note) && len(line) <= len(note)+1 && strings.EqualFold(line[:len(note)], note)
}

// Separator returns what separates a spreadsheet's cells in a line, or "". Beside
// semicolons, a comma is a decimal one.
func Separator(line string) string {
	for _, separator := range []string{";", ","} {
		if strings.Contains(line, separator) {
			return separator
		}
	}
	return ""
}

// Clean undoes what editors and keyboards do to text. The result is UTF-8 with \n
// for line ends, and has the ASCII forms of full-width characters and odd spaces.
func Clean(s string) string {
	if isPlain(s) {
		return s
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r < utf8.RuneSelf:
			return r
		case r >= '！' && r <= '～':
			return r - '！' + '!'
		case r == '\ufeff' || r == '\u200b':
			return -1
		case unicode.IsSpace(r):
			return ' '
		}
		return r
	}, text.Decode([]byte(s)))
}

func isPlain(s string) bool {
	for i := range len(s) {
		if c := s[i]; c >= utf8.RuneSelf || c == '\r' || c == 0 {
			return false
		}
	}
	return true
}

// Split cuts a clean line into cells: at commas or semicolons as a spreadsheet saves
// them, else at blanks, else into characters. Only a spreadsheet's cell can be empty,
// and never the last. Of a line that is too long it returns just over MaxSide cells.
func Split(line string) Row {
	line = strings.TrimSpace(line)
	var row Row
	if separator := Separator(line); separator != "" {
		row = strings.SplitN(strings.TrimRight(line, ",;\" \t"), separator, MaxSide+1)
	} else if strings.ContainsAny(line, " \t") {
		for cell := range strings.FieldsSeq(line) {
			if row = append(row, cell); len(row) > MaxSide {
				break
			}
		}
	} else {
		return strings.SplitN(line, "", MaxSide+1)
	}
	for i, cell := range row {
		row[i] = Unformat(cell)
	}
	for len(row) > 0 && row[len(row)-1] == "" {
		row = row[:len(row)-1]
	}
	return row
}

// Unformat takes from a cell the blanks, quotes and decimals of a spreadsheet:
// "1.0" gives 1, and so does TRUE.
func Unformat(cell string) string {
	cell = strings.Trim(cell, "\" \t")
	number := strings.TrimSuffix(strings.TrimSuffix(cell, "e+00"), "E+00")
	whole, decimals, _ := strings.Cut(strings.Replace(number, ",", ".", 1), ".")
	switch {
	case (decimals != "" || number != cell) && strings.Trim(decimals, "0") == "" && whole != "" && strings.Trim(whole, "0123456789") == "":
		return whole
	case strings.EqualFold(cell, "true"):
		return "1"
	case strings.EqualFold(cell, "false"):
		return "0"
	}
	return cell
}
