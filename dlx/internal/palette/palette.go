// Package palette numbers the colors of each item apart from those of the others.
package palette

import "example.com/exactcover/dlx/internal/matrix"

// A Palette gives the colors of each item the numbers 1 and up, its shades.
type Palette struct {
	shade  []int32 // by entry
	shades []int32 // by item
}

// Of returns the palette of a matrix, in linear time.
func Of(m *matrix.Matrix) Palette {
	if m.Color == nil {
		return Palette{}
	}
	p := Palette{make([]int32, len(m.Item)), make([]int32, m.Items)}
	// Until an entry gets its shade, that place links the colored entries of an
	// item, by their numbers plus 1.
	last := make([]int32, m.Items)
	var highest int32
	for entry, color := range m.Color {
		if color != 0 {
			item := m.Item[entry]
			p.shade[entry], last[item] = last[item], int32(entry)+1
			highest = max(highest, color)
		}
	}
	type use struct{ item, shade int32 }
	latest := make([]use, highest+1)
	for item, link := range last {
		for link != 0 {
			entry := link - 1
			u := &latest[m.Color[entry]]
			if u.shade == 0 || u.item != int32(item) {
				p.shades[item]++
				*u = use{int32(item), p.shades[item]}
			}
			link, p.shade[entry] = p.shade[entry], u.shade
		}
	}
	return p
}

// Shade returns the shade of an entry, or 0 if it has no color.
func (p Palette) Shade(entry int32) int32 {
	if p.shade == nil {
		return 0
	}
	return p.shade[entry]
}

// Shades returns the number of colors that an item is used with.
func (p Palette) Shades(item int32) int32 {
	if p.shades == nil {
		return 0
	}
	return p.shades[item]
}
