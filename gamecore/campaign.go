package gamecore

import (
	"fmt"
	"slices"

	"deadair/maps"
)

// Campaign is a [Ruleset] whose episodes can be played in a row by one cast. It is
// optional. A serial's Start must honour [Setup.Season].
type Campaign interface {
	Ruleset
	// CastSide is the side whose cast carries over.
	CastSide() Side
	// Starters returns one actor for each model of that side's cast. The episode
	// must pass Check. They have no ids yet, and some may have no names.
	Starters(*maps.Episode) []CastMember
	// Recruits returns those of them who are minor enough to join any cast.
	Recruits(*maps.Episode) []CastMember
	// Portray shows an actor, with what it has found, or says why it cannot play.
	Portray(CastMember) (Portrait, error)
	// Fates says what a finished game has made of its actors, living and dead,
	// and of those who joined them in it.
	Fates(*Game) []Fate
}

// SeasonID tells one season from all others.
type SeasonID uint64

// String returns the id in hexadecimal.
func (id SeasonID) String() string { return fmt.Sprintf("%016x", uint64(id)) }

// SeasonEpisode makes a game one episode of a season.
type SeasonEpisode struct {
	Season SeasonID `json:"season,string"`
	// Number is the episode's place in the running order, from 1.
	Number int `json:"number"`
	// Living play instead of the episode's own cast, whatever its limits, and Dead join the horde.
	Living []CastMember `json:"living"`
	Dead   []CastMember `json:"dead,omitempty"`
	// Counters are the values that the episode's counters start with.
	Counters map[maps.ID]int `json:"counters,omitempty"`
}

// check makes sure that the rules can bring on every actor. A nil instalment passes.
func (in *SeasonEpisode) check(rules Ruleset) error {
	if in == nil {
		return nil
	}
	serial, ok := rules.(Campaign)
	if !ok {
		return fmt.Errorf("the %s rules have no seasons", rules.ID())
	}
	for _, a := range slices.Concat(in.Living, in.Dead) {
		if _, err := serial.Portray(a); err != nil {
			return fmt.Errorf("%s cannot play: %w", a.Name, err)
		}
	}
	return nil
}

// CastMemberID numbers a season's actors from 1. Zero is nobody that it knows yet.
type CastMemberID int

// CastMember is one model that lasts from episode to episode.
type CastMember struct {
	ID CastMemberID `json:"id"`
	// Member is the actor as it was hired. Its Count is 1.
	maps.Member
	Finds []Find `json:"finds,omitempty"`
}

// Find is a weapon that an actor has picked up.
type Find struct {
	Weapon maps.WeaponID `json:"weapon"`
	// Hit is the number that it hits on, in those hands.
	Hit Face `json:"hit"`
}

// Condition is how an actor stands between episodes.
type Condition string

// The conditions.
const (
	Alive   Condition = "alive"
	Walking Condition = "walking" // dead, and one of the horde
	AtRest  Condition = "at-rest" // dead, and destroyed since
)

// Fate is an actor as an episode leaves it.
type Fate struct {
	CastMember
	Condition Condition
	// Model played the actor while it lived. It is zero for one who began dead.
	Model ModelID
}
