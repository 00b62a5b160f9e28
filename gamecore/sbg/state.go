package sbg

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tabletop"
	"deadair/maps"
	"deadair/physics"
)

// game is the referee. Its exported fields are the snapshot in a save.
type game struct {
	skirmish.Game[record, unit]
	// sites is a lattice of the spots where a pit could be, row by row. It never changes.
	sites   []physics.Point
	pending pending
	Book    skirmish.Frozen[book] `json:"book"`
	// Agenda is what is left of the turn, the present stage first.
	Agenda   []stage       `json:"agenda"`
	Priority gamecore.Side `json:"priority"`
	// Unplaced counts the starting zombies that are still to be set out.
	Unplaced int   `json:"unplaced,omitempty"`
	Pits     []pit `json:"pits,omitempty"`
	// Searched has the sites, by index, that the living know to be empty.
	Searched physics.PieceSet `json:"searched,omitempty"`
	// Noises are this turn's, and Echoes last turn's, the loudest first.
	Noises []noise `json:"noises,omitempty"`
	Echoes []echo  `json:"echoes,omitempty"`
	Feasts []feast `json:"feasts,omitempty"`
	// Pairs pairs the models that have yet to fight, and Pinned are the pairs that a player has asked for.
	Pairs  []pair `json:"bouts,omitempty"`
	Pinned []pair `json:"pinned,omitempty"`
	// Hurried is set once the order of the fights is left to the rules.
	Hurried bool `json:"hurried,omitempty"`
}

// record is what the board does not show of a model.
type record struct {
	stores
	// Busy is the last turn in which it feeds, or reloads.
	Busy int `json:"busy,omitempty"`
	// Heard is the place of the last sound that reached a zombie, until it gets there.
	Heard    *physics.Point `json:"heard,omitempty"`
	ThisTurn thisTurn       `json:"this_turn,omitzero"`
}

// thisTurn is cleared as a turn begins.
type thisTurn struct {
	// Left is what remains of its move, and Used what has gone. Walked is set once it has left its spot.
	Left   physics.Length `json:"left,omitempty"`
	Used   physics.Length `json:"used,omitempty"`
	Walked bool           `json:"walked,omitempty"`
	// Steady is set once it has no more to fear from a broken company.
	Steady  bool `json:"steady,omitempty"`
	Engaged bool `json:"engaged,omitempty"`
	Charged bool `json:"charged,omitempty"`
	Shot    bool `json:"shot,omitempty"`
	// Stance is the way that it has chosen to fight.
	Stance stance `json:"stance,omitempty"`
	Fought bool   `json:"fought,omitempty"`
}

func start(b skirmish.Frozen[book], setting *tabletop.Setting) gamecore.Referee {
	g := &game{Book: b, Agenda: []stage{openingStage, postStage, pitStage, groupStage}}
	g.Begin(g, setting, style)
	bare := &physics.Scene{Table: g.Layout.Table}
	g.sites = slices.DeleteFunc(move.Lattice(g.Layout.Table), func(at physics.Point) bool { return g.checkSite(bare, at) != "" })
	return g
}

// book is the profiles that the game is played with.
func (g *game) book() *book { return g.Book.Get() }

// Clone implements [gamecore.Referee].
func (g *game) Clone() gamecore.Referee { return g.clone() }

func (g *game) clone() *game {
	c := *g
	c.Rebind(&c)
	c.Searched = g.Searched.Clone()
	c.Agenda = slices.Clone(g.Agenda)
	c.Pits = slices.Clone(g.Pits)
	c.Noises = slices.Clone(g.Noises)
	c.Echoes = slices.Clone(g.Echoes)
	c.Feasts = slices.Clone(g.Feasts)
	c.Pairs = slices.Clone(g.Pairs)
	c.Pinned = slices.Clone(g.Pinned)
	return &c
}

// unit is a model of a game. It is good until another enters.
type unit struct {
	g *game
	tabletop.Figure
	*record
}

// Unit implements [skirmish.Rules].
func (g *game) Unit(id gamecore.ModelID) unit { return unit{g, g.Figure(id), &g.Records[id-1]} }

// Able implements [scenario.Host].
func (g *game) Able(id gamecore.ModelID) bool {
	return g.Unit(id).Standing() && !g.Unit(id).ThisTurn.Engaged
}

func (u unit) profile() *profile { return u.g.book().Profile(u.Profile) }

func (u unit) stats() *stats { return &u.profile().Stats }

func (u unit) has(effect maps.EffectID) bool { return u.profile().Has(effect) }

func (u unit) isPit() bool { return u.Side == dead && u.has(spawning) }

func (u unit) isZombie() bool { return u.Side == dead && !u.has(spawning) }

// missile returns what it shoots with, or nil.
func (u unit) missile() *missile { return u.g.book().missileOf(u.profile()) }

// shootsWith reports whether it has a missile weapon with a trait.
func (u unit) shootsWith(trait maps.EffectID) bool {
	return u.missile() != nil && u.missile().Has(trait)
}

func (g *game) company(match func(unit) bool) []unit { return g.Which(living, match) }

func (g *game) zombies() []unit { return g.Which(dead, unit.isZombie) }

// mustered is the number that the company has had.
func (g *game) mustered() (n int) {
	for range g.Everyone(living) {
		n++
	}
	return n
}

func (u unit) gapTo(v unit) physics.Length { return physics.Gap(u.Base, v.Base) }

// near lists a side's other models within some distance, the nearest first.
func (u unit) near(side gamecore.Side, within physics.Length) []unit {
	return u.g.Near(u.Model, side, within)
}

func (u unit) enemies(within physics.Length) []unit { return u.near(1-u.Side, within) }

func (u unit) sees(v unit) bool { return u.g.Terrain().Sight(u.Base, v.Base) != physics.Hidden }

func (u unit) touches(v unit) bool {
	return physics.Within(u.Base, v.Base, physics.Inch) && u.g.Touching(u.Base, v.Base)
}
