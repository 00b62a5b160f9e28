package sbg

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
	"deadair/physics"
)

// game is the referee. Its exported fields are the snapshot in a save.
type game struct {
	*field
	step *gamecore.Step
	// busy is set while a question in the middle of a step is open.
	busy bool
	// trails only saves work. Each copy of the game makes its own.
	trails *rulebook.Trails

	Table gamecore.Board        `json:"board"`
	Book  rulebook.Frozen[book] `json:"book"`
	// Records runs parallel to the models, of which the first Mustered are the company.
	Records  []record `json:"records"`
	Mustered int      `json:"mustered"`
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
	// Bouts pairs the models that have yet to fight, and Pinned are the pairs that a player has asked for.
	Bouts  []bout `json:"bouts,omitempty"`
	Pinned []bout `json:"pinned,omitempty"`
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

// Board implements [gamecore.Referee].
func (g *game) Board() *gamecore.Board { return &g.Table }

// book is the profiles that the game is played with.
func (g *game) book() *book { return g.Book.Get() }

// Clone implements [gamecore.Referee].
func (g *game) Clone() gamecore.Referee { return g.clone() }

func (g *game) clone() *game {
	c := *g
	c.step = nil
	c.trails = nil
	c.Table = g.Table.Clone()
	c.Searched = g.Searched.Clone()
	c.Records = slices.Clone(g.Records)
	c.Agenda = slices.Clone(g.Agenda)
	c.Pits = slices.Clone(g.Pits)
	c.Noises = slices.Clone(g.Noises)
	c.Echoes = slices.Clone(g.Echoes)
	c.Feasts = slices.Clone(g.Feasts)
	c.Bouts = slices.Clone(g.Bouts)
	c.Pinned = slices.Clone(g.Pinned)
	return &c
}

// unit is a model of a game. It is good until another enters.
type unit struct {
	g *game
	rulebook.Figure
	*record
}

func (g *game) unit(id gamecore.ModelID) unit {
	return unit{g, rulebook.Figure{Model: g.Table.Model(id), Step: g.step}, &g.Records[id-1]}
}

func (u unit) profile() *profile { return u.g.book().profile(u.Profile) }

// forces returns a side's models, whether or not they are in play.
func (g *game) forces(side gamecore.Side) []gamecore.Model {
	if side == living {
		return g.Table.Models[:g.Mustered]
	}
	return g.Table.Models[g.Mustered:]
}

// which lists a side's models in play that match. A nil match is any.
func (g *game) which(side gamecore.Side, match func(unit) bool) (units []unit) {
	models := g.forces(side)
	for i := range models {
		if m := &models[i]; m.InPlay() && (match == nil || match(g.unit(m.ID))) {
			units = append(units, g.unit(m.ID))
		}
	}
	return units
}

func (g *game) company(match func(unit) bool) []unit { return g.which(living, match) }

func (g *game) zombies() []unit {
	return g.which(dead, func(z unit) bool { return z.Profile == zombie })
}

func (u unit) gapTo(v unit) physics.Length { return physics.Gap(u.Base, v.Base) }

// near lists a side's other models within some distance, the nearest first.
func (u unit) near(side gamecore.Side, within physics.Length) []unit {
	return rulebook.Ranked(u.g.which(side, func(v unit) bool { return v.ID != u.ID && physics.Within(u.Base, v.Base, within) }), u.gapTo)
}

func (u unit) enemies(within physics.Length) []unit { return u.near(1-u.Side, within) }

// ask puts a question to a side in the middle of a step, unless there is no choice.
func (g *game) ask(side gamecore.Side, q gamecore.Question) gamecore.Answer {
	if len(q.Options) == 1 {
		return q.Options[0].Answer
	}
	q.Seat = g.seats[side]
	g.busy = true
	a := g.step.Ask(&q)
	g.busy = false
	return a
}

func (g *game) dice(side gamecore.Side) rulebook.Dice { return rulebook.Dice{Step: g.step, Side: side} }

// enter brings a model on to the table, with a new id unless it has one.
func (g *game) enter(m gamecore.Model) unit {
	if m.ID == 0 {
		g.Records = append(g.Records, record{})
		m.ID = gamecore.ModelID(len(g.Records))
	}
	m.Posture = gamecore.Standing
	g.Records[m.ID-1] = record{stores: g.book().profile(m.Profile).stores}
	g.step.Emit(gamecore.Event{Kind: gamecore.Entered, Model: m.ID, Entry: &m})
	return g.unit(m.ID)
}
