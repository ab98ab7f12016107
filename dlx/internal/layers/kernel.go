package layers

import "math/bits"

//go:generate go run -C ../asmgen . -pkg layers -out ../layers/kernel_amd64.s

// A row has a bit for each back solution of one block: it uses the row's cell. A block
// has a row for each cell. With some hundred cells it fits the fastest cache.
type row [rowWords]uint64

const (
	rowWords = 12
	rowBits  = 64 * rowWords
)

// countHitsGo takes lists of cells, each of the same even length and given as rowWords
// times their number, and adds up how many of a block's solutions use a cell of the list.
func countHitsGo(block []row, cells []uint32, length int) (hits int) {
	for ; len(cells) > 0; cells = cells[length:] {
		for w := 0; w < rowWords; w += 6 {
			var a, b, c, d, e, f uint64
			for _, cell := range cells[:length] {
				r := (*[6]uint64)(block[cell/rowWords][w:])
				a, b, c, d, e, f = a|r[0], b|r[1], c|r[2], d|r[3], e|r[4], f|r[5]
			}
			for _, word := range [...]uint64{a, b, c, d, e, f} {
				hits += bits.OnesCount64(word)
			}
		}
	}
	return hits
}
