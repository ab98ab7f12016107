package layers

import (
	"math/bits"
	"math/rand/v2"
	"testing"
)

func randomInput(r *rand.Rand, rows, lists, length int) (block []row, cells []uint32) {
	block, cells = make([]row, rows), make([]uint32, lists*length)
	sparseness := r.IntN(5)
	for k := range rows * rowWords {
		word := ^uint64(0)
		for range sparseness {
			word &= r.Uint64()
		}
		block[k/rowWords][k%rowWords] = word
	}
	for k := range cells {
		cells[k] = uint32(rowWords * r.IntN(rows))
	}
	return block, cells
}

func TestCountHitsAgreesWithItsDefinition(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		length, lists := 2+2*r.IntN(12), []int{1, 2, 3, 31, 33, 300, 2 * lot}[r.IntN(7)]
		block, cells := randomInput(r, 1+r.IntN(200), lists, length)
		want := 0
		for k := range lists * rowWords {
			var hit uint64
			for _, cell := range cells[k/rowWords*length:][:length] {
				hit |= block[cell/rowWords][k%rowWords]
			}
			want += bits.OnesCount64(hit)
		}
		if plain, fastest := countHitsGo(block, cells, length), countHits(block, cells, length); plain != want || fastest != want {
			t.Fatalf("%d lists of %d: Go counts %d and this CPU's kernel %d, want %d", lists, length, plain, fastest, want)
		}
	}
}

func BenchmarkCountHits(b *testing.B) {
	const length = 14
	block, cells := randomInput(rand.New(rand.NewPCG(1, 2)), length*length+1, lot, length)
	for name, kernel := range map[string]func([]row, []uint32, int) int{"go": countHitsGo, "fastest": countHits} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				kernel(block, cells, length)
			}
		})
	}
}
