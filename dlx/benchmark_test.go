package dlx_test

import (
	"testing"

	"example.com/exactcover/dlx"
	"example.com/exactcover/dlx/internal/matrix"
	"example.com/exactcover/dlx/internal/shaped"
)

// BenchmarkEngines counts with one worker and no shortcuts.
func BenchmarkEngines(b *testing.B) {
	for _, c := range []struct {
		name string
		m    *matrix.Matrix
	}{
		{"queens", shaped.Queens(12)},
		{"trominoes", shaped.Trominoes(6, 9)},
		{"latin", shaped.LatinSquares(5)},
		{"colors", tangle(1, false)},
		{"bounds", tangle(2, true)},
	} {
		for _, engine := range []dlx.Engine{dlx.Links, dlx.Lanes} {
			b.Run(c.name+"/"+string(engine), func(b *testing.B) {
				p, stats := build(b, c.m), new(dlx.Stats)
				for b.Loop() {
					if _, err := p.Count(b.Context(), dlx.UseEngine(engine), dlx.Workers(1), dlx.Plain(), dlx.CollectStats(stats)); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(stats.Nodes), "nodes/op")
			})
		}
	}
}
