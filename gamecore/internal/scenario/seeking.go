package scenario

import (
	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// These lead to models.

func (k *tracker) isFoe(m *gamecore.Model) bool { return m.InPlay() && k.enemyOf(k.side, m) }

// hasOurs reports whether any of a group plays for the side, or is waiting to.
func (k *tracker) hasOurs(g group) bool {
	for m := range k.members(g) {
		if k.playsFor(k.side, m) {
			return true
		}
	}
	return false
}

// nearest returns the model on the table that matches and is closest to the first of the side's, and how many match.
func (k *tracker) nearest(match func(*gamecore.Model) bool) (found *gamecore.Model, n int) {
	var from physics.Point
	for m := range k.game.InPlay(k.side) {
		from = m.Base.At
		break
	}
	for i := range k.game.Board.Models {
		if m := &k.game.Board.Models[i]; m.TakesRoom() && match(m) {
			n++
			if found == nil || from.Dist(m.Base.At) < from.Dist(found.Base.At) {
				found = m
			}
		}
	}
	return found, n
}

// toOneOf leads to the nearest of a group. It is marked if it is the only one.
func (k *tracker) toOneOf(g group, l Lead) {
	m, n := k.nearest(func(m *gamecore.Model) bool { return k.includes(g, m) && (l.Deed != Attack || m.InPlay()) })
	if m == nil {
		return
	}
	l.Model = m.ID
	if n == 1 && g.by != bySide {
		k.add(l, m.Base, m.Name)
	} else {
		k.add(l, m.Base, "")
	}
}

// meet sends whichever of a test's groups is the side's own, and able to go, to the other.
func (k *tracker) meet(t *test, later bool) {
	mover, goal, heads := t.who, t.other, t.Number
	if waiting, _ := k.nearest(func(m *gamecore.Model) bool { return m.Posture == gamecore.Bystander && k.includes(mover, m) }); waiting != nil || !k.hasOurs(mover) {
		mover, goal, heads = goal, mover, 1
	}
	if k.hasOurs(mover) {
		k.toOneOf(goal, Lead{Deed: GoThere, Heads: heads, Within: t.Within, Later: later, who: mover, sight: t.Kind == maps.IfSees})
	}
}

// hunt leads to an enemy who must be hurt, to what would bring it on, and to what would do the deed.
func (k *tracker) hunt(t *test) {
	if k.hasOurs(t.who) {
		return
	}
	k.summon(t.who, t.Number)
	k.toOneOf(t.who, Lead{Deed: Attack})
	if t.Kind == maps.IfLost {
		k.followCauses(cause{maps.DoRemove, maps.ID(t.who.name), false})
		k.followCauses(cause{maps.DoRaise, maps.ID(t.who.name), false})
	}
	for _, s := range k.story.strikes {
		if m, _ := k.nearest(func(m *gamecore.Model) bool { return k.includes(t.who, m) && physics.Within(s.blast, m.Base, 0) }); m != nil && s.spring == nil {
			k.followTrigger(s.trigger)
		}
	}
}

// seeOut makes wards of the side's own whom a test singles out to escape.
func (k *tracker) seeOut(t *test) {
	k.summon(t.who, t.Number)
	for m := range k.members(t.who) {
		if t.who.by == byID && m.InPlay() && k.playsFor(k.side, m) {
			k.Wards = append(k.Wards, m.ID)
		}
	}
	k.protect(t.who)
}

// summon works back to what would wake more of a group, or bring them on, if too few have come.
func (k *tracker) summon(g group, heads int) {
	for m := range k.members(g) {
		if m.Posture != gamecore.Bystander && (g.by != bySide || !k.lost(m)) {
			heads--
		}
	}
	if heads <= 0 {
		return
	}
	k.followCauses(cause{maps.DoSpawn, maps.ID(g.name), false})
	k.followCauses(cause{maps.DoJoin, maps.ID(g.name), false})
	for _, post := range k.waitingFor(g) {
		k.followCauses(cause{maps.DoJoin, post, false})
	}
}
