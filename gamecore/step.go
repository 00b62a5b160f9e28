package gamecore

// Step is what the rules play through: it answers their questions, rolls their
// dice and records their events.
type Step struct {
	board *Board
	host  host
}

// host is the source of a step's answers and dice: a game or a forecast.
type host interface {
	ask(*Question) Answer
	// roll throws a die. If need is not zero, the caller only cares whether the
	// face is 1, is otherwise below need, or reaches it.
	roll(d Die, need Face) Face
	record(Event)
}

// Ask returns a legal answer to q. If a person must be waited for, Ask does not
// return, and the step is run again later: so it must change nothing but its
// referee.
func (s *Step) Ask(q *Question) Answer { return s.host.ask(q) }

// Roll throws a die.
func (s *Step) Roll(d Die) Face { return s.host.roll(d, 0) }

// RollFor throws a die of which it only matters whether it shows 1, falls short
// of need, or reaches it. Saying so keeps a [Forecast] small.
func (s *Step) RollFor(d Die, need Face) Face { return s.host.roll(d, max(need, 1)) }

// Seal keeps what has been decided from being undone, as a roll does. A rule calls it
// before it lets a player learn a secret, or that there is none.
func (s *Step) Seal() { s.host.roll(1, 0) }

// Emit applies an event to the board and adds it to the history.
func (s *Step) Emit(e Event) {
	s.board.Apply(&e)
	s.host.record(e)
}
