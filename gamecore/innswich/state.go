package innswich

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
	"deadair/maps"
	"deadair/physics"
)

// game is the referee. Its exported fields are the snapshot in a save.
type game struct {
	*village
	step *gamecore.Step
	// busy is set while a question in the middle of a step is open.
	busy bool
	// trails only saves work. Each copy of the game makes its own.
	trails *rulebook.Trails

	Table gamecore.Board        `json:"board"`
	Book  rulebook.Frozen[book] `json:"book"`
	// Records runs parallel to the models. The soldiers come first.
	Records []record `json:"records"`
	Stage   stage    `json:"stage"`
	// Moving is the camp whose turn it is, and Second is set in a round's second turn.
	Moving camp `json:"moving,omitempty"`
	Second bool `json:"second,omitempty"`
	// Waiting lists the sides that have yet to finish the phase, the present one first.
	Waiting []gamecore.Side `json:"waiting,omitempty"`
	// Picking is the camp that next picks a model to fight.
	Picking camp `json:"picking,omitempty"`
	// Dealt counts the zombies that have been shared out.
	Dealt int `json:"dealt,omitempty"`
	// Found lists the rolls that are crossed off the table of finds.
	Found []int `json:"found,omitempty"`
	// Escaped lists the soldiers who got away, in order.
	Escaped []gamecore.ModelID `json:"escaped,omitempty"`
}

// camp is the soldiers or the zombies, whoever plays them.
type camp uint8

const (
	living camp = iota
	dead
)

func (c camp) other() camp { return 1 - c }

// record is what the board does not show of a model.
type record struct {
	Kit kit `json:"kit"`
	// Arriving is where a model comes in, for as long as it can still be placed.
	Arriving entrance `json:"arriving,omitempty"`
	// Tried has the edges whose roads he has found shut.
	Tried [edges]bool `json:"tried,omitzero"`
	Kills int         `json:"kills,omitempty"`
	Finds int         `json:"finds,omitempty"`
	// Balked is set by a failed dash, and Held by a failure to break free, until the round ends.
	Balked   bool     `json:"balked,omitempty"`
	Held     bool     `json:"held,omitempty"`
	ThisTurn thisTurn `json:"this_turn,omitzero"`
}

// thisTurn is cleared as either camp's turn begins.
type thisTurn struct {
	// Left is what remains of his move or his rush, and Moved is set once any of it is used.
	Left    physics.Length `json:"left,omitempty"`
	Moved   bool           `json:"moved,omitempty"`
	Rushing bool           `json:"rushing,omitempty"`
	Ran     bool           `json:"ran,omitempty"`
	Dashed  bool           `json:"dashed,omitempty"`
	// Withdrew is a retreat, or a break from the zombies' grip.
	Withdrew bool `json:"withdrew,omitempty"`
	// Trapped is set while he could try to break free. Freed is set once he has.
	Trapped bool `json:"trapped,omitempty"`
	Freed   bool `json:"freed,omitempty"`

	Searched bool `json:"searched,omitempty"`
	// Fired has the guns that he has used. A bomb counts as both.
	Fired [2]maps.WeaponID `json:"fired,omitzero"`
	// Declared is a charge roll, and Charged a charge that arrived.
	Declared bool `json:"declared,omitempty"`
	Charged  bool `json:"charged,omitempty"`
	// Mobbed counts the zombies that have charged him when he was already engaged.
	Mobbed int  `json:"mobbed,omitempty"`
	Fought bool `json:"fought,omitempty"`
}

// Board implements [gamecore.Referee].
func (g *game) Board() *gamecore.Board { return &g.Table }

// book is the profiles that the game is played with.
func (g *game) book() *book { return g.Book.Get() }

// Clone implements [gamecore.Referee].
func (g *game) Clone() gamecore.Referee {
	c := *g
	c.step, c.trails, c.Table = nil, nil, g.Table.Clone()
	c.Records = slices.Clone(g.Records)
	c.Waiting = slices.Clone(g.Waiting)
	c.Found = slices.Clone(g.Found)
	c.Escaped = slices.Clone(g.Escaped)
	return &c
}

// Disguise implements [gamecore.Strategist]. Nothing is hidden: a token is nothing until it is rolled for.
func (*game) Disguise(gamecore.Side, gamecore.Dice) {}

// unit is a model of a game. It is good until another enters.
type unit struct {
	g *game
	rulebook.Figure
	*record
}

func (g *game) unit(id gamecore.ModelID) unit {
	return unit{g, rulebook.Figure{Model: g.Table.Model(id), Step: g.step}, &g.Records[id-1]}
}

func campOf(m *gamecore.Model) camp {
	if m.Risen {
		return dead
	}
	return living
}

func (u unit) camp() camp { return campOf(u.Model) }

// which lists a camp's models on the table that match. A nil match is any.
func (g *game) which(c camp, match func(unit) bool) (units []unit) {
	for i := range g.Table.Models {
		m := &g.Table.Models[i]
		if c == living && m.Risen {
			break
		}
		if campOf(m) == c && m.InPlay() && (match == nil || match(g.unit(m.ID))) {
			units = append(units, g.unit(m.ID))
		}
	}
	return units
}

// of lists a side's models in a camp.
func (g *game) of(side gamecore.Side, c camp) []unit {
	return g.which(c, func(u unit) bool { return u.Side == side })
}

func (u unit) gapTo(v unit) physics.Length { return physics.Gap(u.Base, v.Base) }

// enemies lists those within some distance, the nearest first.
func (u unit) enemies(within physics.Length) []unit {
	near := u.g.which(u.camp().other(), func(v unit) bool { return physics.Within(u.Base, v.Base, within) })
	slices.SortStableFunc(near, func(a, b unit) int { return int(u.gapTo(a) - u.gapTo(b)) })
	return near
}

// ask puts a question to a model's player, unless there is no choice.
func (u unit) ask(q gamecore.Question) gamecore.Answer {
	q.Model = u.ID
	return u.g.ask(u.Side, q)
}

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

// dice returns those of a side.
func (g *game) dice(side gamecore.Side) rulebook.Dice { return rulebook.Dice{Step: g.step, Side: side} }
