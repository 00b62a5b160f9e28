package scenario

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// Lead is something that can be done now toward a condition, and where.
type Lead struct {
	Deed Deed
	gamecore.Mark
	Level physics.Storeys
}

// Deed is what a [Lead] asks for.
type Deed uint8

// The deeds.
const (
	GoThere Deed = iota
	PickUp
	Work
	Rummage
	Attack
	Leave
)

// tracker works back from conditions to the deeds that they wait for.
type tracker struct {
	*Scenario
	side  gamecore.Side
	leads []Lead
	// followed has the triggers that have been worked back through.
	followed map[int]bool
}

func (k *tracker) add(deed Deed, b physics.Base, label string) { k.addZone(deed, b, label, "") }

func (k *tracker) addZone(deed Deed, b physics.Base, label string, zone maps.ID) {
	lead := Lead{deed, gamecore.Mark{At: b.At, Label: label, Zone: zone}, b.Level}
	if !slices.Contains(k.leads, lead) {
		k.leads = append(k.leads, lead)
	}
}

func (k *tracker) followAll(list tests) {
	for i := range list {
		if !k.holds(&list[i]) {
			k.follow(&list[i])
		}
	}
}

func (k *tracker) follow(t *test) {
	switch t.Kind {
	case maps.IfIn:
		k.wake(t.who)
		k.addZone(GoThere, physics.Base{At: t.zone.Centre()}, t.Zone.InWords(), t.Zone)
	case maps.IfNear, maps.IfSees:
		k.single(GoThere, t.other)
	case maps.IfLost, maps.IfWounded:
		k.single(Attack, t.who)
	case maps.IfEscaped:
		k.wake(t.who)
	case maps.IfHolds:
		k.fetch(k.item(t))
	case maps.IfItemIn:
		if !k.fetch(k.item(t)) {
			k.addZone(GoThere, physics.Base{At: t.zone.Centre()}, t.Zone.InWords(), t.Zone)
		}
	case maps.IfUsed:
		if sw := k.item(t); !k.fetchAll(k.needsOf(sw)) {
			k.add(Work, sw.Base(), sw.Name)
		}
	case maps.IfSearched:
		k.rummage(t.Thing)
	case maps.IfBroken:
		k.causes(maps.DoClear, t.Thing)
	case maps.IfFired:
		k.trigger(t.index)
	case maps.IfCounter:
		k.causes(maps.DoAdd, t.Thing)
	case maps.IfAny, maps.IfAll:
		k.followAll(t.parts)
	}
}

// single marks a group that has an id, or else its one model on the table.
func (k *tracker) single(deed Deed, g group) {
	var found []*gamecore.Model
	for m := range k.members(g) {
		if m.TakesRoom() && g.by != bySide {
			found = append(found, m)
		}
	}
	if g.by == byID || len(found) == 1 {
		for _, m := range found {
			k.add(deed, m.Base, m.Name)
		}
	}
}

// wake works back from those of a group who have yet to join.
func (k *tracker) wake(g group) {
	for m := range k.members(g) {
		if m.Posture == gamecore.Bystander {
			k.causes(maps.DoJoin, maps.ID(g.name))
		}
	}
}

// fetch marks an item that nobody has, or where to look for it. It reports whether that is so.
func (k *tracker) fetch(it *gamecore.Item) bool {
	switch {
	case it.Loose():
		k.add(PickUp, it.Base(), it.Name)
	case it.Hidden:
		for _, place := range k.hidingPlaces(it) {
			k.rummage(place)
		}
	case it.Carrier != 0 && k.game.Board.Model(it.Carrier).Posture == gamecore.Bystander:
		k.add(GoThere, k.game.Board.Model(it.Carrier).Base, it.Name)
	case it.Carrier != 0 && k.game.OfTheHorde(k.game.Board.Model(it.Carrier)):
		k.add(Attack, k.game.Board.Model(it.Carrier).Base, it.Name)
	default:
		return false
	}
	return true
}

// fetchAll reports whether every item that has yet to be delivered must first be fetched, and there is one.
func (k *tracker) fetchAll(needs []maps.ID) (empty bool) {
	carried := false
	for _, id := range needs {
		if it := k.Item(id); it != nil && !it.Gone {
			carried = !k.fetch(it) || carried
		}
	}
	return !carried && k.Wanted(needs) != nil
}

func (k *tracker) rummage(id maps.ID) {
	search := &k.game.Episode.Searches[slices.IndexFunc(k.game.Episode.Searches, func(s maps.Search) bool { return s.ID == id })]
	zone := search.In
	if k.game.FirstLayout.Find(search.In) != 0 {
		zone = ""
	}
	k.addZone(Rummage, physics.Base{At: k.SearchSpot(search)}, cmp.Or(search.Name, id.InWords()), zone)
}

// causes works back through the triggers that have some action.
func (k *tracker) causes(kind maps.ActionKind, thing maps.ID) {
	for i := range k.story.triggers {
		if slices.ContainsFunc(k.game.Episode.Triggers[i].Do, func(a maps.Action) bool { return a.Kind == kind && a.Thing == thing && a.Number >= 0 }) {
			k.trigger(i)
		}
	}
}

func (k *tracker) trigger(i int) {
	if !k.followed[i] && (k.Plot.Triggers[i].Times == 0 || k.game.Episode.Triggers[i].Repeat) {
		k.followed[i] = true
		k.followAll(k.story.triggers[i])
	}
}

// exit marks what an exit waits for, or else the exit.
func (k *tracker) exit(i int) {
	exit := &k.game.Episode.Exits[i]
	if exit.Side == k.game.Sides[k.side].ID {
		k.followAll(k.story.exits[i])
	}
	if !k.fetchAll(exit.Needs) && (exit.Across == 0 || k.Gateway != physics.Point{}) {
		k.addZone(Leave, physics.Base{At: k.ExitSpot(exit), Level: exit.Level}, exit.Name, exit.Zone)
	}
}

// Leads lists what a side can do now toward the objectives that it knows of, and then toward the exits.
func (s *Scenario) Leads(side gamecore.Side) []Lead {
	k := tracker{Scenario: s, side: side, followed: map[int]bool{}}
	for i, when := range s.story.objectives {
		if o := &s.game.Episode.Objectives[i]; o.Side == s.game.Sides[side].ID && o.Points >= 0 && !s.isSecret(i) && s.Plot.Objectives[i].Times == 0 {
			k.followAll(when)
		}
	}
	for i := range s.game.Episode.Exits {
		k.exit(i)
	}
	return k.leads
}
