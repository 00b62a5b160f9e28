package zombietv

import (
	"iter"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/maps"
)

// Verdict implements [scenario.Host]. Points always decide, with those that special effects add.
func (g *game) Verdict(scenario.Ending) scenario.Verdict {
	v := scenario.Verdict{ByPoints: true, Bonuses: slices.Clone(g.Earned)}
	for _, award := range g.bonuses() {
		v.Bonuses = append(v.Bonuses, award)
	}
	// The episode's own victory is to come through with somebody.
	v.Level = "Somebody came through"
	if !g.anyone(survivors, func(u unit) bool { return !g.Lost(u.ID) }) {
		v.Winner = zombies
		v.Level = "Nobody came through"
	}
	return v
}

// bonuses yields the points that effects would give or take if the episode ended now.
func (g *game) bonuses() iter.Seq2[maps.EffectID, gamecore.Award] {
	return func(yield func(maps.EffectID, gamecore.Award) bool) {
		for i := range g.book().abilities {
			for u := range g.everyone(survivors) {
				if ab := &g.book().abilities[i]; ab.credits != nil && u.Has(ab.id) {
					if award := ab.credits(g, u); award.Points != 0 && !yield(ab.id, award) {
						return
					}
				}
			}
		}
	}
}

// Lost implements [scenario.Host]. A zombie that lies as Living Dead is not finished.
func (g *game) Lost(id gamecore.ModelID) bool {
	m := g.Board.Model(id)
	return m.Posture == gamecore.Removed || m.Posture == gamecore.Body && m.Side == survivors
}

// IsA implements [scenario.Host].
func (g *game) IsA(id gamecore.ModelID, kind string) bool {
	u := g.Unit(id)
	return kind == string(u.Rank) || kind == string(u.Archetype)
}
