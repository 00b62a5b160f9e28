package season

import (
	"errors"
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

// Check lists what the rules find wrong with a season's file, and with its episodes.
func Check(rulesets gamecore.Rulesets, f *maps.SeasonFile) (problems maps.Problems) {
	rules, err := campaignFor(rulesets, f.Season)
	if err != nil {
		return f.Locate([]maps.Problem{{Key: "rules", Cause: err.Error()}})
	}
	for _, file := range f.Episodes {
		problems = append(problems, file.Locate(rules.Check(file.Episode))...)
	}
	if len(problems) > 0 {
		return problems
	}
	if _, err := New(rulesets, Plan{Script: f.Season}); err != nil {
		return f.Locate([]maps.Problem{{Key: "episode", Cause: err.Error()}})
	}
	return nil
}

// campaignFor returns the rules with the book of a season's last episode, which knows all of the cast.
func campaignFor(rulesets gamecore.Rulesets, script *maps.Season) (gamecore.Campaign, error) {
	last := script.Chapters[len(script.Chapters)-1].Episode
	rules, err := rulesets.For(last)
	if err != nil {
		return nil, err
	}
	campaign, ok := rules.(gamecore.Campaign)
	if !ok {
		return nil, fmt.Errorf("the %s rules have no seasons", rules.ID())
	}
	return campaign, nil
}

// rulesFor returns the rules of a season that is sound, and whose every episode they admit.
func rulesFor(rulesets gamecore.Rulesets, script *maps.Season) (gamecore.Campaign, error) {
	if n := len(script.Chapters); n == 0 || n > maps.MaxChapters {
		return nil, fmt.Errorf("a season has from 1 to %d episodes, not %d", maps.MaxChapters, n)
	}
	if problems := script.Check(); len(problems) > 0 {
		return nil, errors.New(problems[0].Cause)
	}
	rules, err := campaignFor(rulesets, script)
	if err != nil {
		return nil, err
	}
	for i, ch := range script.Chapters {
		if err := admitsTable(rules, ch.Episode); err != nil {
			return nil, fmt.Errorf("episode %d, %s: %w", i+1, ch.Episode.Title, err)
		}
	}
	return rules, nil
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
