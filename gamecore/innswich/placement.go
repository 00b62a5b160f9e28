package innswich

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
	"deadair/maps"
	"deadair/physics"
)

const askPlacement gamecore.QuestionID = "placement"

// entrance is where a model comes on to the table. Saves hold the numbers.
type entrance uint8

const (
	// squareEntrance is the middle of the village, and zoneEntrance the episode's own zones.
	squareEntrance entrance = iota + 1
	zoneEntrance
	// edgeEntrance and cornerEntrance are each the first of four, clockwise from the north and the north-west.
	edgeEntrance
	fountainEntrance = edgeEntrance + entrance(edges)
	cornerEntrance   = fountainEntrance + 1
)

const (
	// square is how near to the centre the soldiers start, and corner how near to theirs the zombies do.
	square, corner = 4 * physics.Inch, 6 * physics.Inch
	perCorner      = 4
	// leniency is how far off an edge or the fountain a spot may be given, to be set against it.
	leniency = 3 * physics.Inch / 2
)

// crowd is the table with every model on it but one.
func (g *game) crowd(but gamecore.ModelID) *physics.Scene {
	s := g.terrain
	for _, m := range g.Table.Models {
		if m.InPlay() && m.ID != but {
			s.Bodies = append(s.Bodies, physics.Body{Base: m.Base})
		}
	}
	return &s
}

func (g *game) add(side gamecore.Side, member maps.Member, at, facing physics.Point) unit {
	k, m := g.book().build(member)
	m.ID = gamecore.ModelID(len(g.Records) + 1)
	m.Side = side
	m.Posture = gamecore.Standing
	m.Base.At = at
	m.Facing = facing
	g.Records = append(g.Records, record{Kit: k})
	g.step.Emit(gamecore.Event{Kind: gamecore.Entered, Model: m.ID, Entry: &m})
	return g.unit(m.ID)
}

func (v *village) zones(side gamecore.Side) []maps.ID {
	return v.episode.Side(v.sides[side].ID).Deploy.Zones
}

func (v *village) cornerOf(in entrance) physics.Point {
	size := v.layout.Table.Size()
	return [...]physics.Point{{}, {X: size.X}, size, {Y: size.Y}}[in-cornerEntrance]
}

// site sets a spot against the edge or the fountain that an entrance has, and reports whether it is one of the entrance's.
func (v *village) site(side gamecore.Side, in entrance, at physics.Point) (physics.Point, bool) {
	switch {
	case in == squareEntrance:
		return at, physics.Within(physics.Base{At: v.centre}, rulebook.BaseAt(at), square)
	case in == zoneEntrance:
		return at, rulebook.InZones(v.layout, v.zones(side), at)
	case in >= cornerEntrance:
		spot := rulebook.NearestEdge(v.layout.Table, at)
		return spot, spot.Dist(at) <= leniency && spot.Dist(v.cornerOf(in)) <= corner
	case in < fountainEntrance:
		along, _ := v.measure(edge(in-edgeEntrance), at)
		spot := v.touching(edge(in-edgeEntrance), along)
		return spot, spot.Dist(at) <= leniency
	}
	rim := v.centre
	if v.fountain != 0 {
		rim = v.layout.Table.Nearest(at, v.fountain)
	}
	spot := rim.Toward(at, physics.StandardRadius+physics.Contact/2)
	return spot, spot.Dist(at) <= leniency
}

// sites tells where a model may be placed. It gives the spot that it would take.
func (u unit) sites() func(physics.Point) (physics.Point, bool) {
	crowd := u.g.crowd(u.ID)
	return func(at physics.Point) (physics.Point, bool) {
		spot, ok := u.g.site(u.Side, u.Arriving, at)
		return spot, ok && at.Dist(u.g.inside(at)) <= physics.Inch && u.clearAt(spot, zone) && crowd.Fits(rulebook.BaseAt(spot))
	}
}

// doorstep lists an entrance's spots, the best first: for a zombie, those nearest to a soldier.
func (g *game) doorstep(side gamecore.Side, in entrance) (spots []physics.Point) {
	const pitch, bearings = physics.Inch, 16
	size := g.layout.Table.Size()
	switch in {
	case squareEntrance:
		ring := rulebook.Ring(g.centre, square-physics.Inch/2, bearings)
		first := (len(g.Records) + 3) * bearings / soldiers % bearings // one toward each road
		return append(ring[first:], ring[:first]...)
	case zoneEntrance:
		zones := g.zones(side)
		return rulebook.Lattice(g.layout.Table, g.layout.Zone(zones[len(g.Records)%len(zones)]).Centre().Dist)
	case fountainEntrance:
		for _, far := range rulebook.Ring(g.centre, size.X+size.Y, bearings) {
			spot, _ := g.site(side, in, far)
			spots = append(spots, spot)
		}
	default:
		for e := range edges {
			for along := physics.StandardRadius; along < max(size.X, size.Y) && (in >= cornerEntrance || e == edge(in-edgeEntrance)); along += pitch {
				spots = append(spots, g.touching(e, along))
			}
		}
	}
	if in >= cornerEntrance {
		return rulebook.Ranked(spots, g.cornerOf(in).Dist)
	}
	prey := g.which(living, nil)
	return rulebook.Ranked(spots, func(at physics.Point) physics.Length {
		gap := rulebook.Anywhere
		for _, v := range prey {
			gap = min(gap, at.Dist(v.Base.At))
		}
		return gap
	})
}

// bringOn sets a model down at an entrance, where its player may move it. If that is
// full or too near a soldier, it takes the nearest spot that is not, and stays.
func (g *game) bringOn(side gamecore.Side, member maps.Member, in entrance) {
	newcomer := unit{g, rulebook.Figure{Model: &gamecore.Model{Side: side, Risen: member.Profile != deserter}}, &record{Arriving: in}}
	spots := g.doorstep(side, in)
	sites := newcomer.sites()
	i := slices.IndexFunc(spots, func(at physics.Point) bool { _, ok := sites(at); return ok })
	at, ok := sites(spots[max(i, 0)])
	if !ok {
		crowd := g.crowd(0)
		spots = rulebook.Lattice(g.layout.Table, spots[0].Dist)
		i = slices.IndexFunc(spots, func(at physics.Point) bool { return newcomer.clearAt(at, zone) && crowd.Fits(rulebook.BaseAt(at)) })
		if i < 0 {
			return
		}
		at = spots[i]
		in = 0
	}
	facing := g.centre.Sub(at)
	if in == squareEntrance || in == fountainEntrance {
		facing = at.Sub(g.centre)
	}
	g.add(side, member, at, facing).Arriving = in
}

// entranceOf is a side's own zones if it has any, or else the usual one.
func (v *village) entranceOf(side gamecore.Side, usual entrance) entrance {
	if len(v.zones(side)) > 0 {
		return zoneEntrance
	}
	return usual
}

func (g *game) deploySoldiers() {
	for _, side := range g.players(living) {
		for _, member := range g.episode.Side(g.sides[side].ID).Models {
			for range member.Count {
				g.bringOn(side, member, g.entranceOf(side, squareEntrance))
			}
		}
	}
	g.enter(gearStage)
}

// equipParty has one side's soldiers choose their gear, in a gauntlet.
func (g *game) equipParty() {
	if g.plays(gauntlet) {
		g.announce(g.Waiting[0], "Deployment")
		for _, u := range g.of(g.Waiting[0], living) {
			u.chooseGear()
		}
	}
	g.Waiting = g.Waiting[1:]
	if len(g.Waiting) == 0 {
		g.enter(placeStage)
	}
}

func (g *game) deployZombies() {
	for i := range entrance(edges) * perCorner {
		side := g.deal()
		g.bringOn(side, maps.Member{Profile: zombie}, g.entranceOf(side, cornerEntrance+i/perCorner))
	}
	g.Moving = dead
	g.enter(placeStage)
}

// arrange takes one placement from the side that is up.
func (g *game) arrange() {
	side := g.Waiting[0]
	a := gamecore.Answer{Verb: gamecore.Done}
	newcomers := slices.DeleteFunc(g.commanded(), func(u unit) bool { return u.Arriving == 0 })
	if len(newcomers) > 0 {
		q := gamecore.Question{
			ID: askPlacement, Seat: g.seats[side], Model: newcomers[0].ID, TakesOrders: true, Options: []gamecore.Option{rulebook.Option(gamecore.Done, "", "Ready", "set-up")},
			Prompt: "Move any of your models within its shaded ground, then press Ready.",
		}
		if g.Table.Turn > 0 {
			q.Prompt = "More of the dead. Move any of them along its edge, or round the fountain, then press Ready."
			q.Habit = arrivalHabit
			g.announce(side, "Reinforcements")
		} else {
			g.announce(side, "Deployment")
		}
		a = g.step.Ask(&q)
	}
	if a.Verb == gamecore.Place {
		u := g.unit(a.Model)
		at, _ := u.sites()(a.At)
		u.Emit(gamecore.Event{Kind: gamecore.Placed, At: at, Facing: u.Facing})
		return
	}
	for _, u := range newcomers {
		u.Arriving = 0
	}
	g.Waiting = g.Waiting[1:]
	switch {
	case len(g.Waiting) > 0:
	case g.Table.Turn > 0:
		g.enter(stumbleStage)
	case g.Moving == living:
		g.deployZombies()
	default:
		g.Stage = roundStage
	}
}
