package catalogue

import (
	"deadair/gamecore"
	"deadair/maps"
)

// The decks.
const (
	EventDeck    = "Event"
	ScavengeDeck = "Scavenge"
)

// Card is an Event or a Scavenge card as its deck lists it.
type Card struct {
	ID    gamecore.RuleID `toml:"id"`
	Name  string          `toml:"name"`
	Count int             `toml:"count"`
	Text  string          `toml:"text"`
	// Side is who may play an Event.
	Side maps.SideID `toml:"side"`
	// Weapon makes it a weapon card. Grants instead gives one use of a weapon
	// from the weapons table.
	Weapon *Weapon       `toml:"weapon"`
	Grants maps.WeaponID `toml:"grants"`
	// Kept cards stay in the hand, to be used once each turn.
	Kept bool `toml:"kept"`
}

func (c Card) key() gamecore.RuleID { return c.ID }

// Deck returns the cards of a deck.
func (b *Book) Deck(name string) []Card {
	if name == EventDeck {
		return b.Events
	}
	return b.Scavenge
}

// AsWeapon returns a weapon card as a weapon.
func (c *Card) AsWeapon() Weapon {
	w := *c.Weapon
	w.ID, w.Name, w.Text = maps.WeaponID(c.ID), c.Name, c.Text
	return w
}

// Found returns a weapon that can be picked up, or nil, and its Scavenge card if it is one.
func (b *Book) Found(id maps.WeaponID) (*Weapon, *Card) {
	if kind := Lookup(b.Scavenge, gamecore.RuleID(id)); kind != nil && kind.Weapon != nil {
		return new(kind.AsWeapon()), kind
	}
	return b.Weapon(id), nil
}
