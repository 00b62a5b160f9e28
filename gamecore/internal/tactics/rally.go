package tactics

import (
	"deadair/gamecore"
	"deadair/physics"
)

// tie is a friend who has finished moving, and whom a model does well to stay near, as one of them leads the other.
type tie struct {
	friend physics.Base
	reach  physics.Length
	value  Value
}

func (d *Decision) findTies(self Fighter) {
	if d.Blunt || d.Weights.Rally+d.Weights.Herd == 0 {
		return
	}
	for i := range d.troop {
		u := &d.troop[i]
		if u.ID == d.Model.ID || u.Tokens.Has(gamecore.Ready) {
			continue
		}
		switch friend := d.rules.Fighter(u.ID); {
		case self.Rallies > 0 && friend.Pace > 0 && !friend.Aloof:
			d.ties = append(d.ties, tie{u.Base, self.Rallies, Value(d.Weights.Herd)})
		case friend.Rallies > 0 && !self.Aloof:
			d.ties = append(d.ties, tie{u.Base, friend.Rallies, Value(d.Weights.Rally)})
		}
	}
}

// brokenTies is the value of those that a spot is too far for.
func (d *Decision) brokenTies(b physics.Base) (cost Value) {
	for _, t := range d.ties {
		if !physics.Within(b, t.friend, t.reach) {
			cost += t.value
		}
	}
	return cost
}
