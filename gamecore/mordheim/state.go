package mordheim

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tabletop"
	"deadair/maps"
	"deadair/physics"
)

// game is the referee. Its exported fields are the snapshot in a save.
type game struct {
	skirmish.Game[record, unit]
	Book  skirmish.Frozen[book] `json:"book"`
	Stage stage                 `json:"stage"`
	// Queue is who has yet to move or strike, in order.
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
	// Fought is set if it fought in the last close combat phase.
	Fought bool `json:"fought,omitempty"`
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

func start(b skirmish.Frozen[book], setting *tabletop.Setting) gamecore.Referee {
	g := &game{Book: b}
	g.Begin(g, setting, style)
	return g
}

func (g *game) book() *book { return g.Book.Get() }

// Clone implements [gamecore.Referee].
func (g *game) Clone() gamecore.Referee {
	c := *g
	c.Rebind(&c)
	c.Queue = slices.Clone(g.Queue)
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

func (u unit) is(effect maps.EffectID) bool {
	return u.hasSkill(effect) || u.g.book().Profile(u.Profile).Has(effect)
}

func (u unit) hasSkill(skill maps.EffectID) bool { return slices.Contains(u.Hero.Skills, skill) }

func (u unit) carries(trait maps.EffectID) bool { return u.g.book().carries(&u.Hero, trait) }

func (u unit) stunned() bool { return u.Tokens.Has(gamecore.Stunned) }
func (u unit) fleeing() bool { return u.Tokens.Has(gamecore.Fleeing) }
func (u unit) feeding() bool { return u.Tokens.Has(gamecore.Feeding) }

// able reports whether a model is on its feet, and minding the fight.
func (u unit) able() bool { return u.Standing() && !u.Tokens.Has(gamecore.Fleeing|gamecore.Feeding) }

// Able implements [scenario.Host].
func (g *game) Able(id gamecore.ModelID) bool { return g.Unit(id).able() }

func (u unit) gapTo(v unit) physics.Length { return physics.Gap(u.Base, v.Base) }

// enemies lists those within some distance, the nearest first.
func (u unit) enemies(within physics.Length) []unit { return u.g.Near(u.Model, 1-u.Side, within) }
