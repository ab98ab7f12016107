package shard

import (
	"fmt"
	"hash/crc32"
	"testing"

	"example.com/exactcover/dlx/internal/matrix"
	"example.com/exactcover/dlx/internal/shaped"
)

// The tests of package dlx pin the cut of small trees. These are large enough to get more pieces.
// If this fails, the version of the checkpoint format must change.
func TestTheCutOfLargeTreesNeverChanges(t *testing.T) {
	rest, _ := shaped.Queens(20).Apply(matrix.Job{})
	for shards, want := range map[int]string{3: "1024 jobs, 50fca93a", 300: "63 jobs, 6e93dd0e", 2000: "25 jobs, 82dc303f"} {
		jobs, sum := Jobs(t.Context(), rest.Matrix, []matrix.Job{{}}, 1, shards), crc32.NewIEEE()
		for _, job := range jobs {
			fmt.Fprint(sum, job.Chosen, job.RuledOut)
		}
		if got := fmt.Sprintf("%d jobs, %x", len(jobs), sum.Sum32()); got != want {
			t.Errorf("the second of %d shards has %s; want %s", shards, got, want)
		}
	}
}
