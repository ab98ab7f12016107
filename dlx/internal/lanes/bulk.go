package lanes

// A lane with forced moves can make just one, as a branch with one child, or all of them
// at once. All at once saves passes, but takes a second look at the columns, and a test
// of each move, since two forced moves may clash.

// A bulkMeter finds out whether forced moves come in numbers that pay for that.
type bulkMeter struct {
	on           bool
	wait         int // passes until the next trial, while it is off
	lanes, moves int // of the trials since the last decision
}

func (m *bulkMeter) due(forced slice) bool {
	m.wait--
	return (m.on || m.wait < 0) && forced.any()
}

func (m *bulkMeter) note(lanes, moves int) {
	const sample, trialEvery = 512, 32
	if m.lanes, m.moves = m.lanes+lanes, m.moves+moves; m.lanes >= sample || m.moves >= 2*sample || m.moves > 8*m.lanes {
		m.on = 10*m.moves >= knobBulk*m.lanes
		m.lanes, m.moves = m.lanes*7/8, m.moves*7/8
	}
	if m.lanes >= sample/2 {
		m.wait = trialEvery
	}
}

// forceAll makes all forced moves of the given lanes in the parents themselves, and
// returns the lanes in which none clashed.
func (s *Search) forceAll(lanes slice) slice {
	columns := s.frame().columns[branching]
	room := width * len(columns)
	s.spare = resized(s.spare, room+slack)
	moves := s.spare[:s.listMoves(s.spare[:room], s.tallies[tallySingle:], lanes, columns, true)]
	s.kernels.force(&s.mask, s.parents, s.p.keeps, s.p.needs(), s.p.words, moves)
	s.bulk.note(lanes.count(), len(moves))
	s.work += uint64(len(moves) * (10 + s.p.words) / 4)
	return lanes.and(s.mask)
}

// appendStays appends a move that changes nothing for each of the lanes.
func (s *Search) appendStays(moves []move, lanes slice) []move {
	n := len(moves)
	s.picks[0], s.tallies[0], s.queue, s.lanes = pick{}, lanes, resized(s.queue, width+slack), resized(s.lanes, 1)
	return moves[:n+s.kernels.listMoves(moves[n:n+width], s.picks[:1], s.tallies, s.tallies, s.p.root.options, false, s.queue, s.lanes)]
}
