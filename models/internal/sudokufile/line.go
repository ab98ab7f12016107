package sudokufile

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/exactcover/internal/grid"
)

const (
	noDigit       = 0xff
	shortestWhole = MinSide * MinSide
)

// digitOf maps a symbol to its digit, and any other byte to noDigit.
var digitOf = func() (table [256]byte) {
	for c := range table {
		table[c] = noDigit
	}
	for digit, symbol := range grid.Symbols {
		table[symbol], table[unicode.ToLower(symbol)] = byte(digit), byte(digit)
	}
	table['0'] = 0
	return table
}()

// readLine adds the cells of a line, if it has any.
func (r *reader) readLine(line string, number int) error {
	if len(line) >= shortestWhole && r.addSymbols(line, number) {
		return nil
	}
	line, _, _ = strings.Cut(line, "#")
	trimmed := strings.TrimSpace(line)
	if isEmptyRow(trimmed) && !r.isRowOfBlanks(line) || strings.HasPrefix(trimmed, "//") || grid.IsWrapping(trimmed) {
		return nil
	}
	for word := range strings.FieldsFuncSeq(trimmed, func(c rune) bool { return isSeparator(c) || strings.ContainsRune(`:/"`, c) }) {
		if isPuzzle(word) && (len(word) > MaxSide || !strings.Contains(trimmed, "/")) {
			return r.addWord(word, number, false) // the rest of the line is notes
		}
	}
	if isTitle(trimmed) || isRule(trimmed) || r.isMove(trimmed) {
		return nil
	}
	for row := range strings.SplitSeq(line, "/") {
		if err := r.addRow(row, number); err != nil {
			return err
		}
	}
	return nil
}

// addSymbols adds a run if the text is all symbols. Large files take only this path.
func (r *reader) addSymbols(text string, number int) bool {
	digits := slices.Grow(r.digits, len(text))[:len(r.digits)+len(text)]
	added, all := digits[len(r.digits):][:len(text)], byte(0)
	for i := range added {
		added[i] = digitOf[text[i]]
		all |= added[i]
	}
	if all == noDigit {
		return false
	}
	r.digits, r.runs = digits, append(r.runs, run{line: number, length: len(text)})
	return true
}

func (r *reader) addWord(word string, number int, spaced bool) error {
	if r.addSymbols(word, number) {
		r.runs[len(r.runs)-1].spaced = spaced
		return nil
	}
	at := strings.IndexFunc(word, func(c rune) bool { return c >= utf8.RuneSelf || digitOf[c] == noDigit })
	c, _ := utf8.DecodeRuneInString(word[at:])
	return fmt.Errorf("cell %d is %q; want 1 to 9, A to P, or . or 0 for a blank", at+1, c)
}

// addRow adds a row whose cells may have separators between them, or between groups of them.
func (r *reader) addRow(row string, number int) error {
	if symbols, ok := spreadsheetRow(row); ok {
		return r.addWord(symbols, number, true)
	}
	words := strings.FieldsFunc(row, func(c rune) bool { return isSeparator(c) || c == '"' })
	if len(words) == 0 {
		return nil
	}
	// The 12 of "12 34" is two cells, since only a long row can hold such a number.
	if symbols, ok := oneCellEach(words); ok && len(words) >= MinSide && int(digitOf[slices.Max([]byte(symbols))]) <= len(words) {
		return r.addWord(symbols, number, true)
	}
	return r.addWord(strings.Join(words, ""), number, len(words) > 1)
}

// spreadsheetRow reads a row in which an empty cell is a blank.
func spreadsheetRow(row string) (symbols string, ok bool) {
	cells := spreadsheetCells(row)
	// Where blanks are written out, empty cells at the end are no part of the row.
	if slices.ContainsFunc(cells, isSpelledBlank) {
		for strings.TrimSpace(cells[len(cells)-1]) == "" {
			cells = cells[:len(cells)-1]
		}
	}
	symbols, ok = oneCellEach(cells)
	return symbols, ok && len(cells) >= MinSide
}

func spreadsheetCells(row string) []string {
	return strings.SplitN(row, cmp.Or(grid.Separator(row), "\t"), MaxSide*MaxSide+2)
}

func isSpelledBlank(cell string) bool { return cell == "." || grid.Unformat(cell) == "0" }

func isEmptyRow(line string) bool { return strings.Trim(line, ",;\t\" ") == "" }

// survey finds out from the head of a text how a spreadsheet in it writes blanks.
func (r *reader) survey(text string) {
	const head = 4 << 10
	for line := range strings.SplitSeq(text[:min(len(text), head)], "\n") {
		if cells := spreadsheetCells(line); len(cells) >= MinSide && !isTitle(line) && !isEmptyRow(line) {
			r.spellsBlanks = r.spellsBlanks || slices.ContainsFunc(cells, isSpelledBlank)
			_, single := oneCellEach(cells)
			r.tabbed = r.tabbed || single && grid.Separator(line) == ""
		}
	}
}

// oneCellEach returns the symbols of cells, which may also be empty or numbers up to 25.
func oneCellEach(cells []string) (symbols string, ok bool) {
	row := make([]byte, len(cells))
	for i, cell := range cells {
		cell = grid.Unformat(cell)
		number, err := strconv.Atoi(cell)
		switch {
		case cell == "":
			row[i] = '.'
		case len(cell) == 1:
			row[i] = cell[0]
		case err == nil && len(cell) == 2 && number >= 0 && number <= MaxSide:
			row[i] = grid.Symbols[number]
		default:
			return "", false
		}
	}
	return string(row), true
}

func isSeparator(c rune) bool {
	const firstBoxDrawing, lastBoxDrawing = '─', '╿'
	return strings.ContainsRune(" \t,;|!", c) || c >= firstBoxDrawing && c <= lastBoxDrawing
}

// isPuzzle reports whether a word is meant as a long run of cells, perhaps with slips.
// To skip such a word as a title would shift the answers of the puzzles after it.
func isPuzzle(word string) bool {
	if len(word) < shortestWhole || isRule(word) {
		return false
	}
	symbols, numerals := 0, 0
	for i := range len(word) {
		if digit := digitOf[word[i]]; digit != noDigit {
			symbols++
			if digit <= 9 {
				numerals++
			}
		}
	}
	return symbols == len(word) || 3*numerals >= len(word) || numerals > 0 && len(word) == 81
}

// isTitle reports whether a line has a word: three letters or more that are no symbols,
// or a capital and then small letters.
func isTitle(line string) bool {
	for word := range strings.FieldsFuncSeq(line, func(c rune) bool { return !unicode.IsLetter(c) }) {
		foreign := strings.ContainsFunc(word, func(c rune) bool { return c >= utf8.RuneSelf || digitOf[c] == noDigit })
		if len(word) >= 3 && (foreign || word != strings.ToLower(word) && word != strings.ToUpper(word)) {
			return true
		}
	}
	return false
}

// isRule reports whether a line is drawn between rows, as ---+---+--- is.
func isRule(line string) bool {
	return strings.ContainsAny(line, "-=_─━═") && !strings.ContainsFunc(line, func(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) })
}

// isRowOfBlanks reports whether a line of only separators is a row of a spreadsheet's grid.
// Tabs may also be stray ones, so they count only in a text that has them between cells.
func (r *reader) isRowOfBlanks(line string) bool {
	return !r.spellsBlanks && len(spreadsheetCells(line)) >= MinSide && (r.tabbed || grid.Separator(line) != "")
}

// isMove reports whether a line, such as I521 or E450023, is a move of the game that an
// .ss file records below its grid of 9 rows.
func (r *reader) isMove(line string) bool {
	const side = 9
	return len(r.runs) == side && r.runs[0].length == side && len(line) >= 4 && len(line) != side &&
		strings.ContainsRune("IEie", rune(line[0])) && strings.Trim(line[1:], "0123456789") == ""
}
