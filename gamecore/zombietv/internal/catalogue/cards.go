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
	ID    gamecore.RuleID `toml:"id" json:"id,omitzero"`
	Name  string          `toml:"name" json:"name,omitzero"`
	Count int             `toml:"count" json:"count,omitzero"`
	Text  string          `toml:"text" json:"text,omitzero"`
	// Side is who may play an Event.
	Side maps.SideID `toml:"side" json:"side,omitzero"`
	// Weapon makes it a weapon card. Grants instead gives one use of a weapon
	// from the weapons table.
	Weapon *Weapon       `toml:"weapon" json:"weapon,omitzero"`
	Grants maps.WeaponID `toml:"grants" json:"grants,omitzero"`
	// Kept cards stay in the hand, to be used once each turn.
	Kept bool `toml:"kept" json:"kept,omitzero"`
	// Set, if it has one, keeps it out of the deck of an episode that does not ask for it.
	Set maps.ID `toml:"set" json:"set,omitzero"`
	// Steps are what an Event does, unless the rules know it by name. Idle says why they would do nothing.
	Steps []Step `toml:"steps" json:"steps,omitzero"`
	Idle  string `toml:"idle" json:"idle,omitzero"`
	// Out is set if the episode is played without it.
	Out bool `toml:"-" json:"out,omitzero"`
}

// Filter is a word that narrows the targets of a step.
type Filter string

// Step is some targets, and what a card does to each.
type Step struct {
	// Side is empty for both.
	Side maps.SideID `toml:"side" json:"side,omitzero"`
	Who  []Filter    `toml:"who" json:"who,omitzero"`
	// Within, unless it is zero, is how near they are to the card's focus.
	Within Inches `toml:"within" json:"within,omitzero"`
	// Pick is how many of them the card's player chooses, or zero for all.
	Pick int `toml:"pick" json:"pick,omitzero"`
	// Unless names a stat. A target that passes a test of it is spared.
	Unless string         `toml:"unless" json:"unless,omitzero"`
	Do     []RankedEffect `toml:"do" json:"do,omitzero"`
}

// Test returns the stat that Unless names, if any.
func (s *Step) Test() (Stat, bool) {
	switch s.Unless {
	case "agility":
		return Agility, true
	case "intelligence":
		return Intelligence, true
	case "morale":
		return Morale, true
	}
	return 0, false
}

// HasFocus reports whether the card is played on one model, which its later steps can measure from.
func (c *Card) HasFocus() bool { return len(c.Steps) > 0 && c.Steps[0].Pick == 1 }

func (c Card) key() gamecore.RuleID { return c.ID }

// Copies is how many of it the deck has.
func (c *Card) Copies() int {
	if c.Out {
		return 0
	}
	return max(c.Count, 1)
}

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
	if kind := Lookup(b.Scavenge, gamecore.RuleID(id)); kind != nil && kind.Weapon != nil && b.Weapon(id) == nil {
		return new(kind.AsWeapon()), kind
	}
	return b.Weapon(id), nil
}
