package mordheim

import (
	"slices"

	"deadair/internal/words"

	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
	"deadair/maps"
	"deadair/physics"
)

const askPlacement gamecore.QuestionID = "placement"

const (
	mostZombies = 100
	// spacing is the gap between the first zombies, and camp the side of the party's square.
	spacing, camp = 2 * physics.Inch, 8 * physics.Inch
)

// inZone reports whether a spot is where a side deploys.
func (g *game) inZone(side gamecore.Side, at physics.Point) bool {
	if zones := g.episode.Side(sideIDs[side]).Deploy.Zones; len(zones) > 0 {
		return rulebook.InZones(g.layout, zones, at)
	}
	size := g.layout.Table.Size()
	if side == undead {
		return at.Y <= size.Y*7/12
	}
	return at.Y >= size.Y-camp && max(at.X-size.X/2, size.X/2-at.X) <= camp/2
}

// sites tells the spots where a model may be placed just now.
func (u unit) sites() func(physics.Point) bool {
	g, scene := u.g, u.g.terrain()
	for _, m := range g.Table.Models {
		if body := (physics.Body{Base: m.Base}); m.InPlay() && m.ID != u.ID {
			if m.Side != u.Side {
				body.Radius += physics.Inch
			} else if u.Side == undead && g.Table.Turn == 0 {
				body.Radius += spacing
			}
			scene.Bodies = append(scene.Bodies, body)
		}
	}
	watchers := g.which(living, unit.present)
	return func(at physics.Point) bool {
		b := rulebook.BaseAt(at)
		switch {
		case at != g.inside(at) || g.Table.Turn == 0 && !g.inZone(u.Side, at) || !scene.Fits(b):
			return false
		case u.Side == living:
			return true
		}
		return !g.sheltered(at) && (g.Table.Turn == 0 || !slices.ContainsFunc(watchers, func(v unit) bool { return v.sight(b) != physics.Hidden }))
	}
}

// bringOn sets members down on the first spots that will do, and queues them to be rearranged.
func (g *game) bringOn(side gamecore.Side, members []maps.Member, spots []physics.Point) {
	g.Stage, g.Queue = placeStage, nil
	all := spots
	for _, member := range members {
		h, m := g.book().build(member)
		m.ID = gamecore.ModelID(len(g.Records) + 1)
		m.Side = side
		m.Posture = gamecore.Standing
		newcomer := unit{g: g, Figure: rulebook.Figure{Model: &m}}
		i := slices.IndexFunc(spots, newcomer.sites())
		if i < 0 && side == living { // the zone is full, so as near to it as can be
			spots = all
			i = slices.IndexFunc(spots, func(at physics.Point) bool { return newcomer.scene(rulebook.Anywhere, 0).Fits(rulebook.BaseAt(at)) })
		}
		if i < 0 {
			return
		}
		m.Base.At = spots[i]
		m.Facing = physics.Bearing(270 - 180*int(side))
		spots = spots[i+1:]
		g.Records = append(g.Records, record{Hero: h})
		g.Queue = append(g.Queue, m.ID)
		g.step.Emit(gamecore.Event{Kind: gamecore.Entered, Model: m.ID, Entry: &m})
	}
}

func (g *game) bringOnParty() {
	g.beginTurnOf(living, 0, "Deployment")
	rulebook.OpenDoors(g.step, g.layout)
	var party []maps.Member
	for _, m := range g.episode.Side(sideIDs[living]).Models {
		party = append(party, slices.Repeat([]maps.Member{m}, m.Count)...)
	}
	size := g.layout.Table.Size()
	middle := physics.Point{X: size.X / 2, Y: size.Y - camp/2}
	if zones := g.episode.Side(sideIDs[living]).Deploy.Zones; len(zones) > 0 {
		middle = g.layout.Zone(zones[0]).Centre()
	}
	g.bringOn(living, party, rulebook.Lattice(g.layout.Table, middle.Dist))
	for _, u := range g.which(living, func(u unit) bool { return u.Profile == warlock }) {
		u.learnSpells()
	}
}

// raise brings on some zombies and a D6 more, as near to the living as they may be.
func (g *game) raise(least int) {
	face := g.step.Roll(gamecore.D6)
	n := min(least+int(face), mostZombies-len(g.which(undead, unit.present)))
	g.step.Emit(gamecore.Event{Kind: gamecore.Rolled, Side: undead, Roll: &gamecore.Roll{
		Term: gamecore.Term{Rule: "restless-dead", Text: "The restless dead"}, Die: gamecore.D6, Faces: []gamecore.Face{face}, Outcome: words.Count(n, "zombie"),
	}})
	g.bringOn(undead, slices.Repeat([]maps.Member{{Profile: zombieProfile}}, n), rulebook.Lattice(g.layout.Table, func(at physics.Point) physics.Length { return g.gapToLiving(rulebook.BaseAt(at)) }))
}

// arrange takes one placement.
func (g *game) arrange() {
	side := g.Table.Acting
	a := gamecore.Answer{Verb: gamecore.Done}
	if len(g.Queue) > 0 {
		q := gamecore.Question{ID: askPlacement, Seat: g.seats[side], Model: g.Queue[0], TakesOrders: true, Options: []gamecore.Option{rulebook.Option(gamecore.Done, "", "Ready", "set-up")}}
		q.Prompt = "Move any of your models within the shaded ground, then press Ready."
		if g.Table.Turn > 0 {
			q.Prompt = "More of the dead. Move any of them to where the living cannot see, then press Ready."
			q.Habit = arrivalHabit
		}
		a = g.step.Ask(&q)
	}
	switch {
	case a.Verb == gamecore.Place:
		g.unit(a.Model).Emit(gamecore.Event{Kind: gamecore.Placed, At: a.At, Facing: g.Table.Model(a.Model).Facing})
	case g.Table.Turn > 0:
		g.callZombies()
	case side == living:
		g.beginTurnOf(undead, 0, "Deployment")
		g.raise(2 * len(g.Records))
	default:
		g.Stage = duskStage
	}
}
