// Package shaped is for tests: it makes matrices that have what the shortcuts
// look for, namely symmetry, parts and repeated subproblems.
package shaped

import (
	"math/rand/v2"
	"slices"

	"example.com/exactcover/dlx/internal/matrix"
)

// An Entry is an item with a color, or with 0.
type Entry struct{ Item, Color int32 }

// Build returns the matrix with these rows.
func Build(bounds []matrix.Bounds, items int, rows [][]Entry) *matrix.Matrix {
	m := &matrix.Matrix{Items: items, Bounds: bounds, Start: []int32{0}}
	for _, row := range rows {
		for _, e := range row {
			m.Item, m.Color = append(m.Item, e.Item), append(m.Color, e.Color)
		}
		m.Start = append(m.Start, int32(len(m.Item)))
	}
	if !slices.ContainsFunc(m.Color, func(color int32) bool { return color != 0 }) {
		m.Color = nil
	}
	return m
}

// Shuffle returns the same problem with its items and options in a random order.
func Shuffle(m *matrix.Matrix, seed uint64) *matrix.Matrix {
	r := rand.New(rand.NewPCG(seed, 1))
	renamed := r.Perm(m.Primary())
	for _, item := range r.Perm(m.Items - m.Primary()) {
		renamed = append(renamed, m.Primary()+item)
	}
	bounds := make([]matrix.Bounds, m.Primary())
	for item, b := range m.Bounds {
		bounds[renamed[item]] = b
	}
	rows := make([][]Entry, m.Options())
	for option, to := range r.Perm(m.Options()) {
		for entry := m.Start[option]; entry < m.Start[option+1]; entry++ {
			rows[to] = append(rows[to], Entry{int32(renamed[m.Item[entry]]), m.ColorAt(entry)})
		}
	}
	return Build(bounds, m.Items, rows)
}

// Draw returns a small matrix, and permutations of its options that are symmetries.
// Its items come in rings, which one symmetry turns and another may mirror, while
// either may swap two colors. Options join places that are near each other; if they
// reach no other place at all, the matrix falls into parts.
func Draw(seed uint64) (m *matrix.Matrix, symmetries [][]int) {
	r := rand.New(rand.NewPCG(seed, 0))
	d := drawing{r: r, places: 1 + r.Int32N(6), reach: r.Int32N(3), colors: r.Int32N(4)}
	bounded := r.IntN(2) == 0
	for ring := range 1 + r.IntN(3) {
		b := matrix.Once
		if bounded && r.IntN(3) > 0 {
			b.Lower = r.Int32N(3)
			b.Upper = b.Lower + r.Int32N(4)
		}
		d.bounds = append(d.bounds, slices.Repeat([]matrix.Bounds{b}, int(d.addRing(ring > 0)))...)
	}
	primaryRings := len(d.rings)
	for range r.IntN(3) {
		d.addRing(true)
	}
	d.moves = []move{{step: 1, sign: 1, swap: d.places%2 == 0 && r.IntN(2) == 0}}
	if r.IntN(2) == 0 {
		d.moves = append(d.moves, move{sign: 1 - 2*r.Int32N(2), swap: r.IntN(2) == 0})
	}
	most := 30
	if bounded {
		most = 16
	}
	symmetries = make([][]int, len(d.moves))
	for range 2 + r.IntN(8) {
		orbit, images := d.orbit(d.row(primaryRings))
		if len(d.rows)+len(orbit) > most {
			continue
		}
		for k := range symmetries {
			for _, image := range images[k] {
				symmetries[k] = append(symmetries[k], len(d.rows)+image)
			}
		}
		d.rows = append(d.rows, orbit...)
	}
	return Build(d.bounds, len(d.ringOf), d.rows), symmetries
}

// DrawRest returns what a few clues, or none, leave of a drawn matrix.
func DrawRest(seed uint64) *matrix.Matrix {
	m, _ := Draw(seed)
	r := rand.New(rand.NewPCG(seed, 2))
	var clues matrix.Job
	for _, list := range []*[]int32{&clues.Chosen, &clues.RuledOut} {
		if m.Options() > 0 && r.IntN(4) == 0 {
			*list = []int32{r.Int32N(int32(m.Options()))}
		}
	}
	rest, ok := m.Apply(clues)
	if !ok {
		rest, _ = m.Apply(matrix.Job{})
	}
	return rest.Matrix
}

type drawing struct {
	r                     *rand.Rand
	places, reach, colors int32
	rings, ringOf         []ring
	bounds                []matrix.Bounds
	moves                 []move
	rows                  [][]Entry
}

type ring struct{ first, size int32 }

// A move takes place p to sign*p + step.
type move struct {
	step, sign int32
	swap       bool // colors 1 and 2
}

func (d *drawing) addRing(mayBeShort bool) int32 {
	added := ring{int32(len(d.ringOf)), d.places}
	if short := 1 + d.r.Int32N(4); mayBeShort && d.places%short == 0 {
		added.size = short
	}
	d.rings, d.ringOf = append(d.rings, added), append(d.ringOf, slices.Repeat([]ring{added}, int(added.size))...)
	return added.size
}

func (d *drawing) row(primaryRings int) []Entry {
	var row []Entry
	for k := range 1 + d.r.IntN(4) {
		index := d.r.IntN(len(d.rings))
		if k == 0 {
			index %= primaryRings
		}
		e := Entry{Item: d.rings[index].first + d.r.Int32N(d.reach+1)%d.rings[index].size}
		if index >= primaryRings {
			e.Color = d.r.Int32N(d.colors + 1)
		}
		if !slices.ContainsFunc(row, func(other Entry) bool { return other.Item == e.Item }) {
			row = append(row, e)
		}
	}
	return d.moved(row, move{sign: 1})
}

func (d *drawing) moved(row []Entry, by move) []Entry {
	row = slices.Clone(row)
	for k, e := range row {
		ring := d.ringOf[e.Item]
		row[k].Item = ring.first + (by.sign*(e.Item-ring.first)+by.step+ring.size)%ring.size
		if by.swap && (e.Color == 1 || e.Color == 2) {
			row[k].Color = 3 - e.Color
		}
	}
	slices.SortFunc(row, func(a, b Entry) int { return int(a.Item - b.Item) })
	return row
}

// orbit returns the images of a row, and where each move takes each of them.
func (d *drawing) orbit(row []Entry) (orbit [][]Entry, images [][]int) {
	orbit, images = [][]Entry{row}, make([][]int, len(d.moves))
	for next := 0; next < len(orbit); next++ {
		for k, by := range d.moves {
			image := d.moved(orbit[next], by)
			at := slices.IndexFunc(orbit, func(known []Entry) bool { return slices.Equal(known, image) })
			if at < 0 {
				at, orbit = len(orbit), append(orbit, image)
			}
			images[k] = append(images[k], at)
		}
	}
	return orbit, images
}
