package gamecore

import (
	"fmt"

	"deadair/maps"
)

// CastMemberID numbers a season's cast from 1. Zero is nobody that it knows yet.
type CastMemberID int

// CastMember is one model that lasts from episode to episode. Copies share its lists, so each is only ever replaced whole.
type CastMember struct {
	ID CastMemberID `json:"id"`
	// Member is its profile and its options. Its Count is 1, and its own ID is not kept.
	maps.Member
	// Character is its id in every episode, if it is one of the season's characters.
	Character maps.ID `json:"character,omitempty"`
	Finds     []Find  `json:"finds,omitempty"`
	// Experience, Advances and Injuries mean what its ruleset says.
	Experience int         `json:"experience,omitempty"`
	Advances   []AdvanceID `json:"advances,omitempty"`
	Injuries   []InjuryID  `json:"injuries,omitempty"`
	// Misses is the number of episodes that it must sit out.
	Misses int `json:"misses,omitempty"`
}

// AdvanceID names something gained in a season that no cast builder offers.
type AdvanceID string

// InjuryID names a lasting injury.
type InjuryID string

// Find is a weapon that a member has picked up.
type Find struct {
	Weapon maps.WeaponID `json:"weapon"`
	// Hit is the number that it hits on, in those hands.
	Hit Face `json:"hit"`
}

// Buy completes a preparation that changes the member, and is paid for with its experience.
func (m *CastMember) Buy(p Preparation, price int, change func(*CastMember)) Preparation {
	p.Cost = fmt.Sprintf("%d experience", price)
	if p.WhyNot == "" && m.Experience < price {
		p.WhyNot = Refusal(fmt.Sprintf("It costs %s, and %s has %d.", p.Cost, m.Name, m.Experience))
	}
	id := m.ID
	p.Apply = func(party *Party) {
		buyer := party.Member(id)
		buyer.Experience -= price
		change(buyer)
	}
	return p
}

// Condition is how a member stands between episodes.
type Condition string

// The conditions.
const (
	Alive   Condition = "alive"
	Walking Condition = "walking" // dead, and one of the horde
	AtRest  Condition = "at-rest" // dead, and not coming back
)

// Fate is a member as an episode leaves it.
type Fate struct {
	CastMember
	Condition Condition
	// Model played the member while it lived. It is zero for one who began dead, or sat the episode out.
	Model ModelID
	// Notes tell what the rules have made of it, in sentences.
	Notes []string
}

// Note adds a sentence.
func (f *Fate) Note(text string) { f.Notes = append(f.Notes, text) }
