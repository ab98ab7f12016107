package formats

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// A mark is what a cell of a CSV matrix says.
type mark int

const (
	markEmpty mark = iota
	markZero
	markOne
	markText // none of these: a name, a cost or a mistake
)

func markOf(cell string) mark {
	switch cell {
	case "":
		return markEmpty
	case "0":
		return markZero
	case "1", "x":
		return markOne
	}
	cell = strings.TrimSpace(cell)
	if cell != "" && cell[0] >= utf8.RuneSelf {
		cell = width.Fold.String(cell) // as an East Asian keyboard types it: １
	}
	switch {
	case cell == "":
		return markEmpty
	case cell == "0" || strings.EqualFold(cell, "false"):
		return markZero
	case cell == "1" || strings.EqualFold(cell, "true") || strings.EqualFold(cell, "x"):
		return markOne
	}
	return markOfDecimal(cell)
}

// markOfDecimal takes 1.0, 1,00 and 1E+00, but not 01 or 1e0, which may be names.
func markOfDecimal(cell string) mark {
	if len(cell) < 3 || !slices.Contains([]string{".0", ",0", "e+", "E+"}, cell[1:3]) {
		return markText
	}
	switch value, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64); {
	case err == nil && value == 0:
		return markZero
	case err == nil && value == 1:
		return markOne
	}
	return markText
}

func isText(cell string) bool   { return markOf(cell) == markText }
func isFilled(cell string) bool { return markOf(cell) != markEmpty }

func isCostHeading(cell string) bool { return strings.EqualFold(strings.TrimSpace(cell), "cost") }

func isNameHeading(cell string) bool {
	return slices.Contains([]string{"name", "names", "option", "options", "row", "id", "label"}, strings.ToLower(cell))
}

// An apostrophe before a name says that it is only a name, as it does in a
// spreadsheet: not a formula, a mark, bounds or the heading of the costs.
const escape = "'"

// needsEscape reports whether name, after any apostrophes, would be taken for something else.
func needsEscape(name string) bool {
	bare := strings.TrimLeft(name, escape)
	_, _, bounded := cutBounds(bare)
	isHint := len(bare) == len("sep=;") && separatorHint().MatchString(bare+"\n")
	return bare != "" && (bounded || isHint || !isText(bare) || isCostHeading(bare) || isFormula(bare))
}

func isFormula(cell string) bool {
	return strings.IndexAny(cell, "\t\n") == 0 ||
		strings.IndexAny(strings.TrimLeftFunc(cell, unicode.IsSpace), "=+-@＝＋－＠") == 0
}

// unescape returns the name in a cell. Other apostrophes, as in 'tis, are part of it.
func unescape(cell string) string {
	if needsEscape(cell) {
		return strings.TrimPrefix(cell, escape)
	}
	return cell
}
