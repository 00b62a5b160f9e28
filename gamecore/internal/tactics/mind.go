// Package tactics is the computer's player, for any ruleset. It reads a side's errands
// from the episode, and gives each model the order that best trades progress, harm and
// danger. It copies no game, keeps no memory, sees only what its player can, and uses
// whole numbers, so a state always gets one answer.
package tactics

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/tabletop"
	"deadair/physics"
)

// Rules is what the player needs to know of a ruleset.
type Rules interface {
	Check(gamecore.Answer) gamecore.Refusal
	// Fighter rates a model in play.
	Fighter(gamecore.ModelID) Fighter
	// Harm is what one model's attack in contact is likely to do to another.
	Harm(by, to gamecore.ModelID) Wounds
	// Tolls prices the terrain for a model. They must not change afterwards.
	Tolls(gamecore.ModelID) physics.Tolls
	// Leads returns a side's leads, given the episode's.
	Leads(*Mind, []scenario.Lead) []scenario.Lead
	// Choices offers the orders that a model could be given now.
	Choices(*Decision)
}

// Fighter is how a model will stand in its side's next turn.
type Fighter struct {
	// Pace is how far it can go, doing nothing else.
	Pace physics.Length
	// Strike is the greatest gap from which it can still attack in contact. It is negative for one that cannot.
	Strike physics.Length
	// Driven is set if the rules make it come toward the living.
	Driven bool
	// Rallies is the gap within which it gives friends an extra go, if it does. One that is Aloof takes none.
	Rallies physics.Length
	Aloof   bool
}

// Wounds are hits that are likely to be lost, in thousandths.
type Wounds int

// Wound is a hit that is sure to be lost.
const Wound Wounds = 1000

// Value is in ten-thousandths of a whole side.
type Value int

const wholeSide Value = 10_000

// percent returns a share of v.
func (v Value) percent(n int) Value { return v * Value(n) / 100 }

// over returns what v an inch comes to.
func (v Value) over(d physics.Length) Value { return Value(int64(v) * int64(d) / int64(physics.Inch)) }

func tenths(n int) physics.Length { return physics.Length(n) * physics.Inch / 10 }

// Mind is a side's view of a game, for one answer.
type Mind struct {
	Side  gamecore.Side
	Brief gamecore.Brief
	Style
	Weights gamecore.Weights

	game     *tabletop.State
	scenario *scenario.Scenario
	rules    Rules
	troop    []member
	// middle is the troop's mean position.
	middle physics.Point
	// exit is the lead to the one that the side has chosen, if it has any.
	exit *scenario.Lead
	// chases is set if the leads depend on where an enemy is.
	chases, assigned bool
	agenda           scenario.Agenda
	hazards          []hazard
	// runs is set once there is only time to leave, and denied once the denials are given out.
	runs, denied bool
}

// member is one of the side's models in play.
type member struct {
	*gamecore.Model
	worth Value
	// own is its errand, but for any denial.
	errand, own Errand
}

// NewMind starts on a side's answer. The brief's weights take the place of the usual ones.
func NewMind(game *tabletop.State, s *scenario.Scenario, rules Rules, side gamecore.Side, usual *gamecore.Weights, brief gamecore.Brief) *Mind {
	m := &Mind{Side: side, Brief: brief, Style: styleOf(brief), Weights: *usual, game: game, scenario: s, rules: rules}
	if brief.Weights != nil {
		m.Weights = *brief.Weights
	}
	if m.adjust != nil {
		m.adjust(&m.Weights)
	}
	return m
}

// muster lists the troop, and shares out its worth.
func (m *Mind) muster() {
	var stakes, hits int
	var x, y int64
	m.troop = make([]member, 0, m.game.Count(m.Side))
	for model := range m.game.InPlay(m.Side) {
		stake := m.scenario.StakeOf(model)
		m.troop = append(m.troop, member{Model: model, worth: Value(stake.Hope + stake.Bounty)})
		stakes += stake.Hope + stake.Bounty
		hits += model.MaxHits
		x += int64(model.Base.At.X)
		y += int64(model.Base.At.Y)
	}
	for i := range m.troop {
		u := &m.troop[i]
		byHits := wholeSide * Value(u.MaxHits) / Value(max(hits, 1))
		if share := min(m.Weights.Stake, 100); stakes > 0 {
			u.worth = Value(int64(wholeSide)*int64(u.worth)/int64(stakes)).percent(share) + byHits.percent(100-share)
		} else {
			u.worth = byHits
		}
	}
	if n := int64(len(m.troop)); n > 0 {
		m.middle = physics.Point{X: physics.Length(x / n), Y: physics.Length(y / n)}
	}
}

// member returns one of the troop, with its errand. Any other model has none, and no worth.
func (m *Mind) member(id gamecore.ModelID) *member {
	m.assign()
	return m.find(id)
}

func (m *Mind) find(id gamecore.ModelID) *member {
	for i := range m.troop {
		if m.troop[i].ID == id {
			return &m.troop[i]
		}
	}
	return &member{Model: m.game.Board.Model(id)}
}

// Errand returns what a model has been given to do.
func (m *Mind) Errand(id gamecore.ModelID) *Errand { return &m.member(id).errand }

// FollowsEnemies reports whether an itinerary could change as an enemy moves.
func (m *Mind) FollowsEnemies() bool { return m.chases }

func (m *Mind) turnsLeft() int { return m.game.Episode.End.Turns - m.game.Board.Turn + 1 }

// Opposes reports whether a model is a threat to the side. Of the living, only the dead are.
func (m *Mind) Opposes(other *gamecore.Model) bool {
	return other.InPlay() && m.game.OfTheHorde(other) != m.game.Sides[m.Side].Undead
}
