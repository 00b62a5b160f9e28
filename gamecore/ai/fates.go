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
}

// addFates counts a game's starting models as it left them.
func (t *Tally) addFates(e *maps.Episode, models []gamecore.Model) {
	for i := range models {
		m := &models[i]
		name := billedAs(e, m)
		at := slices.IndexFunc(t.Fates, func(f Fate) bool { return f.Side == m.Side && f.Profile == m.Profile && f.Name == name })
		if at < 0 {
			at = len(t.Fates)
			t.Fates = append(t.Fates, Fate{Side: m.Side, Name: name, Profile: m.Profile, first: m.ID})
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

// billedAs returns a model's name, less the number that an unnamed one is given.
func billedAs(e *maps.Episode, m *gamecore.Model) string {
	for i := range e.Sides {
		if slices.ContainsFunc(e.Sides[i].Models, func(c maps.Member) bool { return c.Name == m.Name }) ||
			slices.ContainsFunc(e.Sides[i].Posts, func(p maps.Post) bool { return p.Name == m.Name }) {
			return m.Name
		}
	}
	return strings.TrimSuffix(strings.TrimRight(m.Name, "0123456789"), " ")
}
