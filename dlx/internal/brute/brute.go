// Package brute is for tests: it draws random matrices, and solves them straight
// from the definition, with no code in common with the engines.
package brute

import (
	"slices"

	"example.com/exactcover/dlx/internal/matrix"
)

// Solutions returns the solutions of a job of m, each in ascending order, and all
// in lexicographic order. It tries every set of options that breaks no upper bound,
// until it has passed the last option of an item that is still short.
func Solutions(m *matrix.Matrix, job matrix.Job) [][]int32 {
	lastOption := make([]int32, m.Primary())
	for option := range int32(m.Options()) {
		for _, item := range m.Row(option) {
			if int(item) < m.Primary() {
				lastOption[item] = option + 1
			}
		}
	}
	covers := make([]int32, m.Items)
	colors := make([]int32, m.Items)
	var all [][]int32
	var set []int32
	var try func(option int32)
	try = func(option int32) {
		for item, b := range m.Bounds {
			if covers[item] < b.Lower && option >= lastOption[item] {
				return
			}
		}
		if int(option) == m.Options() {
			all = append(all, append([]int32{}, set...))
			return
		}
		if !slices.Contains(job.RuledOut, option) && fits(m, option, covers, colors) {
			for entry := m.Start[option]; entry < m.Start[option+1]; entry++ {
				covers[m.Item[entry]]++
				colors[m.Item[entry]] = m.ColorAt(entry)
			}
			set = append(set, option)
			try(option + 1)
			set = set[:len(set)-1]
			for _, item := range m.Row(option) {
				covers[item]--
			}
		}
		if !slices.Contains(job.Chosen, option) {
			try(option + 1)
		}
	}
	try(0)
	return Sorted(all)
}

func fits(m *matrix.Matrix, option int32, covers, colors []int32) bool {
	hasPrimary := false
	for entry := m.Start[option]; entry < m.Start[option+1]; entry++ {
		item, color := m.Item[entry], m.ColorAt(entry)
		if int(item) < m.Primary() {
			hasPrimary = true
			if covers[item] == m.Bounds[item].Upper {
				return false
			}
		} else if covers[item] > 0 && (color == 0 || color != colors[item]) {
			return false
		}
	}
	return hasPrimary
}

// Sorted puts solutions into the order that Solutions gives, in place.
func Sorted(solutions [][]int32) [][]int32 {
	for _, s := range solutions {
		slices.Sort(s)
	}
	slices.SortFunc(solutions, slices.Compare)
	return solutions
}

// Equal reports whether two sorted lists of solutions are the same.
func Equal(a, b [][]int32) bool { return slices.EqualFunc(a, b, slices.Equal) }
