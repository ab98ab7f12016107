package graphfile

import (
	"errors"
	"regexp"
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
	joined := len(lines) == 1
	if joined { // a header may be the first of the joined lines
		if first, rest, found := strings.Cut(lines[0].text, "/"); found && isHeading(line{text: first}) {
			lines[0].text = rest
		}
	} else {
		lines = cutAtLoneSlashes(lines)
	}
	var entries []entry
	inCells := slices.ContainsFunc(lines, line.hasCells)
	for _, l := range withoutTitles(lines) {
		more, err := l.entries(joined)
		if name := strings.TrimRight(l.text, ",;"); inCells && !l.hasCells() && name != l.text && isWords(l) {
			more, err = []entry{{l, []string{grid.Unformat(name)}}}, nil // New York, with an empty cell beside it
		}
		if err != nil {
			return Graph{}, err
		}
		entries = append(entries, more...)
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

// cutAtLoneSlashes gives each edge of "a b / b c" a line. In a text of several lines any
// other slash is part of a name, as in N/A.
func cutAtLoneSlashes(lines []line) []line {
	cut := make([]line, 0, len(lines))
	for _, l := range lines {
		text := l.withoutRemark()
		if !strings.Contains(text, " / ") || strings.ContainsAny(text, ",;\t\"") {
			cut = append(cut, l)
			continue
		}
		for part := range strings.SplitSeq(text, " / ") {
			if part = strings.TrimSpace(part); part != "" {
				cut = append(cut, line{l.number, part})
			}
		}
	}
	return cut
}

// separators are what a spreadsheet puts between cells.
const separators = ",;\t"

func (l line) hasCells() bool {
	return strings.ContainsAny(strings.Trim(l.withoutRemark(), separators), separators)
}

func (l line) withoutRemark() string {
	text := l.text
	for _, remark := range []string{" #", "\t#", " {"} { // NetworkX writes an edge's attributes in braces
		text, _, _ = strings.Cut(text, remark)
	}
	return text
}

// entries reads a line, which may be several that slashes have joined.
func (l line) entries(joined bool) ([]entry, error) {
	var entries []entry
	text := l.withoutRemark()
	parts := []string{text}
	if joined {
		parts = strings.Split(text, "/")
	}
	for _, part := range parts {
		names := splitNames(part)
		switch {
		case !slices.ContainsFunc(names, func(name string) bool { return !isDashed(name) }):
			for _, name := range names {
				entries = append(entries, entry{l, strings.Split(name, "-")})
			}
		case slices.ContainsFunc(names, isMiscut), len(names) > 3, len(names) == 3 && !isNumber(strings.Replace(names[2], ",", ".", 1)):
			return nil, l.errorf("%.40q is no edge; want two names, and # before a title", part)
		default:
			entries = append(entries, entry{l, names[:min(len(names), 2)]}) // without a weight
		}
	}
	return entries, nil
}

// isMiscut reports whether a name is a piece of another form: the 1: of an adjacency
// list, or the 1 2 of edges between commas.
func isMiscut(name string) bool {
	first, rest, _ := strings.Cut(name, " ")
	return strings.HasSuffix(name, ":") || isNumber(first) && isNumber(rest)
}

var (
	quoted = regexp.MustCompile(`"[^"]*"`)
	links  = []string{"", "-", "--", "->", "<->", "–", "—", "→"}
)

// splitNames cuts at tabs, semicolons or commas if there are any, so that names can have blanks.
func splitNames(text string) []string {
	text = strings.Trim(text, ",;\t ")
	if last := len(text) - 1; last > 0 && strings.LastIndexAny(text, "([") == 0 && strings.IndexAny(text, ")]") == last {
		text = text[1:last]
	}
	separator, inQuotes := separatorOf(text), false
	var names []string
	for start, end := 0, 0; end <= len(text); end++ {
		if end == len(text) || !inQuotes && (text[end] == separator || separator == ' ' && text[end] == '\t') {
			if name := grid.Unformat(text[start:end]); !slices.Contains(links, name) {
				names = append(names, name)
			}
			start = end + 1
		} else if text[end] == '"' && (inQuotes || strings.Contains(text[end+1:], `"`)) {
			inQuotes = !inQuotes
		}
	}
	return names
}

func separatorOf(text string) byte {
	if strings.Contains(text, `"`) {
		text = quoted.ReplaceAllString(text, "name")
	}
	for _, separator := range []byte(";,") {
		if strings.IndexByte(text, separator) >= 0 && (!strings.Contains(text, "\t") || strings.Contains(text, string(separator)+"\t")) {
			return separator
		}
	}
	if strings.Contains(text, "\t") && slices.ContainsFunc(strings.Fields(text), func(word string) bool { return !isNumber(word) }) {
		return '\t'
	}
	return ' '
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
