package scenario

import (
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// tracker works back from conditions to the deeds that would meet them, or prevent them.
type tracker struct {
	*Scenario
	Agenda
	side gamecore.Side
	// stake is the worth of what is being worked back from, and exit is set if that is an exit.
	stake   int
	exit    *maps.Exit
	visited []visit
}

// visit is a trigger or an objective that has been worked back through.
type visit struct {
	noun   maps.Noun
	index  int
	wanted bool
}

func (s *Scenario) track(side gamecore.Side) tracker {
	return tracker{Scenario: s, side: side, stake: Point}
}

func (k *tracker) firstVisit(v visit) bool {
	if slices.Contains(k.visited, v) {
		return false
	}
	k.visited = append(k.visited, v)
	return true
}

func (k *tracker) add(l Lead, where physics.Base, label string) {
	k.Leads = k.appendLead(k.Leads, l, where, label)
}

func (k *tracker) appendLead(leads []Lead, l Lead, where physics.Base, label string) []Lead {
	l.At = where.At
	l.Label = label
	if l.zone != nil {
		l.Zone = l.zone.ID
	}
	l.Level = where.Level
	l.Exit = k.exit
	if slices.Contains(leads, l) {
		return leads
	}
	return append(leads, l)
}

func (k *tracker) followObjective(i int) {
	if k.isOpenObjective(i) && k.firstVisit(visit{maps.AnObjective, i, true}) {
		k.followAll(k.story.objectives[i])
	}
}

func (k *tracker) followTrigger(i int) {
	if k.mayFire(i) && k.firstVisit(visit{maps.ATrigger, i, true}) {
		k.followAll(k.story.triggers[i])
	}
}

// followCauses works back through the triggers that have some action.
func (k *tracker) followCauses(c cause) {
	for _, i := range k.story.causes[c] {
		k.followTrigger(i)
	}
}

// takesUp reports whether some tests could still hold, and notes if they depend on where the dead stand.
func (k *tracker) takesUp(list tests) bool {
	if k.hopeless(list) {
		return false
	}
	k.Restless = k.Restless || list.watchTheDead()
	return true
}

// followAll takes in a condition that could stop holding even while it holds. It leaves that for later while the rest are far off.
func (k *tracker) followAll(list tests) {
	const soon = 3
	if !k.takesUp(list) {
		return
	}
	later := slices.ContainsFunc(list, func(t test) bool { return !t.mustLast() && !k.dueWithin(&t, soon) })
	for i := range list {
		if t := &list[i]; t.mustLast() || !k.holds(t) {
			k.follow(t, later && t.mustLast())
		}
	}
}

// mustLast reports whether a test is on where things stand, or on what has not happened.
func (t *test) mustLast() bool {
	switch t.Kind {
	case maps.IfIn, maps.IfNear, maps.IfSees, maps.IfItemIn, maps.IfNot, maps.IfAll, maps.IfAny:
		return true
	}
	return false
}

func (k *tracker) follow(t *test, later bool) {
	switch t.Kind {
	case maps.IfIn:
		k.summon(t.who, t.Number)
		if k.hasOurs(t.who) {
			k.add(Lead{Deed: GoThere, Heads: t.Number, Later: later, who: t.who, zone: t.zone}, physics.Base{At: t.zone.Centre()}, t.Zone.InWords())
		}
	case maps.IfNear, maps.IfSees:
		k.meet(t, later)
	case maps.IfLost, maps.IfWounded:
		k.hunt(t)
	case maps.IfEscaped:
		k.seeOut(t)
	case maps.IfHolds:
		k.summon(t.who, 1)
		k.fetch(k.item(t), t.who)
	case maps.IfItemIn:
		if k.item(t).Carrier != 0 || !k.holds(t) {
			k.fetchAll([]maps.ID{t.Thing}, Lead{Later: later, zone: t.zone}, physics.Base{At: t.zone.Centre()}, t.Zone.InWords())
		}
	case maps.IfUsed:
		k.work(k.item(t))
	case maps.IfSearched:
		k.rummage(t.Thing, group{})
	case maps.IfBroken:
		k.breakDown(t)
	case maps.IfFired:
		if k.Plot.Triggers[t.index].Times == 0 {
			k.followTrigger(t.index)
		}
	case maps.IfWon:
		k.followObjective(t.index)
	case maps.IfCounter:
		k.followCauses(cause{maps.DoAdd, t.Thing, false})
		k.preventCauses(cause{maps.DoAdd, t.Thing, true})
	case maps.IfNot:
		k.prevent(t.parts)
	case maps.IfAll:
		k.followAll(t.parts)
	case maps.IfAny:
		k.followAny(t.parts)
	}
}

// followAny keeps to a test that holds, and else follows each.
func (k *tracker) followAny(list tests) {
	met := slices.IndexFunc(list, func(t test) bool { return k.holds(&t) })
	for i := range list {
		if met < 0 || i == met {
			k.followAll(list[i : i+1])
		}
	}
}
