// Package motion rotates and reflects squares and boxes of cells.
package motion

// A Point is a cell's layer, row and column, or a box's extent in each.
type Point [3]int

// Plus returns the sum of two points.
func (p Point) Plus(q Point) Point { return Point{p[0] + q[0], p[1] + q[1], p[2] + q[2]} }

// Minus returns the difference of two points.
func (p Point) Minus(q Point) Point { return Point{p[0] - q[0], p[1] - q[1], p[2] - q[2]} }

// A Motion is a rotation or a reflection about the origin.
type Motion struct {
	axis, sign Point // coordinate i of an image is sign[i] times coordinate axis[i]
	Mirrors    bool
}

// Apply returns the image of a point.
func (m Motion) Apply(p Point) Point {
	return Point{m.sign[0] * p[m.axis[0]], m.sign[1] * p[m.axis[1]], m.sign[2] * p[m.axis[2]]}
}

// Plane holds the 8 motions within a layer, and Space all 48. In both the identity
// comes first, and the rotations come before the reflections. The order is part of
// the names of options, so it never changes.
var Plane, Space = motions(false), motions(true)

func motions(solid bool) []Motion {
	var rotations, reflections []Motion
	// Even and odd permutations take turns.
	for k, axis := range []Point{{0, 1, 2}, {0, 2, 1}, {1, 2, 0}, {1, 0, 2}, {2, 0, 1}, {2, 1, 0}} {
		for bits := range 8 {
			sign := Point{1 - bits>>2&1*2, 1 - bits>>1&1*2, 1 - bits&1*2}
			m := Motion{axis, sign, (k%2 == 1) != (sign[0]*sign[1]*sign[2] < 0)}
			switch {
			case !solid && (axis[0] != 0 || sign[0] < 0):
			case m.Mirrors:
				reflections = append(reflections, m)
			default:
				rotations = append(rotations, m)
			}
		}
	}
	return append(rotations, reflections...)
}

// OfSquare returns the seven ways to rotate or reflect a square. Each maps a cell's
// index, row by row, to that of its image.
func OfSquare(side int) [][]int {
	var images [][]int
	for _, m := range Plane[1:] {
		corner := m.Apply(Point{0, side - 1, side - 1})
		shift := Point{0, max(0, -corner[1]), max(0, -corner[2])}
		image := make([]int, side*side)
		for cell := range image {
			p := m.Apply(Point{0, cell / side, cell % side}).Plus(shift)
			image[cell] = p[1]*side + p[2]
		}
		images = append(images, image)
	}
	return images
}

// KeepsValues reports whether each cell has the same value as its image.
func KeepsValues[T comparable](image []int, values []T) bool {
	for cell, to := range image {
		if values[cell] != values[to] {
			return false
		}
	}
	return true
}

// KeepsRegions reports whether the cells of each region go to one region.
func KeepsRegions(image, regionOf []int) bool {
	goesTo := map[int]int{}
	for cell, to := range image {
		if region, known := goesTo[regionOf[cell]]; known && region != regionOf[to] {
			return false
		}
		goesTo[regionOf[cell]] = regionOf[to]
	}
	return true
}
