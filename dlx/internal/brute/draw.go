package brute

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"example.com/exactcover/dlx/internal/matrix"
)

// Features says what a drawn matrix may have, beside primary and secondary items.
type Features struct{ Colors, Bounds, Costs bool }

// Draw returns a small matrix that usually has solutions. Like a problem's own
// matrix, it may have options that no solution can hold.
func Draw(t *rapid.T, may Features) *matrix.Matrix {
	primary := rapid.IntRange(0, 9).Draw(t, "primary")
	secondary := rapid.IntRange(0, 5).Draw(t, "secondary")
	options := rapid.IntRange(0, 26).Draw(t, "options")
	colors := 0
	if may.Colors {
		colors = rapid.IntRange(0, 3).Draw(t, "colors")
	}
	bounded := may.Bounds && rapid.Bool().Draw(t, "bounded")
	// Rapid favors small values, which would leave most problems trivial.
	r := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	if r.IntN(4) > 0 {
		primary, options = max(primary, 3+r.IntN(5)), max(options, 12+r.IntN(12))
	}
	if bounded {
		options = min(options, 15)
	}

	m := &matrix.Matrix{Items: primary + secondary, Start: []int32{0}}
	for range primary {
		b := matrix.Once
		if bounded && r.IntN(2) == 0 {
			b.Lower = r.Int32N([]int32{3, 3, 3, 7}[r.IntN(4)])
			b.Upper = b.Lower + r.Int32N(4)
		}
		m.Bounds = append(m.Bounds, b)
	}
	for range options {
		var row []int
		if r.IntN(20) > 0 {
			row = r.Perm(primary)[:min(primary, 1+r.IntN(3))]
		}
		for _, item := range r.Perm(secondary)[:min(secondary, r.IntN(3))] {
			row = append(row, primary+item)
		}
		r.Shuffle(len(row), func(a, b int) { row[a], row[b] = row[b], row[a] })
		for _, item := range row {
			m.Item, m.Color = append(m.Item, int32(item)), append(m.Color, 0)
			if item >= primary {
				m.Color[len(m.Color)-1] = int32(r.IntN(colors + 1))
			}
		}
		m.Start = append(m.Start, int32(len(m.Item)))
		if may.Costs {
			m.Cost = append(m.Cost, r.Int64N(40)-10)
		}
	}
	if !slices.ContainsFunc(m.Color, func(color int32) bool { return color != 0 }) {
		m.Color = nil
	}
	return m
}

// DrawClues returns a few options to choose and to rule out. They may clash.
func DrawClues(t *rapid.T, m *matrix.Matrix) matrix.Job {
	if m.Options() == 0 || rapid.Bool().Draw(t, "no clues") {
		return matrix.Job{}
	}
	option := rapid.Int32Range(0, int32(m.Options())-1)
	return matrix.Job{
		Chosen:   rapid.SliceOfN(option, 0, 2).Draw(t, "chosen"),
		RuledOut: rapid.SliceOfN(option, 0, 3).Draw(t, "ruled out"),
	}
}

// DrawSoundJob returns clues that an engine may be given.
func DrawSoundJob(t *rapid.T, m *matrix.Matrix) matrix.Job {
	clues, state := DrawClues(t, m), m.NewState()
	job := matrix.Job{RuledOut: slices.Compact(slices.Sorted(slices.Values(clues.RuledOut)))}
	for _, option := range clues.Chosen {
		if state.Fits(option) && !slices.Contains(job.Chosen, option) && !slices.Contains(job.RuledOut, option) {
			state.Choose(option)
			job.Chosen = append(job.Chosen, option)
		}
	}
	return job
}

// Check is rapid.Check with at least so many cases, or a tenth of them under -short.
// Rapid's own flag can only be set for all tests at once.
func Check(t *testing.T, cases int, property func(*rapid.T)) {
	t.Helper()
	checks := flag.Lookup("rapid.checks").Value
	before := checks.String()
	if testing.Short() {
		cases /= 10
	}
	if given, _ := strconv.Atoi(before); given < cases {
		_ = checks.Set(strconv.Itoa(cases))
		defer checks.Set(before) //nolint:errcheck // it had this value
	}
	rapid.Check(t, property)
}
