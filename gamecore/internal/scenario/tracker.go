package scenario

import (
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// tracker works back from conditions to the deeds that they wait for.
type tracker struct {
	*Scenario
	side gamecore.Side
	// exit is the one that is being worked back from, if any.
	exit  *maps.Exit
	leads []Lead
	// followed has the triggers that have been worked back through.
	followed map[int]bool
}

func (k *tracker) isOurs(exit maps.Exit) bool { return exit.Side == k.game.Sides[k.side].ID }

func (k *tracker) add(l Lead, where physics.Base, label string) {
	l.At = where.At
	l.Label = label
	if l.zone != nil {
		l.Zone = l.zone.ID
	}
	l.Level = where.Level
	l.Exit = k.exit
	if !slices.Contains(k.leads, l) {
		k.leads = append(k.leads, l)
	}
}

func (k *tracker) followObjectives() {
	for i, when := range k.story.objectives {
		if o := &k.game.Episode.Objectives[i]; o.Side == k.game.Sides[k.side].ID && o.Points >= 0 && k.isOpenObjective(i) && !k.isForlorn(i) {
			k.followAll(when)
		}
	}
}

func (k *tracker) followTrigger(i int) {
	if k.followed[i] || k.Plot.Triggers[i].Times > 0 && !k.game.Episode.Triggers[i].Repeat {
		return
	}
	if k.followed == nil {
		k.followed = map[int]bool{}
	}
	k.followed[i] = true
	k.followAll(k.story.triggers[i])
}

// followCauses works back through the triggers that have some action.
func (k *tracker) followCauses(kind maps.ActionKind, thing maps.ID) {
	for _, i := range k.story.causes[cause{kind, thing}] {
		k.followTrigger(i)
	}
}

// followExit marks the exit itself only once there is something to take there.
func (k *tracker) followExit(i int) {
	k.exit = &k.game.Episode.Exits[i]
	clear(k.followed)
	if k.exit.Across > 0 && k.Gateway == (physics.Point{}) {
		return
	}
	if k.isOurs(*k.exit) {
		k.followAll(k.story.exits[i])
	}
	there := Lead{Deed: Leave}
	if k.exit.Across == 0 {
		there.zone = k.game.Layout.Zone(k.exit.Zone)
	}
	where := physics.Base{At: k.ExitSpot(k.exit), Level: k.exit.Level}
	label := k.exit.Name
	if k.fetchAll(k.exit.Needs, there, where, label) {
		label = ""
	}
	k.add(there, where, label)
}

// followBounties leads to the nearest enemy that is worth points.
func (k *tracker) followBounties() {
	for i := range k.game.Episode.Scores {
		score := &k.game.Episode.Scores[i]
		if score.For != maps.Eliminated || score.Points <= 0 || k.game.SideOf(score.Side) != k.side {
			continue
		}
		if m, _ := k.nearest(func(m *gamecore.Model) bool { return m.InPlay() && k.enemyOf(k.side, m) && k.Counts(score, m.ID) }); m != nil {
			k.add(Lead{Deed: Attack, Model: m.ID}, m.Base, "")
		}
	}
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

// followAll takes in a condition on where models stand even while it holds, as it must go on holding.
func (k *tracker) followAll(list tests) {
	for i := range list {
		if t := &list[i]; t.Kind == maps.IfIn || t.Kind == maps.IfNear || t.Kind == maps.IfAll || !k.holds(t) {
			k.follow(t)
		}
	}
}

func (k *tracker) follow(t *test) {
	switch t.Kind {
	case maps.IfIn:
		k.wake(t.who)
		if k.hasOurs(t.who) {
			k.add(Lead{Deed: GoThere, Heads: t.Number, who: t.who, zone: t.zone}, physics.Base{At: t.zone.Centre()}, t.Zone.InWords())
		}
	case maps.IfNear, maps.IfSees:
		k.meet(t)
	case maps.IfLost, maps.IfWounded:
		if !k.hasOurs(t.who) {
			k.toOneOf(t.who, Lead{Deed: Attack})
		}
	case maps.IfEscaped:
		k.wake(t.who)
	case maps.IfHolds:
		k.wake(t.who)
		k.fetch(k.item(t), t.who)
	case maps.IfItemIn:
		k.fetchAll([]maps.ID{t.Thing}, Lead{zone: t.zone}, physics.Base{At: t.zone.Centre()}, t.Zone.InWords())
	case maps.IfUsed:
		k.work(k.item(t))
	case maps.IfSearched:
		k.rummage(t.Thing, group{})
	case maps.IfBroken:
		k.breakDown(t)
	case maps.IfFired:
		k.followTrigger(t.index)
	case maps.IfCounter:
		k.followCauses(maps.DoAdd, t.Thing)
	case maps.IfAny, maps.IfAll:
		k.followAll(t.parts)
	}
}

// hasOurs reports whether any of a group plays for the side, or is waiting to.
func (k *tracker) hasOurs(g group) bool {
	for m := range k.members(g) {
		if k.playsFor(k.side, m) {
			return true
		}
	}
	return false
}

// meet sends whichever of a test's groups is the side's own, and able to go, to the other.
func (k *tracker) meet(t *test) {
	mover, goal, heads := t.who, t.other, t.Number
	if waiting, _ := k.nearest(func(m *gamecore.Model) bool { return m.Posture == gamecore.Bystander && k.includes(mover, m) }); waiting != nil || !k.hasOurs(mover) {
		mover, goal, heads = goal, mover, 1
	}
	lead := Lead{Deed: GoThere, Heads: heads, who: mover}
	if t.Kind == maps.IfNear {
		lead.Within = t.Within
	}
	if k.hasOurs(mover) {
		k.toOneOf(goal, lead)
	}
}

// toOneOf leads to the nearest of a group. It is marked if it is the only one.
func (k *tracker) toOneOf(g group, l Lead) {
	m, n := k.nearest(func(m *gamecore.Model) bool { return k.includes(g, m) })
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

// wake works back from those of a group who have yet to join.
func (k *tracker) wake(g group) {
	if g.by != byID {
		return
	}
	for m := range k.members(g) {
		if m.Posture == gamecore.Bystander {
			k.followCauses(maps.DoJoin, maps.ID(g.name))
		}
	}
}

func (k *tracker) breakDown(t *test) {
	k.followCauses(maps.DoClear, t.Thing)
	if piece := t.pieces[0]; k.game.Board.Gate(piece) != nil && !k.game.Locked().Has(piece) {
		middle := physics.Around(k.game.Layout.Piece(piece).Points...).Middle()
		k.add(Lead{Deed: Break, Piece: piece, Heads: 1}, physics.Base{At: middle}, k.pieceName(piece))
	}
}

func (k *tracker) work(sw *gamecore.Item) {
	there := Lead{Deed: Work, Item: sw.ID, Heads: 1}
	if k.Wanted(k.needsOf(sw)) == nil {
		k.add(there, sw.Base(), sw.Name)
	} else {
		k.fetchAll(k.needsOf(sw), there, sw.Base(), sw.Name)
	}
}

func (k *tracker) rummage(id maps.ID, who group) {
	search := &k.game.Episode.Searches[slices.IndexFunc(k.game.Episode.Searches, func(s maps.Search) bool { return s.ID == id })]
	l := k.SearchLead(search)
	l.who = who
	k.add(l, l.Base(), l.Label)
}

// fetch leads to an item that none of the living has, or to where it may be. It reports whether that is so.
func (k *tracker) fetch(it *gamecore.Item, who group) bool {
	k.followCauses(maps.DoGive, k.game.Episode.Items[it.ID-1].ID)
	switch {
	case it.Loose():
		k.add(Lead{Deed: PickUp, Item: it.ID, Heads: 1, who: who}, it.Base(), it.Name)
	case it.Hidden:
		for _, place := range k.hidingPlaces(it) {
			k.rummage(place, who)
		}
	case it.Carrier != 0 && k.game.Board.Model(it.Carrier).Posture == gamecore.Bystander:
		k.add(Lead{Deed: GoThere, Model: it.Carrier, Heads: 1}, k.game.Board.Model(it.Carrier).Base, it.Name)
	case it.Carrier != 0 && k.game.OfTheHorde(k.game.Board.Model(it.Carrier)):
		k.add(Lead{Deed: Attack, Model: it.Carrier}, k.game.Board.Model(it.Carrier).Base, it.Name)
	default:
		return false
	}
	return true
}

// fetchAll leads to some items, and their carriers to a place. It reports whether any is wanted and none is on its way.
func (k *tracker) fetchAll(needs []maps.ID, there Lead, where physics.Base, label string) (emptyHanded bool) {
	carried := false
	for _, id := range needs {
		if it := k.Item(id); it != nil && !it.Gone && !k.fetch(it, group{}) {
			carried = true
			k.add(Lead{Deed: Bring, By: it.Carrier, Heads: 1, Item: there.Item, zone: there.zone}, where, label)
		}
	}
	return !carried && k.Wanted(needs) != nil
}
