package symmetry

import (
	"fmt"
	"hash/crc32"
	"testing"

	"example.com/exactcover/dlx/internal/matrix"
	"example.com/exactcover/dlx/internal/meter"
	"example.com/exactcover/dlx/internal/shaped"
)

// Shards are cut from the jobs that are made without an estimator. On a large problem those
// depend on where the budget ends, and so on what every step is charged. If this fails, the
// version of the checkpoint format must change.
func TestTheCutAndItsChargesNeverChange(t *testing.T) {
	var drawn []*matrix.Matrix // with colors and bounds
	for seed := range uint64(100) {
		drawn = append(drawn, shaped.DrawRest(seed))
	}
	for _, c := range []struct {
		name     string
		matrices []*matrix.Matrix
		spared   int
		want     string
	}{
		{"queens", []*matrix.Matrix{shaped.Queens(12), shaped.Queens(13)}, 0, "2798163 units, f5d4736a"},
		{"spared columns", []*matrix.Matrix{shaped.Queens(12)}, 12, "961648 units, b48c51a8"},
		{"large groups", []*matrix.Matrix{shaped.LatinSquares(5), shaped.Matchings(12)}, 0, "6243760 units, cadd1324"},
		{"drawn", drawn, 0, "25640363 units, 0e4e6c4f"},
	} {
		sum, spent := crc32.NewIEEE(), int64(0)
		for _, m := range c.matrices {
			rest, _ := m.Apply(matrix.Job{})
			for _, limit := range []int64{2e4, 3e5, 5e6} {
				work := meter.New(t.Context(), limit)
				fmt.Fprint(sum, jobsWithin(work, rest.Matrix, Budget{Memory: 1 << 30, Jobs: 500, Spared: c.spared}, nil))
				spent += work.Spent()
			}
		}
		if got := fmt.Sprintf("%d units, %08x", spent, sum.Sum32()); got != c.want {
			t.Errorf("%s: got %s; want %s", c.name, got, c.want)
		}
	}
}
