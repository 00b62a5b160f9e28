package gamecore

import (
	"fmt"
	"slices"

	"deadair/maps"
)

// Campaign is a [Ruleset] whose episodes can be played in a row by one cast. It is
// optional. Its Start must honour [Setup.Season].
type Campaign interface {
	Ruleset
	// CastSide is the side whose cast carries over.
	CastSide() Side
	// Starters returns one member for each model of that side's cast. The episode
	// must pass Check. They are not numbered yet, and some may have no names.
	Starters(*maps.Episode) []CastMember
	// Recruits returns those of them who are minor enough to join any cast.
	Recruits(*maps.Episode) []CastMember
	// Portray shows a member, with all that it has gained and suffered, or says why it
	// cannot play. The methods below are only given those who can.
	Portray(CastMember) (Portrait, error)
	Career(CastMember) Career
	// Worth is a member's strength, in a measure of the ruleset's own. It is at least 1.
	Worth(CastMember) int
	// Stores lists what a cast can hold in common.
	Stores() []Store
	// Aftermath says what a finished game of a season leaves to the next. It makes every roll that comes between them.
	Aftermath(*Game, Dice) Aftermath
	// Preparations lists what one of the living can do between episodes, or for zero what they can do together.
	Preparations(Party, CastMemberID) []Preparation
}

// SeasonsRule is the article on seasons, in every ruleset's reference.
const SeasonsRule RuleID = "episode-seasons"

// SeasonID tells one season from all others.
type SeasonID uint64

// String returns the id in hexadecimal.
func (id SeasonID) String() string { return fmt.Sprintf("%016x", uint64(id)) }

// Percent is a proportion, in hundredths.
type Percent int

// The bounds on [SeasonEpisode.Horde].
const (
	LeastHorde Percent = 60
	MostHorde  Percent = 160
)

// SeasonEpisode makes a game one episode of a season.
type SeasonEpisode struct {
	Season SeasonID `json:"season,string"`
	// Number is the episode's place in the running order, from 1.
	Number int `json:"number"`
	// Continues is set if another episode is sure to follow, so long as anybody lives.
	Continues bool `json:"continues,omitempty"`
	// Living play instead of the episode's own cast, whatever its limits, and Dead join the horde.
	Living []CastMember `json:"living"`
	Dead   []CastMember `json:"dead,omitempty"`
	// Resting are the living who sit it out.
	Resting []CastMember `json:"resting,omitempty"`
	Stores  Stores       `json:"stores,omitempty"`
	// Characters are the ids of the season's characters. Met has those who are or have been in its cast.
	Characters []maps.ID `json:"characters,omitempty"`
	Met        []maps.ID `json:"met,omitempty"`
	// Horde is the size of the horde, against what the episode's own cast would meet. Zero makes no allowance.
	Horde Percent `json:"horde,omitempty"`
	// Counters are the values that the episode's counters start with.
	Counters map[maps.ID]int `json:"counters,omitempty"`
}

// Billed returns the living, each with its id in an episode that has a cast of its own. A character
// keeps its id, and nobody stands in for one. The others take over the rest of that cast's ids.
func (in *SeasonEpisode) Billed(own []maps.Member) []CastMember {
	members := make([]maps.Member, len(in.Living))
	for i, m := range in.Living {
		members[i] = m.Member
		members[i].ID = m.Character
		members[i].Count = 1
	}
	parts := slices.DeleteFunc(slices.Clone(own), func(m maps.Member) bool { return slices.Contains(in.Characters, m.ID) })
	heirs, missing := maps.HandOver(parts, members)
	billed := slices.Clone(in.Living)
	for i, heir := range heirs {
		if heir.ID == "" && len(missing) > 0 {
			heir.ID = missing[0].ID
			missing = missing[1:]
		}
		billed[i].Member.ID = heir.ID
		billed[i].Count = 1
	}
	return billed
}

// check makes sure that the rules can bring on every member. Nil passes.
func (in *SeasonEpisode) check(rules Ruleset) error {
	if in == nil {
		return nil
	}
	campaign, ok := rules.(Campaign)
	if !ok {
		return fmt.Errorf("the %s rules have no seasons", rules.ID())
	}
	if in.Horde != 0 && (in.Horde < LeastHorde || in.Horde > MostHorde) {
		return fmt.Errorf("a season's horde is from %d%% to %d%%, not %d%%", LeastHorde, MostHorde, in.Horde)
	}
	for _, m := range slices.Concat(in.Living, in.Dead, in.Resting) {
		if err := CheckMember(campaign, m); err != nil {
			return fmt.Errorf("%s cannot play: %w", m.Name, err)
		}
	}
	return CheckStores(campaign, in.Stores)
}

// mostCounted is the most that a season counts of anything. It keeps a damaged file from asking for endless work.
const mostCounted = 10_000

// CheckMember says why a member that has been read from a file cannot play.
func CheckMember(rules Campaign, m CastMember) error {
	switch {
	case m.Experience < 0 || m.Experience > mostCounted:
		return fmt.Errorf("nobody can have %d experience", m.Experience)
	case m.Misses < 0 || m.Misses > mostCounted:
		return fmt.Errorf("nobody can miss %d episodes", m.Misses)
	}
	_, err := rules.Portray(m)
	return err
}

// CheckStores says what is wrong with stores that have been read from a file.
func CheckStores(rules Campaign, stores Stores) error {
	for _, id := range stores.ids() {
		if !slices.ContainsFunc(rules.Stores(), func(s Store) bool { return s.ID == id }) {
			return fmt.Errorf("the %s rules have no store called %q", rules.ID(), id)
		}
		if stores[id] < 0 || stores[id] > mostCounted {
			return fmt.Errorf("a cast cannot have %d of %q", stores[id], id)
		}
	}
	return nil
}
