package walk

import (
	"testing"

	"pgregory.net/rapid"

	"example.com/exactcover/dlx/internal/brute"
	"example.com/exactcover/dlx/internal/matrix"
)

func TestTryingStepwiseKeepsTheCount(t *testing.T) {
	outcomes := map[bool]int{}
	brute.Check(t, 1000, func(t *rapid.T) {
		rest, _ := brute.Draw(t, brute.Features{Colors: true, Bounds: true}).Apply(matrix.Job{})
		todo := []matrix.Job{brute.DrawSoundJob(t, rest.Matrix)}
		tree := newTestTree(rest.Matrix, false)
		if err := tree.prepare(background, todo); err != nil {
			t.Fatal(err)
		}
		tree.size.Work = rapid.SampledFrom([]float64{1, 1e7}).Draw(t, "work")
		tree.tryStepwise(background, todo)
		outcomes[tree.stepwise]++
		w, err := tree.Start(background, todo)
		for more := err == nil; more; {
			more = w.Run(background, nil)
		}
		if want := len(brute.Solutions(rest.Matrix, todo[0])); err != nil || w.Count().Int64() != int64(want) {
			t.Fatalf("error %v, or a count other than %d", err, want)
		}
	})
	if len(outcomes) != 2 {
		t.Errorf("it was kept or dropped so often: %v; want both", outcomes)
	}
}
