package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/tactics"
	"deadair/physics"
)

// worthBlasting reports whether a crowd is closing on a model that has room to run, and an action to spare from its errand.
func (m mind) worthBlasting(u unit) bool {
	const crowd = 4
	if m.indoors(u) || m.threats(u.Base) < crowd || m.hasFarToGo(u) && m.shared.Errand(u.ID).Role != tactics.Hunter {
		return false
	}
	return m.count(survivors, func(v unit) bool { return v.beside(u) && m.actionsLeft(v) == 0 }) == 0
}

// layCharge sets a High Explosive on the shortest fuse, with an action left to get clear.
func (m mind) layCharge(u unit) (gamecore.Answer, bool) {
	if _, armed := u.explosive(); !armed || m.actionsLeft(u) < fullActions || !m.worthBlasting(u) {
		return gamecore.Answer{}, false
	}
	return m.firstLegal(gamecore.Answer{Verb: placeExplosive, Variant: "1", Model: u.ID})
}

// underFuse reports whether a charge that has been set would catch a base.
func (g *game) underFuse(b physics.Base) bool {
	return slices.ContainsFunc(g.Fuses, func(f fuse) bool {
		return physics.Within(template(g.Board.Item(f.Item).Base(), f.Weapon.BlastRadius()), b, 0)
	})
}
