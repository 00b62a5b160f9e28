package mordheim

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
	"deadair/maps"
	"deadair/physics"
)

// game is the referee. Its exported fields are the snapshot in a save.
type game struct {
	episode *maps.Episode
	layout  *maps.Layout
	seats   [2]gamecore.SeatID
	step    *gamecore.Step
	// busy is set while a question in the middle of a step is open.
	busy bool

	Table   gamecore.Board        `json:"board"`
	Book    rulebook.Frozen[book] `json:"book"`
	Records []record              `json:"records"`
	Stage   stage                 `json:"stage"`
	// Queue is who has yet to move or strike, in order, or who is being placed.
	Queue []gamecore.ModelID `json:"queue,omitempty"`
	// Marched is set once the living's charges are over.
	Marched bool `json:"marched,omitempty"`
}

// record is what the board does not show of a model.
type record struct {
	Hero hero `json:"hero"`
	// Spells are the two that a caster knows.
	Spells [2]gamecore.RuleID `json:"spells,omitzero"`
	// Lucky and Burning are spells in force.
	Lucky   bool `json:"lucky,omitempty"`
	Burning bool `json:"burning,omitempty"`
	// Locked is set if it fought in the last close combat phase.
	Locked bool `json:"locked,omitempty"`
	// Reloaded is the first turn in which its pistol can be fired again.
	Reloaded int `json:"reloaded,omitempty"`
	// Victim is whom a zombie will feed on.
	Victim   gamecore.ModelID `json:"victim,omitempty"`
	Kills    int              `json:"kills,omitempty"`
	ThisTurn thisTurn         `json:"this_turn,omitzero"`
}

// thisTurn is cleared as either side's turn begins.
type thisTurn struct {
	Moved physics.Length `json:"moved,omitempty"`
	// Wary is set if a standing enemy was within 8" at the start.
	Wary    bool `json:"wary,omitempty"`
	Stood   bool `json:"stood,omitempty"`
	Rallied bool `json:"rallied,omitempty"`
	// Halted ends its move, and Winded its shooting.
	Halted  bool `json:"halted,omitempty"`
	Winded  bool `json:"winded,omitempty"`
	Charged bool `json:"charged,omitempty"`
	// Shot covers casting too, and Laboured is a try at an opening.
	Shot     bool `json:"shot,omitempty"`
	Laboured bool `json:"laboured,omitempty"`
	// Tested is set once it has taken a fear test for being charged, and Afraid if it failed.
	Tested  bool `json:"tested,omitempty"`
	Afraid  bool `json:"afraid,omitempty"`
	Parried bool `json:"parried,omitempty"`
}

// Board implements [gamecore.Referee].
func (g *game) Board() *gamecore.Board { return &g.Table }

// book is the profiles that the game is played with.
func (g *game) book() *book { return g.Book.Get() }

// Clone implements [gamecore.Referee].
func (g *game) Clone() gamecore.Referee {
	c := *g
	c.step, c.Table = nil, g.Table.Clone()
	c.Records = slices.Clone(g.Records)
	c.Queue = slices.Clone(g.Queue)
	return &c
}

// Disguise implements [gamecore.Strategist]: nothing is hidden.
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

// which lists a side's models on the table that match.
func (g *game) which(side gamecore.Side, match func(unit) bool) (units []unit) {
	for i := range g.Table.Models {
		if m := &g.Table.Models[i]; m.Side == side && m.InPlay() && match(g.unit(m.ID)) {
			units = append(units, g.unit(m.ID))
		}
	}
	return units
}

func (u unit) present() bool  { return u.InPlay() }
func (u unit) standing() bool { return u.Posture == gamecore.Standing }
func (u unit) stunned() bool  { return u.Tokens.Has(gamecore.Stunned) }
func (u unit) fleeing() bool  { return u.Tokens.Has(gamecore.Fleeing) }
func (u unit) feeding() bool  { return u.Tokens.Has(gamecore.Feeding) }

// able reports whether a model is on its feet, and minding the fight.
func (u unit) able() bool { return u.standing() && !u.Tokens.Has(gamecore.Fleeing|gamecore.Feeding) }

func (u unit) gapTo(v unit) physics.Length { return physics.Gap(u.Base, v.Base) }

// enemies lists those within some distance, the nearest first.
func (u unit) enemies(within physics.Length) []unit {
	near := u.g.which(1-u.Side, func(v unit) bool { return physics.Within(u.Base, v.Base, within) })
	slices.SortStableFunc(near, func(a, b unit) int { return int(u.gapTo(a) - u.gapTo(b)) })
	return near
}

// ask puts a question to a model's player, unless there is no choice.
func (u unit) ask(q gamecore.Question) gamecore.Answer {
	if len(q.Options) == 1 {
		return q.Options[0].Answer
	}
	q.Seat = u.g.seats[u.Side]
	q.Model = u.ID
	u.g.busy = true
	a := u.g.step.Ask(&q)
	u.g.busy = false
	return a
}
