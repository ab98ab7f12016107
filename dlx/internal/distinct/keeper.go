package distinct

import "example.com/exactcover/dlx/internal/matrix"

// Keeper returns a function that tells whether a solution is the first of its class.
// The function is for one goroutine.
func (g *Group) Keeper() func(options []int32) bool {
	order := g.m.NewOrder()
	var own, image []int32
	return func(options []int32) bool {
		own = order.Key(append(own[:0], options...))
		for _, element := range g.elements[1:] {
			image = image[:0]
			for _, option := range options {
				image = append(image, element[option])
			}
			if matrix.CompareKeys(order.Key(image), own) < 0 {
				return false
			}
		}
		return true
	}
}
