package zombietv

import (
	"fmt"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
)

const askLeader gamecore.QuestionID = "leader"

// phaseOver reports whether a side has had its action phase. A token given to it
// now, in an interrupt, would wrongly last into the next turn.
func (g *game) phaseOver(side gamecore.Side) bool {
	if !g.inActionPhase() {
		return g.Stage != initiativeStage
	}
	return side == g.First && side != g.Board.Acting
}

// lead is Leader (x).
func lead(g *game, u unit) {
	if g.phaseOver(u.Side) {
		return
	}
	among := g.which(u.Side, func(v unit) bool { return v.beside(u) && v.awaitsToken() && !v.Has(loner) && !v.Has(animal) })
	n := u.Ranks(leader)
	q := gamecore.Question{ID: askLeader, Model: u.ID, Habit: leaderHabit, Prompt: fmt.Sprintf("%s leads. Give a token to %d within 6\".", u.Name, n)}
	for _, id := range g.pick(u.Side, q, g.byUrgency(u.Side, among), n) {
		v := g.Unit(id)
		g.Emit(gamecore.Event{
			Kind: gamecore.Marked, Model: id, Target: u.ID, Tokens: v.Tokens | gamecore.Ready,
			Rule: catalogue.RuleOf(leader), Text: "{target} spurs {model} on.",
		})
	}
}

// inspire is Inspirational.
func inspire(g *game, u unit, t *test) func() {
	if !ownMorale(g, u, t) || u.ThisTurn.Inspired || g.count(u.Side, func(v unit) bool {
		return v.Has(inspirational) && v.able() && v.beside(u) && v.Stats[catalogue.Morale] >= u.Stats[catalogue.Morale]
	}) == 0 {
		return nil
	}
	return func() { u.ThisTurn.Inspired = true }
}

// helpTheKid is Help Me!
func helpTheKid(g *game, u unit, _ *test) func() {
	if !u.InPlay() || u.Has(helpMe) || u.Has(animal) {
		return nil
	}
	for kid := range g.inPlay(u.Side) {
		if kid.canUse(helpMe) && kid.beside(u) {
			return func() { kid.useForTurn(helpMe) }
		}
	}
	return nil
}

func kidLost(_ *game, u unit) gamecore.Award {
	if u.Posture != gamecore.Removed && u.Posture != gamecore.Body {
		return gamecore.Award{}
	}
	return gamecore.Award{Side: u.Side, Points: -1, For: u.Name + ", a child, was lost"}
}
