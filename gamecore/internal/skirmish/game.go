// Package skirmish is a toolkit for writing a ruleset. A [Definition] makes a
// [gamecore.Ruleset], and a referee embeds a [Game], which takes orders from a
// table of them and answers for most of [gamecore.Guide]. It holds no rule.
package skirmish

import (
	"slices"
	"strconv"
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/tabletop"
	"deadair/gamecore/internal/tactics"
	"deadair/physics"
)

// Unit is a ruleset's own view of a model.
type Unit interface{ Identity() gamecore.ModelID }

// Rules is a referee that embeds a [Game]. It must write Unit, Play, Phase, Clone,
// Sheet, AddModel and Recruits. The Game has a default for every other method.
type Rules[U Unit] interface {
	gamecore.Referee
	scenario.Host
	tactics.Rules
	Dangers
	Unit(gamecore.ModelID) U
	// Play plays one step of the ruleset's own turn.
	Play()
	// Phase returns the orders that are being taken, or nil.
	Phase() *Phase[U]
	// Commands reports whether a model in play belongs to whoever gives those orders.
	Commands(U) bool
	// SpotFor returns the rule of an answer that needs a spot and is no model's order, or nil.
	SpotFor(gamecore.Answer) *Spot
	// Foretell previews an answer that is one of the question's own options.
	Foretell(gamecore.Answer, *gamecore.Preview)

	reach(gamecore.Answer) gamecore.Reach
	tryGetaway(gamecore.ModelID) gamecore.Result
}

// Game is one playing of an episode, less its rules. R is what the rules know of a
// model that the board does not show. The exported fields are in the snapshot.
type Game[R any, U Unit] struct {
	tabletop.State
	Scenario scenario.Scenario `json:"scenario"`
	// Records runs parallel to the board's models.
	Records []R `json:"records"`

	rules Rules[U]
	style *scenario.Style
	// errands keeps a phase's orders with the episode's own, which are bound to this copy of the game.
	errands struct {
		of     *Phase[U]
		orders Orders[U]
	}
}

// Begin readies a new game.
func (g *Game[R, U]) Begin(rules Rules[U], setting *tabletop.Setting, style *scenario.Style) {
	g.Setting = setting
	g.style = style
	g.Rebind(rules)
}

// Rebind makes a shallow copy of a game independent of the original. rules is the copy of the referee.
func (g *Game[R, U]) Rebind(rules Rules[U]) {
	g.rules = rules
	g.errands.of = nil
	g.Detach()
	g.Records = slices.Clone(g.Records)
	g.Scenario.Attach(&g.State, rules, g.style)
}

// Advance implements [gamecore.Referee].
func (g *Game[R, U]) Advance(step *gamecore.Step) {
	g.Step = step
	if !g.Scenario.Advance() {
		g.rules.Play()
	}
	g.Scenario.Settle()
}

// Enter puts a model on the board, with a new id unless it has one.
func (g *Game[R, U]) Enter(m gamecore.Model, record R) gamecore.ModelID {
	if m.ID == 0 {
		g.Records = append(g.Records, record)
		m.ID = gamecore.ModelID(len(g.Records))
	} else {
		g.Scenario.Retire(m.ID)
		g.Records[m.ID-1] = record
	}
	g.Emit(gamecore.Event{Kind: gamecore.Entered, Model: m.ID, Entry: &m})
	return m.ID
}

// Numbered returns a name with the next number after it that none of a side's models has.
func (g *Game[R, U]) Numbered(side gamecore.Side, name string) string {
	n := 1
	for i := range g.Span(side) { // with those who wait to join
		if m := &g.Board.Models[i]; m.Side == side && strings.HasPrefix(m.Name, name+" ") {
			n++
		}
	}
	return name + " " + strconv.Itoa(n)
}

// few is as many models as a list has room for on the stack, while it is being made.
const few = 64

// Which lists a side's models in play that match. A nil match is any.
func (g *Game[R, U]) Which(side gamecore.Side, match func(U) bool) []U {
	units := make([]U, 0, few)
	models := g.Span(side)
	for i := range models {
		if m := &models[i]; m.Side == side && m.InPlay() {
			if u := g.rules.Unit(m.ID); match == nil || match(u) {
				units = append(units, u)
			}
		}
	}
	return append([]U(nil), units...)
}

// Near lists a side's models in play, other than from, that are within some distance of it, the nearest first.
func (g *Game[R, U]) Near(from *gamecore.Model, side gamecore.Side, within physics.Length) []U {
	// Each has its gap in the high half of a number, and its id in the low.
	near := make([]int64, 0, few)
	models := g.Span(side)
	for i := range models {
		if m := &models[i]; m.Side == side && physics.Within(from.Base, m.Base, within) && m.InPlay() && m.ID != from.ID {
			near = append(near, int64(physics.Gap(from.Base, m.Base))<<32|int64(m.ID))
		}
	}
	if len(near) == 0 {
		return nil
	}
	slices.Sort(near)
	units := make([]U, len(near))
	for i, key := range near {
		units[i] = g.rules.Unit(gamecore.ModelID(uint32(key)))
	}
	return units
}

// GapTo is the distance from a base to the nearest of a side's models in play.
func (g *Game[R, U]) GapTo(side gamecore.Side, b physics.Base) physics.Length {
	gap := move.Anywhere
	for m := range g.InPlay(side) {
		gap = min(gap, physics.Gap(b, m.Base))
	}
	return gap
}

// Next has the first model of a queue act, if it is still in play. It reports false if the queue is empty.
func (g *Game[R, U]) Next(queue *[]gamecore.ModelID, act func(U)) bool {
	if len(*queue) == 0 {
		return false
	}
	id := (*queue)[0]
	*queue = (*queue)[1:]
	if g.Board.Model(id).InPlay() {
		act(g.rules.Unit(id))
	}
	return true
}

// IDs lists those of some models.
func IDs[U Unit](units []U) (ids []gamecore.ModelID) {
	for _, u := range units {
		ids = append(ids, u.Identity())
	}
	return ids
}
