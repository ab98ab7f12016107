package graphfile

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// mostTitles is how many lines at the top of an edge list may be titles or a header.
const mostTitles = 8

var headings = []string{"source target", "from to", "src dst", "node1 node2", "vertex1 vertex2"}

func isHeading(l line) bool {
	names := splitNames(strings.ToLower(l.text))
	return len(names) >= 2 && (slices.Contains(headings, names[0]+" "+names[1]) || slices.Contains(headings, names[1]+" "+names[0]))
}

// withoutTitles drops the lines down to a header, and then those that are plainly
// no part of the list below them.
func withoutTitles(lines []line) []line {
	if at := slices.IndexFunc(lines[:min(len(lines), mostTitles)], isHeading); at >= 0 {
		lines = lines[at+1:]
	}
	for top := min(len(lines)-1, mostTitles); top > 0; top-- {
		if areTitles(lines[:top], lines[top:]) {
			return lines[top:]
		}
	}
	return lines
}

// areTitles reports whether the top lines are words above a list of numbers, or above
// one of names, phrases too long for an edge that have none of those names.
func areTitles(top, below []line) bool {
	if slices.ContainsFunc(top, func(l line) bool { return !isPhrase(l) && !isWords(l) }) || shareAName(top) {
		return false
	}
	names := namesIn(below)
	return len(names) > 0 && !slices.ContainsFunc(top, func(l line) bool { return !isTitleAbove(l, names) })
}

// shareAName reports whether two of the lines could be edges that meet.
func shareAName(lines []line) bool {
	var ends []string
	for _, l := range lines {
		if names := splitNames(l.text); len(names) == 2 {
			ends = append(ends, names...)
		}
	}
	slices.Sort(ends)
	return len(slices.Compact(ends)) < len(ends)
}

func isTitleAbove(l line, names map[string]bool) bool {
	for name := range names {
		if !isNumber(name) {
			return isPhrase(l) && !slices.ContainsFunc(splitNames(l.text), func(word string) bool { return names[word] })
		}
	}
	return true
}

// isPhrase reports whether a line begins with a word and is no entry.
func isPhrase(l line) bool {
	_, err := l.entries(false)
	names := splitNames(l.text)
	return err != nil && len(names) > 1 && !strings.ContainsAny(names[0], "0123456789")
}

func isWords(l line) bool {
	return !slices.ContainsFunc(splitNames(l.text), func(name string) bool { return isNumber(name) || isDashed(name) })
}

// namesIn returns the vertices in some lines, or none if a line has a mistake.
func namesIn(lines []line) map[string]bool {
	names := map[string]bool{}
	for _, l := range lines {
		entries, err := l.entries(false)
		if err != nil {
			return nil
		}
		for _, e := range entries {
			for _, name := range e.names {
				names[name] = true
			}
		}
	}
	return names
}

// checkFirstEntry refuses a first line that could be an entry, but is more likely a
// title or the graph's size.
func checkFirstEntry(entries []entry) error {
	const advice = "; begin the line with #, or move it down if it is part of the graph"
	first, rest := entries[0], entries[1:]
	switch {
	case len(rest) == 0 || rest[0].line.number == first.line.number:
	case looksLikeMatrix(entries):
		return first.line.errorf("this looks like an adjacency matrix; want an edge a line")
	case looksLikeTitle(first, rest):
		return first.line.errorf("%.40q looks like a title"+advice, first.line.text)
	case looksLikeSize(first, rest):
		return first.line.errorf("%.40q looks like the numbers of vertices and edges"+advice, first.line.text)
	}
	return nil
}

// looksLikeTitle reports whether an entry begins with a name that no other has, and
// differs from them all in form too.
func looksLikeTitle(first entry, rest []entry) bool {
	inCells, last := first.line.hasCells(), first.names[len(first.names)-1]
	numbers, separated, edges, longest := true, true, true, 0
	for _, e := range rest {
		if slices.Contains(e.names, first.names[0]) || inCells && !isNumber(last) && slices.Contains(e.names, last) {
			return false
		}
		separated, edges = separated && strings.ContainsAny(e.line.text, separators), edges && len(e.names) == 2
		for _, name := range e.names {
			numbers, longest = numbers && isNumber(name), max(longest, utf8.RuneCountInString(name))
		}
	}
	length := utf8.RuneCountInString(strings.Join(first.names, ""))
	return !isNumber(first.names[0]) && (numbers || length > 2*longest+2 || edges && len(first.names) == 1 && length > 3 ||
		separated && len(first.names) == 2 && (!inCells || haveAPath(rest)))
}

// haveAPath reports whether two edges meet. Above a spreadsheet of such edges, one that meets
// no other is more likely a header.
func haveAPath(entries []entry) bool {
	met := map[string]bool{}
	for _, e := range entries {
		if slices.ContainsFunc(e.names, func(name string) bool { return met[name] }) {
			return true
		}
		met[e.names[0]], met[e.names[len(e.names)-1]] = true, true
	}
	return false
}

func looksLikeMatrix(entries []entry) bool {
	return len(entries) == 3 && !slices.ContainsFunc(entries, func(e entry) bool {
		cells := splitNames(e.line.text)
		return len(cells) != 3 || strings.Trim(strings.Join(cells, ""), "01") != ""
	})
}

func looksLikeSize(first entry, rest []entry) bool {
	vertices, err := strconv.Atoi(first.names[0])
	isBeyond := func(name string) bool {
		number, err := strconv.Atoi(name)
		return err != nil || number > vertices
	}
	return err == nil && len(rest) > min(vertices, 2) && first.names[len(first.names)-1] == strconv.Itoa(len(rest)) &&
		!slices.ContainsFunc(rest, func(e entry) bool { return slices.ContainsFunc(e.names, isBeyond) })
}
