package pulp

import (
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// attitude is that of a stranger whom no player controls.
type attitude string

const (
	hostile attitude = "hostile"
	neutral attitude = "neutral"
)

// strangers has the profile for each value of a card.
var strangers = [...]maps.ProfileID{1: "student", 2: "hunter", 3: "mechanic"}

func (u unit) stranger() bool { return u.record().Attitude != "" }

func (u unit) meetStranger() {
	g := u.g
	mood := hostile
	g.note(u, "strangers", "{model} finds someone alive.")
	if u.challenge("strangers", "first words").passed {
		mood = neutral
		if u.challenge("strangers", "their trust").passed && !u.stranger() {
			mood = ""
		}
	}
	c, m := g.book().build(maps.Member{Profile: strangers[g.draw().value()]})
	at, ok := g.crowdedScene(berth).FreeSpot(u.base(), nil)
	if !ok {
		return
	}
	m.Name = g.ProperName(&m, m.Name)
	m.Base.At = at
	m.Facing = u.base().At.Sub(at)
	m.Posture = gamecore.Standing
	text := "{model} joins the league, and acts from next turn."
	switch mood {
	case hostile:
		m.Side = zombies
		m.Living = true
		text = "{model} is hostile, and wants what you have."
	case neutral:
		m.Side = zombies
		m.Living = true
		text = "{model} only wants to get away."
	default:
		m.Side = u.side()
	}
	g.note(g.Unit(g.Enter(m, record{Character: c, Attitude: mood})), "strangers", text)
}

// fendForItself is a stranger's activation.
func (u unit) fendForItself() {
	u.activate()
	// A shot and a move are the most that it can do.
	for range 2 {
		if a, ok := u.firstLegal(u.impulses()...); ok && !u.spent() {
			activations().Orders.Find(a).Do(u, a)
		}
	}
	if at := u.base().At; u.record().Attitude == neutral && u.standing() && !u.engaged() && at.Dist(u.g.NearestEdge(at)) <= physics.Contact {
		u.pose(gamecore.Escaped, "strangers", "{model} leaves.")
	}
	u.retire()
}

// impulses lists what a stranger would do, in order.
func (u unit) impulses() (wishes []gamecore.Answer) {
	if foes := u.nearestFirst(u.foes()); len(foes) > 0 {
		return []gamecore.Answer{u.meleeAt(foes[0], stance{skill: brawl})}
	}
	if v, ok := u.nearestEnemy(far, unit.unengaged); ok {
		wishes = []gamecore.Answer{{Verb: fire, Model: u.id, Target: v.id}}
	}
	if v, ok := u.nearestEnemy(far, unit.standing); ok && u.record().Attitude == hostile {
		wishes = append(wishes, gamecore.Answer{Verb: rush, Model: u.id, Target: v.id})
		if u.throwOf(brawl, "").mean() >= u.throwOf(shoot, "").mean() {
			slices.Reverse(wishes)
		}
		if !u.activation().Shot {
			wishes = append(wishes, u.moveTo(v.base().At))
		}
		return wishes
	}
	if u.record().Attitude == neutral {
		return append(wishes, u.moveTo(u.g.NearestEdge(u.base().At)))
	}
	if plots := u.g.loosePlots(); len(plots) > 0 {
		it := slices.MinFunc(plots, func(a, b gamecore.Item) int { return int(a.At.Dist(u.base().At) - b.At.Dist(u.base().At)) })
		wishes = append(wishes, gamecore.Answer{Verb: searchPlot, Model: u.id, Item: it.ID}, u.moveTo(it.At))
	}
	return wishes
}

func (u unit) firstLegal(wishes ...gamecore.Answer) (gamecore.Answer, bool) {
	if i := slices.IndexFunc(wishes, func(a gamecore.Answer) bool { return activations().Orders.Check(u, a) == "" }); i >= 0 {
		return wishes[i], true
	}
	return gamecore.Answer{}, false
}

func (u unit) moveTo(at physics.Point) gamecore.Answer {
	return gamecore.Answer{Verb: gamecore.Move, Model: u.id, At: at}
}

func (u unit) meleeAt(v unit, s stance) gamecore.Answer {
	return gamecore.Answer{Verb: melee, Variant: s.String(), Model: u.id, Target: v.id}
}
