package models_test

import (
	"slices"
	"strings"

	"example.com/exactcover/dlx"
	"example.com/exactcover/internal/graphfile"
	"example.com/exactcover/internal/grid"
	"example.com/exactcover/models"
)

// followsRules checks a model's answer as a person would, with no look at the encoding.
func followsRules(m model, s dlx.Solution) bool {
	switch m := m.(type) {
	case models.NQueens:
		return queensArePeaceful(m, m.Columns(s))
	case models.TwoColor:
		cells := map[[2]int]bool{}
		for _, columns := range m.Columns(s) {
			if !queensArePeaceful(models.NQueens{N: m.N, NoDiagonals: m.NoDiagonals}, columns) {
				return false
			}
			for row, column := range columns {
				cells[[2]int{row, column}] = true
			}
		}
		return len(cells) == m.N*max(m.Colors, 2)
	case models.Langford:
		sequence := m.Sequence(s)
		for k := 1; k <= m.N; k++ {
			if first := slices.Index(sequence, k); first < 0 || sequence[first+k+1] != k {
				return false
			}
		}
		return true
	case models.Coloring:
		g, colors := must(graphfile.Read(m.Text)), m.Assignment(s)
		return len(colors) == len(g.Names) &&
			!slices.ContainsFunc(g.Edges(), func(e [2]int) bool { return colors[g.Names[e[0]]] == colors[g.Names[e[1]]] })
	case models.Sudoku:
		return digitsDiffer(m, slices.Concat(m.Digits(s)...))
	case models.Regions:
		return starsAreApart(m, m.Columns(s))
	case models.Polyform:
		return piecesTile(m, m.Placements(s))
	}
	return false
}

func queensArePeaceful(q models.NQueens, columns []int) bool {
	board := must(grid.ReadChessboard(q.N, q.Board))
	n := board.Side
	for cell, state := range board.Cells {
		if stands := columns[cell/n] == cell%n+1; stands && state == grid.Closed || !stands && state == grid.Taken {
			return false
		}
	}
	for a := range n {
		for b := range a {
			down, across := a-b, max(columns[a]-columns[b], columns[b]-columns[a])
			if across == 0 || !q.NoDiagonals && (across == down || q.Torus && across == n-down) {
				return false
			}
		}
	}
	return true
}

// digitsDiffer takes a 4 × 4 grid.
func digitsDiffer(s models.Sudoku, digits []int) bool {
	boxes, clues := strings.ReplaceAll(s.Regions, "/", "")+"AABBAABBCCDDCCDD", strings.ReplaceAll(s.Grid+empty4, "/", "")
	for a := range 16 {
		if digits[a] < 1 || digits[a] > 4 || clues[a] != '.' && int(clues[a]-'0') != digits[a] {
			return false
		}
		for b := range a {
			diagonal := a/4 == a%4 && b/4 == b%4 || a/4+a%4 == 3 && b/4+b%4 == 3
			if digits[a] == digits[b] && (a/4 == b/4 || a%4 == b%4 || boxes[a] == boxes[b] || s.Diagonals && diagonal) {
				return false
			}
		}
	}
	return true
}

func starsAreApart(r models.Regions, rows [][]int) bool {
	letters, counts := strings.Split(r.Grid, "/"), map[[2]int]int{}
	for row, columns := range rows {
		for k, column := range columns {
			touches := func(other int) bool { return other >= column-1 && other <= column+1 }
			if slices.ContainsFunc(columns[:k], touches) || row > 0 && slices.ContainsFunc(rows[row-1], touches) {
				return false
			}
			for kind, house := range []int{row, column, int(letters[row][column-1])} {
				counts[[2]int{kind, house}]++
			}
		}
	}
	for _, count := range counts {
		if count != max(r.Stars, 1) {
			return false
		}
	}
	return len(counts) == 3*len(rows)
}

func piecesTile(p models.Polyform, placements []models.Placement) bool {
	board := must(grid.ReadBoard(p.Board, p.Leave))
	for _, placement := range placements {
		for _, at := range placement.Cells {
			cell := ((at.Layer-1)*board.Rows+at.Row-1)*board.Columns + at.Column - 1
			if at.Row > board.Rows || at.Column > board.Columns || board.Cells[cell] != grid.Open {
				return false
			}
			board.Cells[cell] = grid.Taken
		}
	}
	return p.Gaps || !slices.Contains(board.Cells, grid.Open)
}
