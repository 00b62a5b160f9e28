package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

// snipe takes a worthwhile shot, aiming first if there is no need to move.
func (m mind) snipe(u unit) (gamecore.Answer, bool) {
	if u.ThisTurn.Fired {
		return gamecore.Answer{}, false
	}
	e, busy := m.errandOf(u)
	busy = busy && !e.arrived
	shot, worth := m.bestShot(u)
	if worth == 0 {
		return gamecore.Answer{}, false
	}
	if u.Has(snapShooter) {
		shot.Verb = snapShot
		return m.firstLegal(shot)
	}
	// A model with somewhere to be, or only one action to get clear with, stops
	// only for a good chance.
	exposed := !m.indoors(u) && m.threats(u.Base) > 0
	if busy && (e.urgent || worth < 5) || exposed && m.actionsLeft(u) == 1 && !u.Tokens.Has(gamecore.Aimed) && worth < 8 {
		return gamecore.Answer{}, false
	}
	if i, _ := u.slotOf(shot.Variant); m.actionsLeft(u) >= fullActions && !exposed && (!busy || shot.Target == e.quarry) {
		if u.Attacks[i].Is(catalogue.NoAim) {
			return m.firstLegal(gamecore.Answer{Verb: heroic, Variant: string(hitRoll), Model: u.ID}, shot)
		}
		return m.firstLegal(gamecore.Answer{Verb: aim, Model: u.ID}, shot)
	}
	return m.firstLegal(shot)
}

// bestShot returns the shot that promises most hits, and their number in sixths.
// A hit on the quarry counts for several.
func (m mind) bestShot(u unit) (best gamecore.Answer, most int) {
	const considered = 4
	var targets []gamecore.ModelID
	for i, at := range u.working() {
		if !at.IsRanged() || u.mayFire(i) != "" || m.digsIn && at.Is(catalogue.Firearm) {
			continue
		}
		if targets == nil {
			targets = m.byDistance(zombies, u.Base)
		}
		tried := 0
		for _, id := range targets {
			target := m.Unit(id)
			if !physics.Within(u.Base, target.Base, at.Reach(u.strength())) {
				break
			}
			tried++
			if tried > considered && !m.isQuarry(target) {
				continue
			}
			if m.mayTarget(u, target, at) != "" {
				continue
			}
			if worth := m.shotWorth(u, target, at); worth > most {
				best = gamecore.Answer{Verb: shoot, Variant: at.Name, Model: u.ID, Target: id}
				most = worth
			}
		}
	}
	return best, most
}

func (m mind) shotWorth(u, target unit, at *catalogue.Attack) int {
	t := m.aimShot(u, target, at, m.sight(u, target)).toHit
	victims := t.dice
	if at.Blast > 0 {
		victims = 0
		for _, id := range m.under(template(target.Base, at.BlastRadius())) {
			if m.Unit(id).Side == u.Side {
				return 0
			}
			victims++
		}
	}
	if m.isQuarry(target) {
		victims += 4
	}
	if target.Hits < target.MaxHits {
		victims++ // finish what a friend has begun
	}
	if at.Is(catalogue.OneUse) && victims < 3 || target.Has(unstableInnards) && len(m.splashed(target)) > 0 {
		return 0
	}
	bonus := t.Bonus()
	if m.actionsLeft(u) >= fullActions && !u.Tokens.Has(gamecore.Aimed) && !at.Is(catalogue.NoAim) {
		bonus++ // it may aim
	}
	return victims * min(max(7-int(t.Need)+bonus, 0), 5)
}

// worthBlasting reports whether a crowd is closing on a model that has room to run.
func (m mind) worthBlasting(u unit) bool {
	const crowd = 4
	return !m.indoors(u) && m.threats(u.Base) >= crowd && m.count(survivors, func(v unit) bool { return v.beside(u) && m.actionsLeft(v) == 0 }) == 0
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
