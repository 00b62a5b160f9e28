package ai

import (
	"cmp"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/maps"
)

// Fate is how one starting model fared, or all the unnamed ones of a profile.
type Fate struct {
	Side    gamecore.Side
	Name    string
	Profile maps.ProfileID
	// Started and Survived count models over all the games. A survivor ends the
	// game in play or still waiting to join, or has left by an exit.
	Started, Survived int

	first gamecore.ModelID
	// given is the name that the episode gives, if any.
	given string
}

// addFates counts a game's starting models as it left them.
func (t *Tally) addFates(g playedGame) {
	models := g.Board().Models[:g.starting]
	for i := range models {
		m := &models[i]
		given := givenName(g.Setup().Episode, m)
		at := slices.IndexFunc(t.Fates, func(f Fate) bool { return f.Side == m.Side && f.Profile == m.Profile && f.given == given })
		if at < 0 {
			at = len(t.Fates)
			t.Fates = append(t.Fates, Fate{Side: m.Side, Name: cmp.Or(given, kindOf(g.Rules(), m)), Profile: m.Profile, first: m.ID, given: given})
		}
		f := &t.Fates[at]
		f.first = min(f.first, m.ID)
		f.Started++
		if m.InPlay() || m.Posture == gamecore.Escaped || m.Posture == gamecore.Bystander {
			f.Survived++
		}
	}
	slices.SortFunc(t.Fates, func(a, b Fate) int {
		return cmp.Or(cmp.Compare(a.Side, b.Side), cmp.Compare(a.first, b.first), cmp.Compare(a.Name, b.Name))
	})
}

// givenName returns a model's name, unless the game made that up.
func givenName(e *maps.Episode, m *gamecore.Model) string {
	for i := range e.Sides {
		if slices.ContainsFunc(e.Sides[i].Models, func(c maps.Member) bool { return c.Name == m.Name }) ||
			slices.ContainsFunc(e.Sides[i].Posts, func(p maps.Post) bool { return p.Name == m.Name }) {
			return m.Name
		}
	}
	return ""
}

// kindOf names the sort of model that an unnamed one is, as in "Cop". The dead are numbered, and the living get proper names.
func kindOf(rules gamecore.Ruleset, m *gamecore.Model) string {
	roles := rules.Casting().Roles(m.Side)
	i := slices.IndexFunc(roles, func(r gamecore.Role) bool { return r.Profile == m.Profile })
	if i < 0 || rules.Sides()[m.Side].Dead(m) {
		return strings.TrimRight(m.Name, " 0123456789")
	}
	return strings.TrimPrefix(roles[i].Name, "The ")
}
