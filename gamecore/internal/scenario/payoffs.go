package scenario

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

// Point is a victory point, in the thousandths that stakes are counted in.
const Point = 1000

const (
	// decisive is the worth of what a game turns on, and of a model's life.
	decisive = 6 * Point
	// nuisance is the cost of what is worth a detour, and no errand.
	nuisance = Point / 2
)

// payoff is what a trigger's firing is worth to a side.
type payoff struct{ trigger, worth int }

// rateTriggers lists, for each side, the triggers that help or harm it.
func (c compiler) rateTriggers() {
	c.payoffs = make([][]payoff, len(c.game.Sides))
	for side := range gamecore.Side(len(c.game.Sides)) {
		for i := range c.game.Episode.Triggers {
			if worth := c.worthOf(c.game.Episode.Triggers[i].Do, side); worth != 0 {
				c.payoffs[side] = append(c.payoffs[side], payoff{i, worth})
			}
		}
	}
}

// worthOf counts the points and the ending first. What pays is worth whatever else comes of it.
func (c compiler) worthOf(actions []maps.Action, side gamecore.Side) int {
	var pay, harm int
	dead := c.game.Sides[side].Undead
	for i := range actions {
		switch a := &actions[i]; a.Kind {
		case maps.DoScore:
			pay += signed(a.Number*Point, c.game.SideOf(a.Side) == side)
		case maps.DoEnd:
			if a.Side != "" {
				return signed(decisive, c.game.SideOf(a.Side) == side)
			}
		case maps.DoRemove, maps.DoRaise:
			if c.namesTheDead(a.Who) == dead && (!dead || a.Kind == maps.DoRemove) {
				harm = decisive
			} else if a.Zone == "" {
				pay += Point
			}
		case maps.DoSpawn:
			if !dead && c.namesTheDead(cmp.Or(maps.Who(a.Side), maps.Who(a.Profile))) {
				harm = max(harm, nuisance)
			}
		case maps.DoBlast:
			harm = max(harm, nuisance)
		}
	}
	return cmp.Or(pay, -harm)
}

func signed(worth int, ours bool) int {
	if ours {
		return worth
	}
	return -worth
}

// namesTheDead reports whether a name is that of a horde, or of one of its models or profiles.
func (c compiler) namesTheDead(who maps.Who) bool {
	for _, info := range c.game.Sides {
		side := c.game.Episode.Side(info.ID)
		if !info.Undead || side == nil {
			continue
		}
		if info.ID == maps.SideID(who) || slices.Contains(side.IDs(), maps.ID(who)) || c.game.Owners[maps.ProfileID(who)] == info.ID {
			return true
		}
	}
	return false
}

// objectiveWorth is what the winning of one is worth to a side, and whether that side wants it won.
func (s *Scenario) objectiveWorth(i int, side gamecore.Side) (worth int, wanted bool) {
	o := &s.game.Episode.Objectives[i]
	ours := s.game.SideOf(o.Side) == side
	worth = o.Points * Point
	if o.Ends && worth >= 0 {
		worth = max(worth, decisive)
	}
	return signed(worth, ours), ours == (worth >= 0)
}

// mayFire reports whether a trigger has yet to, or can again.
func (s *Scenario) mayFire(i int) bool {
	return s.Plot.Triggers[i].Times == 0 || s.game.Episode.Triggers[i].Repeat
}
