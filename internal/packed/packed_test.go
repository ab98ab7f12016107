package packed

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestBlocksOfEveryWidth(t *testing.T) {
	for width := range 65 {
		numbers := make([]int64, 100)
		for k := range numbers {
			numbers[k] = math.MinInt64 + int64(rand.Uint64()>>(64-width))
		}
		got := make([]int64, len(numbers))
		if unpack(got, pack(numbers)); !slices.Equal(got, numbers) {
			t.Errorf("width %d: got %v; want %v", width, got, numbers)
		}
	}
}

func TestLongListIsSmallAndLeavesEarlierSlicesAlone(t *testing.T) {
	var list List[int32]
	var want, early []int32
	for k := range int32(2*blockSize + 5) {
		if k == blockSize {
			early = list.Slice()
		}
		list.Append(k%31 - 7)
		want = append(want, k%31-7)
	}
	list.Pad(len(want) + 2)
	if !slices.Equal(list.Slice(), append(want, 0, 0)) || !slices.Equal(early, want[:blockSize]) {
		t.Error("the numbers have changed")
	}
	if size := len(list.blocks[1].data); size > blockSize {
		t.Errorf("a block of %d small numbers has %d bytes", blockSize, size)
	}
}
