// Package sudokufile reads Sudokus as people keep them: a puzzle a line, or grids with
// or without rules, among comments and titles.
package sudokufile

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/exactcover/internal/grid"
)

// The sides that a grid may have.
const (
	MinSide = 4
	MaxSide = len(grid.Symbols) - 1
)

// Puzzles are Sudokus of one size.
type Puzzles struct {
	Side   int
	Digits []byte // puzzle by puzzle, row by row; 0 is a blank
}

// Len returns the number of puzzles.
func (p Puzzles) Len() int { return len(p.Digits) / (p.Side * p.Side) }

// Hints settle whether a line of 16 or 25 cells is a row or a whole puzzle.
type Hints struct {
	Side int  // if it is known
	One  bool // only one puzzle is expected
}

// A run is the cells of one row, or of one whole puzzle.
type run struct {
	line, length int
	spaced       bool // it had separators between its cells
}

type reader struct {
	digits []byte
	runs   []run

	spellsBlanks bool // cells of a spreadsheet have . or 0
	tabbed       bool // tabs separate cells
}

// Read returns the puzzles of a text, of which there is at least one.
func Read(text string, hints Hints) (Puzzles, error) {
	text = grid.Clean(text)
	r := reader{digits: make([]byte, 0, len(text)), runs: make([]run, 0, len(text)/80)}
	r.survey(text)
	number, skipping := 0, false
	for line := range strings.SplitSeq(text, "\n") {
		number++
		if section := strings.TrimSpace(line); strings.HasPrefix(section, "[") && strings.HasSuffix(section, "]") && isTitle(section) {
			skipping = !strings.EqualFold(section, "[Puzzle]") // an .sdk file may hold a game's state too
		} else if !skipping {
			if err := r.readLine(line, number); err != nil {
				return Puzzles{}, fmt.Errorf("line %d: %w", number, err)
			}
		}
	}
	if len(r.runs) == 0 {
		return Puzzles{}, errors.New("there is no puzzle; want cells of 1 to 9, A to P, and . or 0 for a blank")
	}
	side, err := r.side(hints)
	if err != nil {
		return Puzzles{}, err
	}
	return Puzzles{side, r.digits}, r.check(side)
}

// side tells the side of the grids from the length that most runs have.
func (r *reader) side(hints Hints) (int, error) {
	length := r.usualLength()
	root := MinSide
	for root*root < length {
		root++
	}
	switch {
	case root*root == length && root <= MaxSide && (length > MaxSide || r.holdsWholePuzzles(root, hints)):
		return root, nil
	case length >= MinSide && length <= MaxSide:
		return length, nil
	}
	first := slices.IndexFunc(r.runs, func(run run) bool { return run.length == length })
	return 0, fmt.Errorf("line %d has %d cells; want a row of %d to %d, or a whole grid such as 81", r.runs[first].line, length, MinSide, MaxSide)
}

func (r *reader) usualLength() int {
	usual := r.runs[0].length
	if !slices.ContainsFunc(r.runs, func(run run) bool { return run.length != usual }) {
		return usual
	}
	counts := map[int]int{}
	for _, run := range r.runs {
		if counts[run.length]++; counts[run.length] > counts[usual] {
			usual = run.length
		}
	}
	return usual
}

// holdsWholePuzzles tells runs that are small puzzles of that side from rows of a large one.
func (r *reader) holdsWholePuzzles(side int, hints Hints) bool {
	switch {
	case hints.Side != 0:
		return hints.Side == side
	case len(r.runs) == 1:
		return true
	case hints.One || r.runs[0].spaced || side != MinSide:
		return false
	}
	highest := int(slices.Max(r.digits))
	return highest <= side && (highest > 0 || len(r.runs) != side*side)
}

// check makes sure that the runs add up to whole grids, with no digit too large.
func (r *reader) check(side int) error {
	digits, row := r.digits, 0
	for _, run := range r.runs {
		whole := row == 0 && run.length == side*side
		switch {
		case whole:
		case run.length == side:
			row++
		case row == 0 && run.length > MaxSide+1:
			return fmt.Errorf("line %d has %d cells and the other puzzles %d", run.line, run.length, side*side)
		default:
			return fmt.Errorf("line %d: row %d has %d cells and the others %d", run.line, row+1, run.length, side)
		}
		if highest := slices.Max(digits[:run.length]); int(highest) > side {
			at := max(row-1, 0)*side + slices.Index(digits, highest)
			return fmt.Errorf("line %d: row %d, column %d is %c; want 1 to %c, or . or 0 for a blank",
				run.line, at/side+1, at%side+1, grid.Symbols[highest], grid.Symbols[side])
		}
		digits, row = digits[run.length:], row%side
	}
	if row != 0 {
		return fmt.Errorf("line %d: the grid ends after %d rows; want %d, as many as its columns", r.runs[len(r.runs)-1].line, row, side)
	}
	return nil
}
