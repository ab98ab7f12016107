package formats

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// parseInteger reads a whole number, also as a spreadsheet shows it: 5.0, 5,00, −5.
// What it is a number of goes into the error.
func parseInteger(what, s string) (int64, error) {
	digits := s
	if point := strings.IndexAny(s, ".,"); point >= 0 && strings.Trim(s[point+1:], "0") == "" {
		digits = s[:point]
		if len(s)-point == len(",000") && isDigits(strings.TrimLeft(digits, "+-−")) {
			return 0, fmt.Errorf("%s is %s, which may mean %s or %[3]s000; want digits only", what, quote(s), digits)
		}
	}
	if magnitude, negative := strings.CutPrefix(digits, "−"); negative {
		digits = "-" + magnitude
	}
	n, err := strconv.ParseInt(digits, 10, 64)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return n, fmt.Errorf("%s is %s, which is past the limit of 64 bits: %w", what, quote(s), strconv.ErrRange)
	case err != nil:
		return 0, fmt.Errorf("%s is %s; want a whole number", what, quote(s))
	}
	return n, nil
}

func isDigits(s string) bool {
	return s != "" && !strings.ContainsFunc(s, func(r rune) bool { return r < '0' || r > '9' })
}

// bounds say how often a primary item is covered.
type bounds struct{ least, most int }

var once = bounds{1, 1}

// cutBounds splits "2:3|name" and "2|name". As in Knuth's programs, ":3|name" has
// the lower bound 0. Any other word is all name, and is covered once.
func cutBounds(word string) (b bounds, name string, found bool) {
	prefix, name, found := strings.Cut(word, "|")
	least, most, ranged := strings.Cut(prefix, ":")
	if !ranged {
		most = least
	}
	if !found || !isDigits(most) || least != "" && !isDigits(least) {
		return once, word, false
	}
	// Atoi gives 0 for no digits and the largest int for too many, and both are right here.
	b.least, _ = strconv.Atoi(least)
	b.most, _ = strconv.Atoi(most)
	return b, name, true
}

// prefix is the inverse of cutBounds.
func (b bounds) prefix() string {
	switch {
	case b == once:
		return ""
	case b.least == b.most:
		return fmt.Sprintf("%d|", b.most)
	}
	return fmt.Sprintf("%d:%d|", b.least, b.most)
}
