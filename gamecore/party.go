package gamecore

import (
	gomaps "maps"
	"slices"

	"deadair/internal/lookup"
)

// Party is some of a season's living, and what they hold in common.
type Party struct {
	Members []CastMember `json:"members"`
	Stores  Stores       `json:"stores,omitempty"`
}

// Clone returns a party that changes independently. A member's lists are shared, so each is only ever replaced whole.
func (p Party) Clone() Party { return Party{slices.Clone(p.Members), gomaps.Clone(p.Stores)} }

// Member returns the member with an id, or nil.
func (p Party) Member(id CastMemberID) *CastMember {
	return lookup.First(p.Members, func(m CastMember) bool { return m.ID == id })
}

// StoreID names something that a cast holds in common, such as Reputation.
type StoreID string

// Stores counts what a cast holds in common. It has no entry for what has run out.
type Stores map[StoreID]int

// Add changes a count.
func (s *Stores) Add(id StoreID, n int) {
	if *s == nil {
		*s = Stores{}
	}
	(*s)[id] += n
	if (*s)[id] <= 0 {
		delete(*s, id)
	}
}

func (s Stores) ids() []StoreID { return slices.Sorted(gomaps.Keys(s)) }

// Store describes one of a ruleset's stores.
type Store struct {
	ID StoreID
	Note
	// Ordered is set for what has been bought for the next episode alone. It is shown only while there is some.
	Ordered bool
}

// Career is what a season has made of a member, in words.
type Career struct {
	// Experience is as in "4 experience to spend". It is empty under rules that have none.
	Experience      string
	Injuries, Finds []Note
}

// Aftermath is what a finished game leaves to the next.
type Aftermath struct {
	// Fates has all who were in the game, living or dead, those who joined them in it, and those who sat it out.
	Fates  []Fate
	Stores Stores
	// Notes tell what the cast as a whole has gained, in sentences.
	Notes []string
}

// PreparationID tells apart the things that one member, or the cast as a whole, can do between episodes.
type PreparationID string

// PreparationKind is what sort of thing a [Preparation] is.
type PreparationKind string

// The kinds.
const (
	Upgrade   PreparationKind = "upgrade"   // a member gains something for good
	Treatment PreparationKind = "treatment" // an injury is healed
	HandOver  PreparationKind = "hand-over" // a member gives something to another
	Supply    PreparationKind = "supply"    // stores are spent on the next episode
	LineUp    PreparationKind = "line-up"   // somebody plays, or does not
)

// Preparation is one thing that can be done between episodes. None rolls a die, so any can be taken back.
type Preparation struct {
	ID   PreparationID
	Kind PreparationKind
	// Group is the heading to list it under. Those of one group come together.
	Group string
	// Note has its label, its article and its explanation.
	Note
	// Cost is as in "3 experience", or empty.
	Cost string
	// WhyNot is empty if it can be done now.
	WhyNot Refusal
	// To is who is given something, in a hand-over.
	To CastMemberID
	// Done tells of it afterwards, in a sentence.
	Done string
	// Merit ranks it for the computer, which never picks one that has none.
	Merit int
	// Apply does it. Only package season calls it.
	Apply func(*Party)
}
