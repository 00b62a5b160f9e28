package gamecore

import (
	"deadair/maps"
	"deadair/physics"
)

// Demanding is a [Guide] whose rules need things of a table that its episode does not name.
type Demanding interface {
	// Demands may be called once a game is set up. It gives secrets away, so it is not for players.
	Demands() Demands
}

// Demands is what a game needs of its table.
type Demands struct {
	// Unmet is what the set-up has had to do without.
	Unmet []maps.Problem
	// Ways are the places that the living must be able to get to.
	Ways []Destination
}

// Destination is a place that is reached at any of its spots, of which there is at least one.
type Destination struct {
	Name  string
	Spots []physics.Point
}
