// Package season plays episodes in a row with one cast. What carries over from
// a game is for its ruleset to say, as a [gamecore.Campaign].
package season

import (
	"errors"
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

// MostEpisodes is the length of the longest season.
const MostEpisodes = 26

// Season is a running order, and a cast that is some way through it.
type Season struct {
	ID    gamecore.SeasonID `json:"id,string"`
	Title string            `json:"title"`
	Seats []gamecore.Seat   `json:"seats"`
	// Seed is that of the first episode. Each later one has the next.
	Seed  gamecore.Seed `json:"seed,string"`
	Slots []Slot        `json:"-"`
	// Cast holds all who have ever been in it, in the order of their ids.
	Cast []Regular `json:"cast"`

	rules gamecore.Campaign
}

// Slot is one place in the running order.
type Slot struct {
	// Episode is the season's own copy, which no later edit reaches.
	Episode *maps.Episode
	// Outcome is nil until it has been played.
	Outcome *Outcome
}

// Outcome is how an episode went.
type Outcome struct {
	Result gamecore.Result `json:"result"`
	Turns  int             `json:"turns"`
}

// Regular is one of the cast, and its story so far.
type Regular struct {
	gamecore.CastMember
	Condition gamecore.Condition `json:"condition"`
	// Joined, Died and Rested are the numbers of the episodes in which it did so, or zero.
	Joined int `json:"joined"`
	Died   int `json:"died,omitempty"`
	Rested int `json:"rested,omitempty"`
	// Epitaph says how it died.
	Epitaph string `json:"epitaph,omitempty"`
	Kills   int    `json:"kills,omitempty"`
}

// Plan is all that is settled before a season starts.
type Plan struct {
	ID    gamecore.SeasonID
	Title string
	Seats []gamecore.Seat
	Seed  gamecore.Seed
	// Casting is an episode whose cast is the season's. It need not be among the Episodes.
	Casting  *maps.Episode
	Episodes []*maps.Episode
}

// New starts a season.
func New(rulesets gamecore.Rulesets, p Plan) (*Season, error) {
	s := &Season{ID: p.ID, Title: p.Title, Seats: p.Seats, Seed: p.Seed}
	for _, e := range p.Episodes {
		s.Slots = append(s.Slots, Slot{Episode: e.Clone()})
	}
	if err := s.findRules(rulesets); err != nil {
		return nil, err
	}
	if err := Admits(s.rules, p.Casting); err != nil {
		return nil, fmt.Errorf("the cast cannot play: %w", err)
	}
	s.shareBooks(p.Casting)
	if err := s.findRules(rulesets); err != nil {
		return nil, fmt.Errorf("the episodes' own profiles and weapons do not agree: %w", err)
	}
	s.join(s.rules.Starters(p.Casting)...)
	if len(s.Cast) == 0 {
		return nil, errors.New("a season needs a cast")
	}
	return s, nil
}

// findRules takes the rules of the first episode, which must admit them all, with the book of the last, which knows all of the cast.
func (s *Season) findRules(rulesets gamecore.Rulesets) error {
	if len(s.Slots) == 0 || len(s.Slots) > MostEpisodes {
		return fmt.Errorf("a season has from 1 to %d episodes, not %d", MostEpisodes, len(s.Slots))
	}
	rules, err := rulesets.For(s.Slots[0].Episode)
	if err != nil {
		return err
	}
	var ok bool
	s.rules, ok = rules.For(s.Slots[len(s.Slots)-1].Episode).(gamecore.Campaign)
	if !ok {
		return fmt.Errorf("the %s rules have no seasons", rules.ID())
	}
	for i, slot := range s.Slots {
		if err := admitsTable(s.rules, slot.Episode); err != nil {
			return fmt.Errorf("episode %d, %s: %w", i+1, slot.Episode.Title, err)
		}
	}
	return nil
}

// Admits says why an episode cannot be part of a season under some rules.
func Admits(rules gamecore.Campaign, e *maps.Episode) error {
	if e.IsMap() {
		return errors.New("it is only a map, with no sides to play")
	}
	if e.Rules != rules.ID() {
		return fmt.Errorf("it is played by the %s rules, and the season by the %s rules", e.Rules, rules.ID())
	}
	if problems := rules.Check(e); len(problems) > 0 {
		return problems[0]
	}
	return nil
}

// admitsTable is [Admits] for an episode in which the season's cast plays in place
// of its own, so that the limits on its own as a whole do not matter.
func admitsTable(rules gamecore.Campaign, e *maps.Episode) error {
	err := Admits(rules, e)
	regulars := rules.Sides()[rules.CastSide()].ID
	cast := fmt.Sprintf("side[%d]", slices.IndexFunc(e.Sides, func(s maps.Side) bool { return s.ID == regulars }))
	if _, ok := errors.AsType[maps.Problem](err); !ok {
		return err
	}
	for _, p := range rules.Check(e) {
		if p.Key != cast {
			return p
		}
	}
	return nil
}

// Rules returns the ruleset of every episode.
func (s *Season) Rules() gamecore.Campaign { return s.rules }

// Aired is the number of episodes that have been played.
func (s *Season) Aired() int {
	if i := slices.IndexFunc(s.Slots, func(slot Slot) bool { return slot.Outcome == nil }); i >= 0 {
		return i
	}
	return len(s.Slots)
}

// Won reports whether the cast won an episode.
func (s *Season) Won(o *Outcome) bool {
	return o != nil && !o.Result.Draw && o.Result.Winner == s.rules.CastSide()
}

// Who returns those of the cast who are in any of the conditions.
func (s *Season) Who(conditions ...gamecore.Condition) []Regular {
	return slices.DeleteFunc(slices.Clone(s.Cast), func(r Regular) bool { return !slices.Contains(conditions, r.Condition) })
}

// Cancelled reports whether nobody is left.
func (s *Season) Cancelled() bool { return len(s.Who(gamecore.Alive)) == 0 }

// Over reports whether the finale has been played, or nobody is left to play it.
func (s *Season) Over() bool { return s.Aired() == len(s.Slots) || s.Cancelled() }
