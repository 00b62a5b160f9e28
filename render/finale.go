package render

import (
	"deadair/gamecore"
	"deadair/physics"
)

// Finale is a kind of last scene.
type Finale uint8

// The finales.
const (
	Getaway  Finale = iota // a vehicle leaves with those who reached it
	OnFoot                 // those who got away walk off the table
	Sunrise                // the living have seen the night out
	Standing               // the living hold the field by day
	Overrun                // the dead close in
)

// cast sorts a finished game's models.
type cast struct {
	// escaped, standing and fallen are the living, and horde the dead that are in play.
	escaped, standing, fallen, horde []*gamecore.Model
}

func (a *Animator) cast() (c cast) {
	for i := range a.Board.Models {
		switch m := &a.Board.Models[i]; {
		case a.Undead(m) && m.InPlay() && !a.look(m).Sunken():
			c.horde = append(c.horde, m)
		case a.Undead(m), a.sides[m.Side].Undead, a.sides[m.Side].Automatic:
		case m.Posture == gamecore.Escaped:
			c.escaped = append(c.escaped, m)
		case m.InPlay():
			c.standing = append(c.standing, m)
		case m.Posture == gamecore.Body, m.Posture == gamecore.Removed:
			c.fallen = append(c.fallen, m)
		}
	}
	return c
}

// finale chooses the last scene of a finished game in which no vehicle left.
func (a *Animator) finale(c cast) Finale {
	result := &a.Board.Result
	switch {
	case !result.Draw && a.sides[result.Winner].Undead, len(c.standing)+len(c.escaped) == 0:
		return Overrun
	case len(c.escaped) >= len(c.standing):
		return OnFoot
	case a.Board.Night:
		return Sunrise
	}
	return Standing
}

func spotsOf(models []*gamecore.Model) (spots []physics.Point) {
	for _, m := range models {
		spots = append(spots, m.Base.At)
	}
	return spots
}
