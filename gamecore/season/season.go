// Package season plays an author's season with one cast. What carries over from
// a game is for its ruleset to say, as a [gamecore.Campaign].
package season

import (
	"errors"
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

// Season is one run through a season: what its author wrote, and a cast that is some way into it.
type Season struct {
	ID    gamecore.SeasonID `json:"id,string"`
	Title string            `json:"title"`
	Seats []gamecore.Seat   `json:"seats"`
	// Seed is that of the first episode. Each later one has the next.
	Seed gamecore.Seed `json:"seed,string"`
	// Script is the run's own copy of the season and its episodes, which no later edit reaches.
	Script *maps.Season `json:"-"`
	Company
	// Played has the episodes so far, in order.
	Played   []Outcome       `json:"played,omitempty"`
	Counters map[maps.ID]int `json:"counters,omitempty"`
	// At is the next chapter, or the ending. It is empty at a fork, and at the end of a season that has no endings.
	At maps.ID `json:"at,omitempty"`
	// Fork has the ways that the player must choose among, as indexes into the last chapter's links.
	Fork []int `json:"fork,omitempty"`
	// Before is what is said ahead of the next chapter, or in the ending.
	Before []Line `json:"before,omitempty"`

	rules gamecore.Campaign
}

// Outcome is how an episode went.
type Outcome struct {
	Chapter maps.ID         `json:"episode"`
	Result  gamecore.Result `json:"result"`
	Turns   int             `json:"turns"`
	// Won has the objectives that were won, and Fired the triggers that fired.
	Won   []maps.ID `json:"won,omitempty"`
	Fired []maps.ID `json:"fired,omitempty"`
	// After is what was said when it was over.
	After []Line `json:"after,omitempty"`
}

// Plan is all that is settled before a season starts.
type Plan struct {
	ID    gamecore.SeasonID
	Title string
	Seats []gamecore.Seat
	Seed  gamecore.Seed
	// Script has its episodes loaded.
	Script *maps.Season
	// Casting is an episode whose cast is the season's. By default it is the first.
	Casting *maps.Episode
}

// LineUp returns a season of some episodes in a row, with nothing between them.
func LineUp(episodes ...*maps.Episode) *maps.Season {
	script := &maps.Season{}
	for i, e := range episodes {
		script.Rules = episodes[0].Rules
		script.Chapters = append(script.Chapters, maps.Chapter{ID: maps.ID(fmt.Sprintf("episode-%d", i+1)), Episode: e})
	}
	return script
}

// New starts a season.
func New(rulesets gamecore.Rulesets, p Plan) (*Season, error) {
	rules, err := p.prepare(rulesets)
	if err != nil {
		return nil, err
	}
	return p.begin(rules)
}

// prepare gives the plan a script of its own, whose episodes know all that the cast may bring, and returns its rules.
func (p *Plan) prepare(rulesets gamecore.Rulesets) (gamecore.Campaign, error) {
	rules, err := rulesFor(rulesets, p.Script)
	if err != nil {
		return nil, err
	}
	if p.Casting == nil {
		p.Casting = p.Script.Chapters[0].Episode
	}
	if err := Admits(rules, p.Casting); err != nil {
		return nil, fmt.Errorf("the cast cannot play: %w", err)
	}
	p.Script = p.Script.Clone()
	shareBooks(rules, p.Casting, p.Script)
	if rules, err = rulesFor(rulesets, p.Script); err != nil {
		return nil, fmt.Errorf("the episodes' own profiles and weapons do not agree: %w", err)
	}
	return rules, nil
}

// begin starts a run of a prepared plan. Its runs share the script.
func (p *Plan) begin(rules gamecore.Campaign) (*Season, error) {
	s := &Season{ID: p.ID, Title: p.Title, Seats: p.Seats, Seed: p.Seed, Script: p.Script, rules: rules}
	s.join(rules.Starters(p.Casting)...)
	if len(s.Cast) == 0 {
		return nil, errors.New("a season needs a cast")
	}
	s.arrive(s.Script.Chapters[0].ID)
	return s, nil
}

// Rules returns the ruleset of every episode.
func (s *Season) Rules() gamecore.Campaign { return s.rules }

// Aired is the number of episodes that have been played.
func (s *Season) Aired() int { return len(s.Played) }

// Upcoming returns the chapter that is to be played next. It is nil at a fork, and once the season is over.
func (s *Season) Upcoming() *maps.Chapter {
	if s.Cancelled() {
		return nil
	}
	return s.Script.Chapter(s.At)
}

// Ending returns the ending that has been reached, or nil.
func (s *Season) Ending() *maps.Ending { return s.Script.Ending(s.At) }

// Length returns the fewest and the most episodes that the run can have in all.
func (s *Season) Length() (fewest, most int) {
	if s.Over() {
		return s.Aired(), s.Aired()
	}
	fewest, most = s.Script.Remaining(s.At)
	for i, link := range s.Choices() {
		shortest, longest := s.Script.Remaining(link.To)
		if i == 0 || shortest < fewest {
			fewest = shortest
		}
		most = max(most, longest)
	}
	return s.Aired() + fewest, s.Aired() + most
}

// Verdict says how an episode went for the cast.
func (s *Season) Verdict(o *Outcome) maps.Verdict { return o.Result.For(s.rules.CastSide()) }

// IsCharacter reports whether the season's author has made a character of the model or the post with an id.
func (s *Season) IsCharacter(id maps.ID) bool { return s.Script.Character(id) != nil }

// Cancelled reports whether nobody is left.
func (s *Season) Cancelled() bool {
	return !slices.ContainsFunc(s.Cast, func(r Regular) bool { return r.Condition == gamecore.Alive })
}

// Over reports whether the last episode has been played, or nobody is left to play it.
func (s *Season) Over() bool { return s.Upcoming() == nil && len(s.Choices()) == 0 }
