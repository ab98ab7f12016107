package grid

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

// Any word can be a label, and any short row is padded, so nearly any text is a board. The
// functions here notice text that was meant otherwise.

// mayHaveTitle reports whether a board has labels only in rows at its top, which
// begin with a label and are not full.
func mayHaveTitle(cells []string, columns int) bool {
	top := 0
	for top < len(cells) && isLabel(cells[top]) && slices.Contains(cells[top:top+columns], "") {
		top += columns
	}
	return top > 0 && top < len(cells) && !slices.ContainsFunc(cells[top:], isLabel)
}

// titleOf returns the first line of a drawing if that has a word, and the rest is marks
// without blanks between them.
func titleOf(drawing string) string {
	first, rest, _ := strings.Cut(strings.TrimSpace(Clean(drawing)), "\n")
	for line := range strings.Lines(rest) {
		if strings.Trim(strings.TrimSpace(line), "#0.1") != "" {
			return ""
		}
	}
	isRow := func(marks string) bool { return len(marks) > 1 }
	if slices.ContainsFunc(strings.Fields(rest), isRow) && regexp.MustCompile(`\p{Lu}\p{Ll}{2}|\pL{2} | \pL{2}`).MatchString(first) {
		return strings.TrimSpace(first)
	}
	return ""
}

func isFileName(drawing string) bool {
	return !strings.Contains(drawing, "\n") && slices.Contains([]string{".txt", ".csv", ".tsv", ".dat"}, strings.ToLower(path.Ext(drawing)))
}

// hasBlankCells reports whether a row is short because blanks in it were meant as cells: it is
// indented, or has blanks between its cells where another row has none.
func hasBlankCells(drawing string, columns int) bool {
	if Separator(drawing) != "" {
		return false
	}
	leastIndent, shortIndent, shortSpaced, unspaced := len(drawing), -1, false, false
	for line := range strings.Lines(Clean(drawing)) {
		cells := strings.TrimSpace(line)
		if cells == "" || strings.Contains(line, "/") || IsWrapping(cells) {
			continue
		}
		indent, spaced := len(line)-len(strings.TrimLeft(line, " ")), strings.ContainsAny(cells, " \t")
		length := len(Split(cells))
		leastIndent, unspaced = min(leastIndent, indent), unspaced || !spaced && length > 1
		if length < columns {
			shortIndent, shortSpaced = max(shortIndent, indent), shortSpaced || spaced
		}
	}
	return shortIndent > leastIndent || shortSpaced && unspaced
}

// withCommasForTabs keeps the empty cells of rows that were pasted from a spreadsheet. Tabs
// that only indent, or mix with other separators, stay blanks.
func withCommasForTabs(drawing string) string {
	if !strings.Contains(drawing, "\t") {
		return drawing
	}
	clean := Clean(drawing)
	if strings.ContainsAny(clean, " ,;") || !regexp.MustCompile(`\S\t+\S`).MatchString(clean) || !regexp.MustCompile(`(?m)(^|\t)\t\S`).MatchString(clean) {
		return drawing
	}
	return strings.NewReplacer("\t", ",", "\n", ",\n").Replace(clean + "\n")
}
