package zombietv

import (
	"cmp"
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

// A composed Event card is data: a list of steps, each with its targets and its effects.
// If the first step picks one model, that is the card's focus, which is named as the card is played.

// cue is one step of a composed card, as it is played or imagined.
type cue struct {
	g    *game
	card *catalogue.Card
	// index is the step's place in the card.
	index int
	focus gamecore.ModelID
}

func (c cue) step() *catalogue.Step { return &c.card.Steps[c.index] }

func (c cue) player() gamecore.Side { return catalogue.SideOf(c.card.Side) }

// cues lists a card's steps, for one focus.
func (g *game) cues(card *catalogue.Card, focus gamecore.ModelID) []cue {
	cues := make([]cue, len(card.Steps))
	for i := range cues {
		cues[i] = cue{g, card, i, focus}
	}
	return cues
}

// filterOf is the table of the words that narrow a step's targets. It returns nil for any other.
func filterOf(word catalogue.Filter) func(unit) bool {
	switch word {
	case "standing":
		return unit.standing
	case "conscious":
		return func(u unit) bool { return !u.stunned() }
	case "living-dead":
		return unit.livingDead
	case "on-ground":
		return func(u unit) bool { return u.Base.Level == 0 }
	case "extra":
		return func(u unit) bool { return u.Rank == catalogue.Extra && u.g.canRot(u) }
	case "unengaged":
		return func(u unit) bool { return !u.g.inMelee(u) }
	case "near-enemy":
		return func(u unit) bool { return u.g.count(opponent(u.Side), u.beside) > 0 }
	case "yet-to-act":
		return unit.yetToAct
	}
	return nil
}

// yetToAct reports whether a model has not acted this turn, and its side's phase is not over.
func (u unit) yetToAct() bool {
	return u.able() && !u.Tokens.Has(gamecore.Spent) && u.g.phaseIsOpen(u.Side)
}

// phaseIsOpen reports whether a side's action phase of this turn is under way or still to come.
func (g *game) phaseIsOpen(side gamecore.Side) bool {
	return g.Stage == initiativeStage || g.inActionPhase() && (side == g.Board.Acting || side != g.First)
}

// suits reports whether a step could do anything to a model.
func (c cue) suits(u unit) bool {
	step := c.step()
	switch {
	case step.Side != "" && step.Side != sideIDs[u.Side],
		!u.InPlay() && (!u.livingDead() || !slices.Contains(step.Who, "living-dead")),
		u.Undercover && u.Side != c.player(),
		step.Within > 0 && !physics.Within(c.g.Unit(c.focus).Base, u.Base, step.Within.Length()):
		return false
	}
	for _, word := range step.Who {
		if holds := filterOf(word); holds == nil || !holds(u) {
			return false
		}
	}
	return len(step.Do) == 0 || slices.ContainsFunc(step.Do, func(do catalogue.RankedEffect) bool { return effectOf(do.ID).applies(u) })
}

// candidates lists the models that a step could be done to.
func (c cue) candidates() (ids []gamecore.ModelID) {
	if c.index == 0 && c.focus != 0 {
		return []gamecore.ModelID{c.focus}
	}
	for i := range c.g.Board.Models {
		if u := c.g.Unit(c.g.Board.Models[i].ID); c.suits(u) {
			ids = append(ids, u.ID)
		}
	}
	return ids
}

// reached lists the models that a card could do something to.
func (g *game) reached(card *catalogue.Card, focus gamecore.ModelID) (ids []gamecore.ModelID) {
	for _, c := range g.cues(card, focus) {
		if len(c.step().Do) > 0 {
			ids = append(ids, c.candidates()...)
		}
	}
	return ids
}

// worksOn reports whether a card would do anything with some focus, which is zero if it takes none.
func (g *game) worksOn(card *catalogue.Card, focus gamecore.ModelID) bool {
	if card.HasFocus() != g.Board.Has(focus) || focus != 0 && !(cue{g: g, card: card}).suits(g.Unit(focus)) {
		return false
	}
	return len(g.reached(card, focus)) > 0
}

// foci lists those with which a card would do anything. For a card that takes none, that is zero alone.
func (g *game) foci(card *catalogue.Card) []gamecore.ModelID {
	ids := []gamecore.ModelID{0}
	if card.HasFocus() {
		ids = cue{g: g, card: card}.candidates()
	}
	return slices.DeleteFunc(ids, func(id gamecore.ModelID) bool { return !g.worksOn(card, id) })
}

// composed makes an event of a card's steps.
func composed(card *catalogue.Card) event {
	return event{
		needs: func(g *game) gamecore.Refusal {
			if len(g.foci(card)) == 0 {
				return gamecore.Refusal(cmp.Or(card.Idle, "It would do nothing now."))
			}
			return ""
		},
		play: func(g *game, a gamecore.Answer) {
			for _, c := range g.cues(card, a.Target) {
				c.play(a.Card)
			}
		},
	}
}

func (c cue) play(played gamecore.CardID) {
	step := c.step()
	targets := c.candidates()
	if step.Pick > 0 {
		q := gamecore.Question{ID: askEvent, Card: played, Prompt: fmt.Sprintf("%s: choose %d of the %s.", c.card.Name, step.Pick, cmp.Or(step.Side, "models"))}
		targets = c.g.pick(c.player(), q, c.bestFirst(targets), step.Pick)
	}
	if catalogue.Lookup(step.Do, hitEffect) != nil && step.Within > 0 {
		area := c.area()
		c.g.Emit(gamecore.Event{Kind: gamecore.Blasted, At: area.At, Radius: area.Radius, Level: area.Level, Weapon: "high-explosive"})
	}
	for _, id := range targets {
		if stat, tested := step.Test(); tested && c.g.passes(c.g.Unit(id), stat) {
			continue
		}
		for _, do := range step.Do {
			if e, u := effectOf(do.ID), c.g.Unit(id); e.applies(u) {
				e.do(c, u, do.Rank)
			}
		}
	}
}

// area is the circle that a step's targets touch.
func (c cue) area() physics.Base {
	focus := c.g.Unit(c.focus).Base
	return template(focus, focus.Radius+c.step().Within.Length())
}
