// Package links is Algorithm X on dancing links, with colors and bounds. It
// takes every problem, and is the reference for the other engine.
//
// This file has the lists and the moves on them; search.go walks the tree.
// Every move has an inverse, and moves are undone in reverse order: a cell that
// was taken out of its list still knows its neighbors, and so finds its way back.
package links

import "example.com/exactcover/dlx/internal/matrix"

// A cell is an entry of the matrix, in the circular list of its item's entries.
//
// Cell i heads the list of item i, and items count from 1. Then come the options,
// their cells side by side, with a spacer before and after each. A spacer's item
// is minus the number of options before it; up leads to the first cell of the
// option before it, and down to the last cell of the option after it.
type cell struct {
	up, down int32
	item     int32
	color    int32 // 0 for none, or settled
}

// settled marks a cell that has the color which its item has been given.
const settled = -1

// An item is in the circular list of open primary items, whose head is item 0.
// A secondary item is a list by itself.
type item struct {
	prev, next int32
	// degree is the number of ways to branch: the options left, plus 1, less the
	// covers still needed. For an ordinary item that is the options left.
	degree int32
	// room is how many more covers the item may have, and slack how many of
	// those it can do without.
	room, slack int32
}

// lists is a matrix in linked form.
type lists struct {
	m     *matrix.Matrix
	cells []cell
	items []item

	// work grows by optionWork for each option hidden; see matrix.Harvest.
	work, optionWork uint64
}

// link builds the lists, with the options in ascending order.
func link(m *matrix.Matrix) lists {
	items := make([]item, m.Items+1)
	cells := make([]cell, len(items)+1, len(items)+1+len(m.Item)+m.Options())
	primary := int32(m.Primary())
	for i := range int32(len(items)) {
		cells[i] = cell{up: i, down: i, item: i}
		items[i] = item{prev: i, next: i, room: 1}
	}
	for i := range primary + 1 {
		next := (i + 1) % (primary + 1)
		items[i].next, items[next].prev = next, i
	}
	for i, b := range m.Bounds {
		it := &items[i+1]
		it.degree, it.room, it.slack = 1-b.Lower, b.Upper, b.Upper-b.Lower
	}
	for option := range int32(m.Options()) {
		first := int32(len(cells))
		for entry := m.Start[option]; entry < m.Start[option+1]; entry++ {
			p, i := int32(len(cells)), m.Item[entry]+1
			cells = append(cells, cell{up: cells[i].up, down: i, item: i, color: m.ColorAt(entry)})
			cells[cells[i].up].down, cells[i].up = p, p
			items[i].degree++
		}
		cells[first-1].down = int32(len(cells)) - 1
		cells = append(cells, cell{up: first, item: -option - 1})
	}
	return lists{m: m, cells: cells, items: items, optionWork: uint64(2 + 3*len(m.Item)/max(m.Options(), 1))}
}

// firstCell returns the first cell of an option.
func (l *lists) firstCell(option int32) int32 {
	return int32(len(l.items)) + 1 + l.m.Start[option] + option
}

// optionOf returns the option that cell p belongs to.
func (l *lists) optionOf(p int32) int32 {
	for l.cells[p].item > 0 {
		p--
	}
	return -l.cells[p].item
}

// hide takes the other cells of p's option out of their lists.
func hide(cells []cell, items []item, p int32) {
	for q := p + 1; q != p; q++ {
		c := cells[q]
		if c.item <= 0 {
			q = c.up - 1
		} else if c.color != settled {
			cells[c.up].down, cells[c.down].up = c.down, c.up
			items[c.item].degree--
		}
	}
}

// unhide undoes hide. The cells of one option lie in different lists, so their
// order does not matter.
func unhide(cells []cell, items []item, p int32) {
	for q := p + 1; q != p; q++ {
		c := cells[q]
		if c.item <= 0 {
			q = c.up - 1
		} else if c.color != settled {
			cells[c.up].down, cells[c.down].up = q, q
			items[c.item].degree++
		}
	}
}

// cover closes item i and hides its options from all other items.
func (l *lists) cover(i int32) {
	cells, items := l.cells, l.items
	for p := cells[i].down; p != i; p = cells[p].down {
		hide(cells, items, p)
	}
	it := &items[i]
	items[it.prev].next, items[it.next].prev = it.next, it.prev
	l.work += uint64(it.degree) * l.optionWork
}

func (l *lists) uncover(i int32) {
	cells, items := l.cells, l.items
	it := &items[i]
	items[it.prev].next, items[it.next].prev = i, i
	for p := cells[i].up; p != i; p = cells[p].up {
		unhide(cells, items, p)
	}
}

// paint gives a secondary item a color, and hides the options that want another.
func (l *lists) paint(i, color int32) {
	l.work += uint64(l.items[i].degree) * l.optionWork
	for p := l.cells[i].down; p != i; p = l.cells[p].down {
		if l.cells[p].color == color {
			l.cells[p].color = settled
		} else {
			hide(l.cells, l.items, p)
		}
	}
}

func (l *lists) unpaint(i, color int32) {
	for p := l.cells[i].up; p != i; p = l.cells[p].up {
		if l.cells[p].color == settled {
			l.cells[p].color = color
		} else {
			unhide(l.cells, l.items, p)
		}
	}
}

// use counts the cell of a chosen option against its item.
func (l *lists) use(p int32) {
	c := l.cells[p]
	if c.color > 0 {
		l.paint(c.item, c.color)
	} else if c.color == 0 {
		it := &l.items[c.item]
		if it.room--; it.room == 0 {
			l.cover(c.item)
		} else if it.room >= it.slack {
			it.degree++ // one cover fewer is needed
		}
	}
}

func (l *lists) unuse(p int32) {
	c := l.cells[p]
	if c.color > 0 {
		l.unpaint(c.item, c.color)
	} else if c.color == 0 {
		it := &l.items[c.item]
		if it.room == 0 {
			l.uncover(c.item)
		} else if it.room >= it.slack {
			it.degree--
		}
		it.room++
	}
}

// useOthers uses the other cells of p's option, which is hidden already.
func (l *lists) useOthers(p int32) {
	for q := p + 1; q != p; q++ {
		if l.cells[q].item <= 0 {
			q = l.cells[q].up - 1
		} else {
			l.use(q)
		}
	}
}

func (l *lists) unuseOthers(p int32) {
	for q := p - 1; q != p; q-- {
		if l.cells[q].item <= 0 {
			q = l.cells[q].down + 1
		} else {
			l.unuse(q)
		}
	}
}

// remove takes p's whole option out of the lists.
func (l *lists) remove(p int32) {
	l.work += l.optionWork
	hide(l.cells, l.items, p)
	if c := l.cells[p]; c.color != settled {
		l.cells[c.up].down, l.cells[c.down].up = c.down, c.up
		l.items[c.item].degree--
	}
}

func (l *lists) restore(p int32) {
	if c := l.cells[p]; c.color != settled {
		l.cells[c.up].down, l.cells[c.down].up = p, p
		l.items[c.item].degree++
	}
	unhide(l.cells, l.items, p)
}
