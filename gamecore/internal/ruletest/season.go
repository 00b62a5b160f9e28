package ruletest

import (
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/maps"
)

// Regulars returns a season's cast, numbered from 1. Each is written as a name and a profile: "Ann cop".
func Regulars(cast ...string) (members []gamecore.CastMember) {
	for i, entry := range cast {
		name, profile, _ := strings.Cut(entry, " ")
		members = append(members, gamecore.CastMember{ID: gamecore.CastMemberID(i + 1), Member: maps.Member{Name: name, Profile: maps.ProfileID(profile), Count: 1}})
	}
	return members
}

// InSeason starts an episode of a season, and gives no orders until a turn has begun. Its dice are not scripted.
func InSeason(t *testing.T, rules gamecore.Ruleset, e *maps.Episode, in gamecore.SeasonEpisode, turn int) *Story {
	t.Helper()
	setup := Hotseat(rules, e)
	setup.Season = &in
	g, err := gamecore.NewOn(rules.For(e), setup, e.Layout())
	if err != nil {
		t.Fatal(err)
	}
	for g.Question() != nil && g.Board().Turn < turn {
		if err := g.Answer(ai.Idle(g)); err != nil {
			t.Fatal(err)
		}
	}
	return &Story{T: t, Game: g}
}

// Named returns the model of a side that has a name.
func (s *Story) Named(side gamecore.Side, name string) *gamecore.Model {
	s.T.Helper()
	models := s.Board().Models
	i := slices.IndexFunc(models, func(m gamecore.Model) bool { return m.Side == side && m.Name == name })
	if i < 0 {
		s.Fail("side %d has no %s", side, name)
	}
	return &models[i]
}

// Aftermath returns what the game as it stands would leave to the next, on some dice. All of them must be rolled.
func (s *Story) Aftermath(faces ...gamecore.Face) gamecore.Aftermath {
	s.T.Helper()
	s.Rolls(faces...)
	after := s.Game.Rules().(gamecore.Campaign).Aftermath(s.Game, s)
	s.Rolls()
	return after
}

// FateOf returns the fate of the member with a name, and fails unless it is in a condition and its notes have some words.
func (s *Story) FateOf(after gamecore.Aftermath, name string, want gamecore.Condition, words ...string) gamecore.Fate {
	s.T.Helper()
	i := slices.IndexFunc(after.Fates, func(f gamecore.Fate) bool { return f.Name == name })
	if i < 0 {
		s.T.Fatalf("%s has no fate", name)
	}
	fate := after.Fates[i]
	notes := strings.Join(fate.Notes, " ")
	if fate.Condition != want || slices.ContainsFunc(words, func(w string) bool { return !strings.Contains(notes, w) }) {
		s.T.Errorf("%s is %s, with the notes %q; want %s, with %q", name, fate.Condition, notes, want, words)
	}
	return fate
}

// Camp is a cast between episodes.
type Camp struct {
	T     *testing.T
	Rules gamecore.Campaign
	gamecore.Party
}

// LookUp returns the preparation with a label, for a member or for zero the whole cast.
func (c *Camp) LookUp(id gamecore.CastMemberID, label string) (gamecore.Preparation, bool) {
	for _, p := range c.Rules.Preparations(c.Clone(), id) {
		if p.Text == label {
			return p, true
		}
	}
	return gamecore.Preparation{}, false
}

// Does makes a preparation, which must have a cost.
func (c *Camp) Does(id gamecore.CastMemberID, label, cost string) {
	c.T.Helper()
	p, ok := c.LookUp(id, label)
	if !ok || p.WhyNot != "" || p.Cost != cost {
		c.T.Fatalf("%q: offered is %v, the refusal %q and the cost %q; want it for %q", label, ok, p.WhyNot, p.Cost, cost)
	}
	p.Apply(&c.Party)
}

// Cannot fails unless a preparation is refused with some words. With none, it must not be offered.
func (c *Camp) Cannot(id gamecore.CastMemberID, label, because string) {
	c.T.Helper()
	if p, ok := c.LookUp(id, label); ok != (because != "") || !strings.Contains(string(p.WhyNot), because) {
		c.T.Errorf("%q: offered is %v and the refusal %q; want %q", label, ok, p.WhyNot, because)
	}
}
