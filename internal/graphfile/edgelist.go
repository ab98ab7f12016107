package graphfile

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/exactcover/dlx"
	"example.com/exactcover/internal/grid"
)

// An entry is an edge's two names, or the name of a vertex alone.
type entry struct {
	line  line
	names []string
}

func readEdgeList(lines []line) (Graph, error) {
	var entries []entry
	for _, l := range lines {
		more, err := l.entries()
		if err != nil {
			return Graph{}, err
		}
		entries = append(entries, more...)
	}
	if len(entries) > 0 && isHeading(entries[0].names) {
		entries = entries[1:]
	}
	if !slices.ContainsFunc(entries, func(e entry) bool { return len(e.names) == 2 }) {
		return Graph{}, errors.New("there is no edge; want DIMACS, graph6 or an edge a line, or @ before a file's name")
	}
	if err := checkFirstEntry(entries); err != nil {
		return Graph{}, err
	}
	var g Graph
	numbers := map[string]int{}
	for _, e := range entries {
		for _, name := range e.names {
			if _, known := numbers[name]; !known {
				numbers[name], g.Names, g.Neighbors = len(g.Names), append(g.Names, name), append(g.Neighbors, nil)
			}
		}
		if len(g.Names) > dlx.MaxItems {
			return Graph{}, e.line.errorf("%w", errTooLarge)
		}
		if len(e.names) == 2 {
			g.join(numbers[e.names[0]], numbers[e.names[1]])
		}
	}
	return g.tidy(), nil
}

// entries reads a line, or several that slashes have joined.
func (l line) entries() ([]entry, error) {
	var entries []entry
	text, _, _ := strings.Cut(l.text, " #")
	text, _, _ = strings.Cut(text, " {") // an edge's attributes, as NetworkX writes them
	for part := range strings.SplitSeq(text, "/") {
		names := splitNames(part)
		switch {
		case !slices.ContainsFunc(names, func(name string) bool { return !isDashed(name) }):
			for _, name := range names {
				entries = append(entries, entry{l, strings.Split(name, "-")})
			}
		case len(names) <= 2:
			entries = append(entries, entry{l, names})
		case len(names) == 3 && (isNumber(names[2]) || isHeading(names[:2])): // a weight
			entries = append(entries, entry{l, names[:2]})
		default:
			return nil, l.errorf("%.40q is no edge; want two names, and # before a title", part)
		}
	}
	return entries, nil
}

// splitNames cuts at commas, semicolons or tabs if there are any, so that names can have blanks.
func splitNames(text string) []string {
	separators := " "
	if strings.ContainsAny(strings.Trim(text, ",;\t "), ",;\t") {
		separators = ""
	}
	var names []string
	for name := range strings.FieldsFuncSeq(text, func(c rune) bool { return strings.ContainsRune(",;\t"+separators, c) }) {
		if name = grid.Unformat(name); name != "" && name != "-" && name != "--" {
			names = append(names, name)
		}
	}
	return names
}

// isDashed reports whether a word is an edge such as 1-2 or a-b, and not a name with a hyphen.
func isDashed(word string) bool {
	isEnd := func(end string) bool {
		return end != "" && strings.Trim(end, "0123456789") == "" || end != "-" && utf8.RuneCountInString(end) == 1
	}
	from, to, _ := strings.Cut(word, "-")
	return isEnd(from) && isEnd(to)
}

func isNumber(word string) bool {
	_, err := strconv.ParseFloat(word, 64)
	return err == nil && strings.ContainsAny(word, "0123456789")
}

func isHeading(names []string) bool {
	return slices.Contains([]string{"source target", "from to", "src dst", "node1 node2"}, strings.ToLower(strings.Join(names, " ")))
}

// checkFirstEntry refuses a first line that is more likely a title, or the graph's size,
// than an edge: the other lines are all numbers, and it does not go with them.
func checkFirstEntry(entries []entry) error {
	first, highest := entries[0], -1
	for _, e := range entries[1:] {
		for _, name := range e.names {
			number, err := strconv.Atoi(name)
			if err != nil {
				return nil //nolint:nilerr // with names for vertices, any line can be an edge
			}
			highest = max(highest, number)
		}
	}
	const advice = "; begin the line with #, or move it down if it is an edge"
	if highest >= 0 && !slices.ContainsFunc(first.names, isNumber) {
		return first.line.errorf("%.40q looks like a title"+advice, first.line.text)
	}
	vertices, err := strconv.Atoi(first.names[0])
	if edges := len(entries) - 1; err == nil && vertices >= highest && edges > vertices && first.names[len(first.names)-1] == strconv.Itoa(edges) {
		return first.line.errorf("%.40q looks like the numbers of vertices and edges"+advice, first.line.text)
	}
	return nil
}
