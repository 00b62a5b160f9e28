package move

import "deadair/physics"

// Memo keeps the last move that was planned. A move is checked by the player that
// gives it, checked by the engine, and then made, and this plans it once.
type Memo struct {
	request Request
	route   physics.Route
}

// Request is all that a planned move depends on, besides the board.
type Request struct {
	From      physics.Base
	To        physics.Point
	Allowance physics.Length
	// Target, in place of To, is the base that the move is to end in contact with.
	Target physics.Base
}

// Plan returns the route that plan gives, unless it has just given one for the same request.
func (m *Memo) Plan(r Request, plan func() physics.Route) physics.Route {
	if m.request != r {
		m.route = plan()
		m.request = r
	}
	return m.route
}
