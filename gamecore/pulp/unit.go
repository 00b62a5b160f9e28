package pulp

import (
	"iter"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/tabletop"
	"deadair/maps"
	"deadair/physics"
)

// unit is a model of a game. It holds no pointer to the model, since almost any
// rule can bring on zombies, and so move the board's list.
type unit struct {
	g  *game
	id gamecore.ModelID
}

// Unit implements [skirmish.Rules].
func (g *game) Unit(id gamecore.ModelID) unit { return unit{g, id} }

func (u unit) model() *gamecore.Model  { return u.g.Board.Model(u.id) }
func (u unit) figure() tabletop.Figure { return u.g.Figure(u.id) }
func (u unit) record() *record         { return &u.g.Records[u.id-1] }

// Identity implements [skirmish.Unit].
func (u unit) Identity() gamecore.ModelID { return u.id }

func (u unit) base() physics.Base  { return u.model().Base }
func (u unit) side() gamecore.Side { return u.model().Side }
func (u unit) standing() bool      { return u.model().Posture == gamecore.Standing }
func (u unit) down() bool          { return u.model().Posture == gamecore.Body }
func (u unit) zombie() bool        { return u.side() == zombies && !u.model().Living }
func (u unit) person() bool        { return !u.zombie() }
func (u unit) ready() bool         { return u.standing() && u.model().Tokens.Has(gamecore.Ready) }

func (u unit) has(a ability) bool { return u.record().Character.Abilities&a != 0 }

func (u unit) gapTo(v unit) physics.Length { return physics.Gap(u.base(), v.base()) }

func (u unit) within(d physics.Length, v unit) bool { return physics.Within(u.base(), v.base(), d) }

func (u unit) friend(v unit) bool { return u.side() != zombies && u.side() == v.side() }

// enemy reports whether two models fight each other. A neutral stranger has no
// quarrel with a league, and a hostile one has one with everybody.
func (u unit) enemy(v unit) bool {
	switch {
	case u.id == v.id:
		return false
	case u.zombie() || v.zombie():
		return u.zombie() != v.zombie()
	case u.record().Attitude == hostile || v.record().Attitude == hostile:
		return true
	}
	return u.side() != v.side() && u.side() != zombies && v.side() != zombies
}

// all yields every model that there has been, and any that join meanwhile.
func (g *game) all() iter.Seq[unit] {
	return func(yield func(unit) bool) {
		for id := gamecore.ModelID(1); g.Board.Has(id); id++ {
			if !yield(g.Unit(id)) {
				return
			}
		}
	}
}

// which lists the standing models that match.
func (g *game) which(match func(unit) bool) (units []unit) {
	for u := range g.all() {
		if u.standing() && match(u) {
			units = append(units, u)
		}
	}
	return units
}

// nearestFirst sorts by distance from u. Ties go to the older model.
func (u unit) nearestFirst(units []unit) []unit { return move.Ranked(units, u.gapTo) }

func (u unit) mark(add, remove gamecore.Tokens) { u.figure().Mark(add, remove) }

func (u unit) face(at physics.Point) {
	if facing := at.Sub(u.base().At); facing != (physics.Point{}) {
		u.g.Emit(gamecore.Event{Kind: gamecore.Turned, Model: u.id, Facing: facing})
	}
}

// AddModel implements [scenario.Host].
func (g *game) AddModel(side gamecore.Side, member maps.Member) gamecore.ModelID {
	c, m := g.book().build(member)
	m.Side = side
	if member.Name == "" && side != zombies {
		m.Name = g.ProperName(&m, m.Name)
	}
	return g.Enter(m, record{Character: c})
}

// Recruits implements [scenario.Host].
func (g *game) Recruits(gamecore.Side) []scenario.Recruit { return g.book().Recruits() }

// Lost implements [scenario.Host]. One who is down may yet get up.
func (g *game) Lost(id gamecore.ModelID) bool { return g.Board.Model(id).Posture == gamecore.Removed }

// TakeOff implements [scenario.Host].
func (g *game) TakeOff(id gamecore.ModelID, as gamecore.Posture, rule gamecore.RuleID, text string) {
	if as == gamecore.Removed {
		g.Unit(id).dropPlots()
	}
	g.Game.TakeOff(id, as, rule, text)
}
