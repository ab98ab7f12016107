package graphfile

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"example.com/exactcover/dlx"
	"example.com/exactcover/internal/grid"
)

func (l line) words() []string {
	return strings.FieldsFunc(strings.ToLower(l.text), func(c rune) bool { return strings.ContainsRune(" \t,;", c) })
}

func isProblemLine(l line) bool {
	if l.text[0] != 'p' && l.text[0] != 'P' {
		return false
	}
	words := l.words()
	return len(words) >= 3 && words[0] == "p" && slices.Contains([]string{"edge", "edges", "col"}, words[1])
}

// looksLikeDIMACS keeps a file that has lost its p line from being read as a list of
// weighted edges, all at a vertex named e.
func looksLikeDIMACS(l line) bool {
	words := l.words()
	return len(words) > 2 && (words[0] == "c" || words[0] == "e" && isNumber(words[1]) && isNumber(words[2]))
}

func readDIMACS(lines []line) (Graph, error) {
	start := slices.IndexFunc(lines, func(l line) bool { return isProblemLine(l) || l.words()[0] == "e" })
	if start < 0 || !isProblemLine(lines[start]) {
		return Graph{}, lines[max(start, 0)].errorf("want the line \"p edge VERTICES EDGES\" before the edges")
	}
	header := lines[start]
	sizes, err := header.twoNumbers(2)
	if err != nil {
		return Graph{}, err
	}
	if sizes[0] > dlx.MaxItems {
		return Graph{}, header.errorf("%w", errTooLarge)
	}
	g, edges := numbered(sizes[0], 1), 0
	for _, l := range lines[start+1:] {
		if kind := l.words()[0]; kind == "c" || kind == "n" { // n gives a vertex a weight
			continue
		} else if kind != "e" {
			return Graph{}, l.errorf("the line begins with %.20q; want e for an edge or c for a comment", kind)
		}
		ends, err := l.twoNumbers(1)
		if err != nil {
			return Graph{}, err
		}
		for _, end := range ends {
			if end < 1 || end > sizes[0] {
				return Graph{}, l.errorf("a vertex is %d; want 1 to %d", end, sizes[0])
			}
		}
		g.join(ends[0]-1, ends[1]-1)
		edges++
	}
	// Published files count each edge once or twice, whether or not they list it both ways.
	if g = g.tidy(); sizes[1] != edges && sizes[1] != 2*edges && sizes[1] != len(g.Edges()) {
		return Graph{}, header.errorf("the header has %d edges, but the file has %d", sizes[1], edges)
	}
	return g, nil
}

// twoNumbers returns the two numbers that follow some words.
func (l line) twoNumbers(skip int) (numbers [2]int, err error) {
	words := l.words()[skip:]
	if len(words) < len(numbers) {
		return numbers, l.errorf("%.40q is cut short; want two numbers", l.text)
	}
	for k := range numbers {
		// A number out of range comes back as the largest, which the caller refuses.
		if numbers[k], err = strconv.Atoi(grid.Unformat(words[k])); errors.Is(err, strconv.ErrSyntax) || numbers[k] < 0 {
			return numbers, l.errorf("%.20q is not a whole number of 0 or more", words[k])
		}
	}
	return numbers, nil
}
