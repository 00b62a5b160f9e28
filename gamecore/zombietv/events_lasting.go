package zombietv

import (
	"iter"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
)

// The effects of composed cards that change a model's numbers until the turn ends.
const (
	toHitEffect   maps.EffectID = "to-hit"
	defenceEffect maps.EffectID = "defence"
	moveEffect    maps.EffectID = "move"
)

// stepSet holds some of a card's steps, by their places.
type stepSet uint8

func (u unit) canBeSwayed() bool {
	return u.InPlay() && (u.g.phaseIsOpen(survivors) || u.g.phaseIsOpen(zombies))
}

// sway puts a model under a step until the turn ends. The numbers stay on the card.
func (c cue) sway(u unit, _ int) {
	c.g.CardsThisTurn.Swaying[c.player()] = c.card.ID
	u.ThisTurn.Swayed[c.player()] |= 1 << c.index
}

// sways yields each step that a model is under, with its card.
func (u unit) sways() iter.Seq2[*catalogue.Card, *catalogue.Step] {
	return func(yield func(*catalogue.Card, *catalogue.Step) bool) {
		for side, steps := range u.ThisTurn.Swayed {
			if steps == 0 {
				continue
			}
			card := catalogue.Lookup(u.g.book().Events, u.g.CardsThisTurn.Swaying[side])
			for i := range card.Steps {
				if steps&(1<<i) != 0 && !yield(card, &card.Steps[i]) {
					return
				}
			}
		}
	}
}

// modifiers lists what this turn's cards add to one of a model's numbers.
func (u unit) modifiers(number maps.EffectID) (found []gamecore.Modifier) {
	if u.ThisTurn.Swayed == [2]stepSet{} {
		return nil
	}
	for card, step := range u.sways() {
		if do := catalogue.Lookup(step.Do, number); do != nil {
			found = append(found, gamecore.Modifier{Term: gamecore.Term{Rule: card.ID, Text: card.Name}, Value: do.Rank})
		}
	}
	return found
}

// swayed returns one of a model's numbers as this turn's cards leave it. They take none below 1.
func (u unit) swayed(number maps.EffectID, value int) int {
	for _, m := range u.modifiers(number) {
		value = max(value+m.Value, 1)
	}
	return value
}

func (u unit) movement() int { return u.swayed(moveEffect, u.Stats[catalogue.Movement]) }

func (u unit) defence() int { return u.swayed(defenceEffect, u.Stats[catalogue.Defence]) }

// swayStatus names the cards that a model is under, for its sheet.
func (u unit) swayStatus() (text string) {
	for card := range u.sways() {
		text += " " + card.Name + ", this turn."
	}
	return text
}
