package skirmish

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/physics"
)

// Dangers is what a ruleset says of the attacks to come, for a person's eyes. The [Game] has a rough default for each.
type Dangers interface {
	Enemies(a, b gamecore.ModelID) bool
	Menace(gamecore.ModelID) Menace
	// Mauling is the chance that some attackers, on open ground, wound a model at least once.
	Mauling(victim gamecore.ModelID, attackers []Attacker) float64
	// Unspent ends the assumption of that chance, as in "with no Luck spent".
	Unspent() string
}

// Menace is how a model could attack in its side's next phase. The zero Menace is no threat.
type Menace struct {
	// Terrain is the table as it stands in the model's way, and Terms, if set, how that is priced.
	Terrain *physics.Scene
	Terms   *move.Terms
	// Furthest is the longest walk into contact that could end in an attack.
	Furthest physics.Length
	// Chance, if set, is the chance that a way no longer than that ends in one.
	Chance func(Approach) float64
	// Blows, if set, counts its attacks at the end of a way. Otherwise it attacks once.
	Blows func(Approach) int
	// Sighted is set if it goes only for what it can see.
	Sighted bool
	// Range is that of its longest shot.
	Range physics.Length
}

// Approach is a way into contact.
type Approach struct {
	// Cost is how much of a move it takes. It is zero for a model that is in contact already.
	Cost physics.Length
	physics.Going
}

// Menace charges as far as the shared player supposes that the model strikes.
func (g *Game[R, U]) Menace(id gamecore.ModelID) Menace {
	if strike := g.rules.Fighter(id).Strike; strike >= 0 {
		return Menace{Terrain: g.Terrain(), Furthest: strike}
	}
	return Menace{}
}

// foe is an enemy that is a threat.
type foe struct {
	*gamecore.Model
	Menace
	// field is searched when a way that is not straight is first wanted.
	field *physics.Field
}

func (g *Game[R, U]) isDead(m *gamecore.Model) bool { return g.Sides[m.Side].Dead(m) }

// Enemies is true of one of the living and one of the dead.
func (g *Game[R, U]) Enemies(a, b gamecore.ModelID) bool {
	return g.isDead(g.Board.Model(a)) != g.isDead(g.Board.Model(b))
}

// foesOf lists the threats to the first of some models, as they would be once those have
// moved away and hold nobody in a fight. It must be called on a copy of the game.
func (g *Game[R, U]) foesOf(movers ...gamecore.ModelID) (foes []foe) {
	for _, id := range movers {
		m := g.Board.Model(id)
		defer func(was gamecore.Posture) { m.Posture = was }(m.Posture)
		m.Posture = gamecore.Waiting
	}
	for i := range g.Board.Models {
		m := &g.Board.Models[i]
		if !m.InPlay() || !g.rules.Enemies(movers[0], m.ID) {
			continue
		}
		if menace := g.rules.Menace(m.ID); menace.Terrain != nil {
			foes = append(foes, foe{Model: m, Menace: menace})
		}
	}
	return foes
}

// approach returns the foe's way to a base, and the chance that it ends in an attack. Other models are not in the way.
func (f *foe) approach(b physics.Base) (Approach, float64) {
	if b.Level != f.Base.Level || !physics.Within(f.Base, b, f.Furthest+physics.Contact) {
		return Approach{}, 0
	}
	if f.Terrain.Reaches(f.Base, b) != physics.Apart {
		return Approach{}, 1
	}
	walk, ok := f.walkTo(b)
	if !ok || f.Sighted && f.Terrain.Sight(f.Base, b) == physics.Hidden {
		return Approach{}, 0
	}
	// The going is taken to be that of the straight line.
	line := physics.Beeline(f.Base.At, b.At.Toward(f.Base.At, f.Base.Radius+b.Radius))
	way := Approach{Cost: max(walk, physics.Contact), Going: f.Terrain.Going(f.Base, line)}
	if f.Terms != nil && (way.Rough || way.Obstacle) {
		way.Cost += f.Terms.Cost(f.Terrain.Table, b.Level, line) - line.Length
	}
	switch {
	case way.Cost > f.Furthest:
		return way, 0
	case f.Chance != nil:
		return way, f.Chance(way)
	}
	return way, 1
}

func (f *foe) walkTo(b physics.Base) (physics.Length, bool) {
	rims := f.Base.Radius + b.Radius
	if f.Base.Radius > b.Radius { // it may not fit where the other stands
		r, ok := f.Terrain.RouteToContact(f.Base, b, physics.Gait{}, f.Furthest+physics.Contact)
		return r.Length, ok
	}
	if f.Terrain.Straight(f.Base, b.At, physics.Gait{}) {
		return physics.Gap(f.Base, b), true
	}
	if f.field == nil {
		f.field = f.Terrain.Field(f.Base, physics.Gait{}, f.Furthest+rims+physics.Inch)
	}
	walk, ok := f.field.Distance(b.At)
	return walk - rims, ok
}

// mayBeSureOf reports whether the foe would be sure to attack a base if nothing were in its way.
func (f *foe) mayBeSureOf(b physics.Base) bool {
	gap := physics.Gap(f.Base, b)
	return gap <= physics.Inch || gap <= f.Furthest && (f.Chance == nil || f.Chance(Approach{Cost: gap}) >= 1)
}

// covers reports whether the foe could shoot at a base from where it stands.
func (f *foe) covers(b physics.Base) bool {
	return f.Range > 0 && physics.Within(f.Base, b, f.Range) && f.Terrain.Sight(f.Base, b) != physics.Hidden
}

// Threat implements [gamecore.Scout]. A spot is Risky if an attack there takes a lucky roll.
func (g *Game[R, U]) Threat(side gamecore.Side) gamecore.Reach {
	own := IDs(g.Which(side, nil))
	if len(own) == 0 {
		return gamecore.Reach{}
	}
	foes := g.copy().foesOf(own...)
	if len(foes) == 0 {
		return gamecore.Reach{}
	}
	var corners []physics.Point
	for _, f := range foes {
		box := physics.Around(f.Base.At).Grown(max(f.Furthest, f.Range) + f.Base.Radius + physics.Inch)
		corners = append(corners, g.Inside(box.Lo), g.Inside(box.Hi))
	}
	melee := func(at physics.Point) gamecore.Grade { return gradeAttacks(foes, at) }
	reach := gamecore.Reach{Area: physics.Around(corners...), Grade: melee, Bands: []gamecore.Band{{Cost: "The enemy can get at you"}}}
	if !slices.ContainsFunc(foes, func(f foe) bool { return f.Range > 0 }) {
		return reach
	}
	reach.Bands[0].Holds = func(at physics.Point) bool { return melee(at) != gamecore.Beyond }
	reach.Bands = append(reach.Bands, gamecore.Band{Cost: "In the line of fire, if they stand still"})
	reach.Grade = func(at physics.Point) gamecore.Grade {
		grade := melee(at)
		if grade == gamecore.Beyond && slices.ContainsFunc(foes, func(f foe) bool { return f.covers(physics.StandardBase(at)) }) {
			return gamecore.Sure
		}
		return grade
	}
	return reach
}

// gradeAttacks grades a spot by the likeliest attack on a base there, on the attacker's own level.
func gradeAttacks(foes []foe, at physics.Point) gamecore.Grade {
	grade := gamecore.Beyond
	for i := range foes {
		f := &foes[i]
		b := physics.Base{At: at, Radius: max(f.Base.Radius, physics.StandardRadius), Level: f.Base.Level}
		if grade == gamecore.Risky && !f.mayBeSureOf(b) {
			continue
		}
		_, chance := f.approach(b)
		if chance >= 1 {
			return gamecore.Sure
		}
		if chance > 0 {
			grade = gamecore.Risky
		}
	}
	return grade
}
