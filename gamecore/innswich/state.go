package innswich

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
	*landmarks `json:"-"`
	Book       skirmish.Frozen[book] `json:"book"`
	Stage      stage                 `json:"stage"`
	// Moving is the team whose turn it is, and Second is set in a round's second turn.
	Moving team `json:"moving,omitempty"`
	Second bool `json:"second,omitempty"`
	// Waiting lists the sides that have yet to finish the phase, the present one first.
	Waiting []gamecore.Side `json:"waiting,omitempty"`
	// Picking is the team that next picks a model to fight.
	Picking team `json:"picking,omitempty"`
	// Dealt counts the zombies that have been shared out.
	Dealt int `json:"dealt,omitempty"`
	// Found lists the rolls that are crossed off the table of finds.
	Found []int `json:"found,omitempty"`
	// Escaped lists the soldiers who got away, in order.
	Escaped []gamecore.ModelID `json:"escaped,omitempty"`
}

// team is the soldiers or the zombies, whoever plays them.
type team uint8

const (
	living team = iota
	dead
)

func (c team) other() team { return 1 - c }

// record is what the board does not show of a model.
type record struct {
	Kit kit `json:"kit"`
	// Tried has the edges whose roads he has found shut.
	Tried [physics.Edges]bool `json:"tried,omitzero"`
	Kills int                 `json:"kills,omitempty"`
	Finds int                 `json:"finds,omitempty"`
	// Balked is set by a failed dash, and Held by a failure to break free, until the round ends.
	Balked   bool     `json:"balked,omitempty"`
	Held     bool     `json:"held,omitempty"`
	ThisTurn thisTurn `json:"this_turn,omitzero"`
}

// thisTurn is cleared as either team's turn begins.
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

func start(b skirmish.Frozen[book], setting *tabletop.Setting) gamecore.Referee {
	g := &game{Book: b, landmarks: findLandmarks(setting.FirstLayout)}
	g.Begin(g, setting, style)
	return g
}

// book is the profiles that the game is played with.
func (g *game) book() *book { return g.Book.Get() }

// Clone implements [gamecore.Referee].
func (g *game) Clone() gamecore.Referee {
	c := *g
	c.Rebind(&c)
	c.Waiting = slices.Clone(g.Waiting)
	c.Found = slices.Clone(g.Found)
	c.Escaped = slices.Clone(g.Escaped)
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
func (g *game) Able(id gamecore.ModelID) bool { return !g.Records[id-1].Held }

func teamOf(m *gamecore.Model) team {
	if m.Risen {
		return dead
	}
	return living
}

func (u unit) team() team { return teamOf(u.Model) }

// which lists a team's models on the table that match. A nil match is any.
func (g *game) which(c team, match func(unit) bool) (units []unit) {
	for i := range g.Board.Models {
		m := &g.Board.Models[i]
		if teamOf(m) == c && m.InPlay() && (match == nil || match(g.Unit(m.ID))) {
			units = append(units, g.Unit(m.ID))
		}
	}
	return units
}

// anyLeft reports whether a team has a model on the table.
func (g *game) anyLeft(c team) bool {
	for i := range g.Board.Models {
		if m := &g.Board.Models[i]; teamOf(m) == c && m.InPlay() {
			return true
		}
	}
	return false
}

// of lists a side's models in a team.
func (g *game) of(side gamecore.Side, c team) []unit {
	return g.which(c, func(u unit) bool { return u.Side == side })
}

func (u unit) gapTo(v unit) physics.Length { return physics.Gap(u.Base, v.Base) }

// enemies lists those within some distance, the nearest first.
func (u unit) enemies(within physics.Length) []unit {
	var near []unit
	for i := range u.g.Board.Models {
		if m := &u.g.Board.Models[i]; m.Risen != u.Risen && m.InPlay() && physics.Within(u.Base, m.Base, within) {
			near = append(near, u.g.Unit(m.ID))
		}
	}
	return move.Ranked(near, u.gapTo)
}

// nearestEnemy is the first of its enemies, of which there must be one.
func (u unit) nearestEnemy() unit {
	var nearest *gamecore.Model
	for i := range u.g.Board.Models {
		m := &u.g.Board.Models[i]
		if m.Risen != u.Risen && m.InPlay() && (nearest == nil || physics.Gap(u.Base, m.Base) < physics.Gap(u.Base, nearest.Base)) {
			nearest = m
		}
	}
	return u.g.Unit(nearest.ID)
}

// ask puts a question to a model's player, unless there is no choice.
func (u unit) ask(q gamecore.Question) gamecore.Answer {
	q.Model = u.ID
	return u.g.Ask(u.Side, q)
}
