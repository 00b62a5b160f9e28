package zombietv

import (
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
)

const zombieDog maps.ProfileID = "zombie-dog"

// carryOver gives the season's living, whose models start at first, what they
// have found, and adds its dead to the horde at no cost.
func (g *game) carryOver(first gamecore.ModelID) {
	for i, a := range g.Season.Living {
		id := first + gamecore.ModelID(i)
		g.Unit(id).Actor = a.ID
		for _, find := range a.Finds {
			g.rearm(id, find)
		}
		for _, hurt := range a.Injuries {
			injury := catalogue.InjuryOf(hurt)
			g.note(id, injuriesRule, "{model} still has "+strings.ToLower(injury.Name)+": "+injury.Penalty()+".")
		}
	}
	for _, a := range g.Season.Dead {
		u := g.Unit(g.introduce(zombies, g.book().revenant(a), a.Name))
		u.Actor = a.ID
		g.note(u.ID, catalogue.RuleOf(zombieInfection), "{model} is back, and walks with the dead.")
	}
}

// rearm hands a find back. A weapon card is taken out of the deck, and is still
// the only one that its holder can have.
func (g *game) rearm(id gamecore.ModelID, find gamecore.Find) {
	const text = "{model} still has the {name}."
	w, kind := g.book().Found(find.Weapon)
	at := g.equip(g.Unit(id), catalogue.Attack{Weapon: *w, Hit: find.Hit, Dice: 1})
	if kind == nil {
		g.Emit(gamecore.Event{Kind: gamecore.Noted, Model: id, Name: w.Name, Rule: w.Term().Rule, Text: text})
		return
	}
	g.Unit(id).Wields = at
	g.moveCard(g.deal(survivors, catalogue.ScavengeDeck, kind), gamecore.Equipped, id, text)
}

// revenant is the zombie that an actor has become. It still looks like the actor.
func (b *book) revenant(a gamecore.CastMember) catalogue.Character {
	was, c := b.Plain(a.Profile), b.Plain(catalogue.BasicZombie)
	if was.Has(animal) {
		c = b.Plain(zombieDog)
	} else {
		c.Picture = was.Picture
		c.Colours = was.Colours
	}
	c.Title += ", once " + a.Name
	return c
}
