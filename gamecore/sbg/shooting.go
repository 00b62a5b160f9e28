package sbg

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tabletop"
	"deadair/physics"
)

const (
	shoot      gamecore.Verb = "shoot"
	fireAtWill gamecore.Verb = "fire-at-will"

	// passNeed gets a shot or a strike past something in the way.
	passNeed = 4
	// A cannon's ball also hits those within splash of its target.
	splash, splashStrength = physics.Inch, 4
)

// mayStray is how far a model can move and still shoot.
func (u unit) mayStray() physics.Length {
	if u.shootsWith(light) {
		return u.pace() / 2
	}
	return 0
}

func (u unit) mayShoot() gamecore.Refusal {
	switch t := &u.ThisTurn; {
	case t.Shot:
		return "It has already shot."
	case t.Engaged:
		return "It is engaged in a fight."
	case u.Busy >= u.g.Board.Turn:
		return "It is reloading."
	case t.Used > u.mayStray():
		return "It has moved too far to shoot."
	}
	return ""
}

// screen is something in the way of a shot: a model or, if that is zero, a piece of terrain.
type screen struct {
	model gamecore.ModelID
	along physics.Length
}

// modelsBetween lists those whose bases lie across the line of a shot.
func (u unit) modelsBetween(v unit) (screens []screen) {
	line := physics.Beeline(u.Base.At, v.Base.At)
	for i := range u.g.Board.Models {
		m := &u.g.Board.Models[i]
		// One on a roof shoots over the heads of all but those near his target, and a pit is a hole.
		below := m.Base.Level < u.Base.Level && !physics.Within(m.Base, v.Base, zone)
		if m.ID == u.ID || m.ID == v.ID || !m.InPlay() || u.g.Unit(m.ID).isPit() || below {
			continue
		}
		if along, met := line.Enters(m.Base.At, m.Base.Radius); met {
			screens = append(screens, screen{m.ID, along})
		}
	}
	return screens
}

// screens lists all that is in the way of a shot, the nearest first.
func (u unit) screens(v unit) []screen {
	screens := u.modelsBetween(v)
	if view := u.g.Terrain().Survey(u.Base, v.Base); view.Sight == physics.Cover {
		for _, piece := range view.Pieces {
			screens = append(screens, screen{along: u.g.Layout.Table.GapTo(u.Base, piece)})
		}
		if len(view.Pieces) == 0 {
			screens = append(screens, screen{along: u.gapTo(v)})
		}
	}
	return move.Ranked(screens, func(s screen) physics.Length { return s.along })
}

func (u unit) checkShot(v unit) gamecore.Refusal {
	switch {
	case u.gapTo(v) > move.Inches(u.missile().Stats.Range):
		return "Out of range."
	case v.ThisTurn.Engaged:
		return "The living do not shoot into a fight."
	case v.scoreOn(u.missile().Stats.Strength).first == 0:
		return "The shot could not harm it."
	}
	for _, s := range u.modelsBetween(v) {
		if w := u.g.Unit(s.model); w.Side == u.Side {
			return gamecore.Refusal(w.Name + " is in the way.")
		} else if w.ThisTurn.Engaged {
			return "A fight is in the way."
		}
	}
	if !u.sees(v) {
		return "No line of sight."
	}
	return ""
}

func (u unit) aim() gamecore.Roll {
	r := tabletop.D6("shooting", u.missile().Name, u.stats().Shoot)
	if u.ThisTurn.Used > 0 {
		r.Modifiers = []gamecore.Modifier{tabletop.Modifier("shooting", "moved", -1)}
	}
	return r
}

var inTheWay = tabletop.D6("in-the-way", "In the way", passNeed)

// hits rolls for a shot, and returns the model that it strikes, or zero.
func (u unit) hits(d tabletop.Dice, v unit, screens []screen) gamecore.ModelID {
	if !attempt(d, nil, u.aim(), "", "hit", "miss") {
		return 0
	}
	for _, s := range screens {
		if !attempt(d, nil, inTheWay, "", "flies on", "strikes it") {
			return s.model
		}
	}
	return v.ID
}

// splashed lists the others that a shot at a model would hit.
func (u unit) splashed(v unit) []unit {
	if !u.shootsWith(artillery) {
		return nil
	}
	return append(v.near(dead, splash), v.near(living, splash)...)
}

func (u unit) shoot(v unit) {
	w := u.missile()
	u.ThisTurn.Shot = true
	switch {
	case w.Has(artillery):
		u.Busy = u.g.Board.Turn + 1
		u.sound(deafening)
	case w.Has(loudGun):
		u.sound(loud)
	}
	u.Aim(v.Model, gamecore.Shot, w.Looks)
	struck := u.hits(u.Throw().Against(v.ID), v, u.screens(v))
	if struck == 0 {
		return
	}
	v = u.g.Unit(struck)
	if u.shootsWith(artillery) {
		u.Emit(gamecore.Event{Kind: gamecore.Blasted, At: v.Base.At, Radius: v.Base.Radius + splash, Weapon: w.Looks})
	}
	others := u.splashed(v)
	if v.scoreOn(w.Stats.Strength).rolledBy(u.Throw().Against(v.ID), nil, "To wound") {
		v.wound()
	}
	for _, other := range others {
		if other.scoreOn(splashStrength).rolledBy(u.Throw().Against(other.ID), nil, "Splinters") {
			other.wound()
		}
	}
}

// mark returns the nearest enemy that a model can shoot with no risk to a friend.
func (u unit) mark() (unit, bool) {
	if u.missile() == nil || u.mayShoot() != "" {
		return unit{}, false
	}
	for _, v := range u.enemies(move.Inches(u.missile().Stats.Range)) {
		if u.checkShot(v) == "" && !slices.ContainsFunc(u.splashed(v), func(w unit) bool { return w.Side == living }) {
			return v, true
		}
	}
	return unit{}, false
}

func (g *game) fireAtWill() {
	for _, u := range g.company(nil) {
		if v, ok := u.mark(); ok && u.InPlay() {
			u.shoot(v)
		}
	}
}

var shootOrder = order{
	Verb: shoot, Kind: gamecore.ShootOrder, Rule: "shooting", Label: "Shoot", Help: "Roll to hit, past whatever is in the way, and then to wound.", May: unit.mayShoot,
	Suits: func(u unit) bool { return u.missile() != nil },
	Forms: func(u unit) []gamecore.Answer { return skirmish.Targeting(u.enemies(move.Anywhere)) },
	Check: func(u unit, a gamecore.Answer) gamecore.Refusal { return u.checkShot(u.g.Unit(a.Target)) },
	Do:    func(u unit, a gamecore.Answer) { u.shoot(u.g.Unit(a.Target)) },
	Preview: func(u unit, a gamecore.Answer, p *gamecore.Preview) {
		v := u.g.Unit(a.Target)
		screens := u.screens(v)
		wound := v.scoreOn(u.missile().Stats.Strength)
		hit := tabletop.Chance(func(d tabletop.Dice) bool { return u.hits(d, v, screens) == v.ID })
		p.Sight = new(u.g.Terrain().Survey(u.Base, v.Base))
		p.Rolls = slices.Concat([]gamecore.Roll{u.aim()}, slices.Repeat([]gamecore.Roll{inTheWay}, len(screens)), wound.rolls("To wound"))
		p.Odds = []gamecore.Chance{{Label: "hits it", P: hit}, {Label: "wounds it", P: hit * wound.chance(), Worth: 1}}
		if u.shootsWith(artillery) {
			p.Template = &gamecore.Template{At: v.Base.At, Radius: v.Base.Radius + splash, Under: skirmish.IDs(u.splashed(v))}
		}
		for _, w := range u.splashed(v) {
			if w.Side == living {
				p.Warnings = append(p.Warnings, w.Name+" would be hit too.")
			}
		}
	},
}
