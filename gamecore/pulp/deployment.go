package pulp

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
	"deadair/maps"
	"deadair/physics"
)

const askPlacement gamecore.QuestionID = "placement"

// layOut opens the doors, sets out the plot points, and stands each league where it might start.
func (g *game) layOut() {
	g.beginPhase(0, "Deployment", firstLeague)
	for i := range g.layout.Pieces {
		if id := physics.PieceID(i + 1); g.open.Has(id) {
			g.step.Emit(gamecore.Event{Kind: gamecore.GateChanged, Gate: &gamecore.Gate{Piece: id, Open: true}})
		}
	}
	for i, it := range g.episode.Items {
		g.Plots = append(g.Plots, plot{Major: it.Major})
		g.step.Emit(gamecore.Event{Kind: gamecore.ItemChanged, Item: &gamecore.Item{ID: gamecore.ItemID(i + 1), Name: plotName(it), Style: it.Style, At: it.At}})
	}
	g.showScores()
	for _, side := range g.leagues {
		for _, member := range g.terms(side).Models {
			for range member.Count {
				g.muster(side, member)
			}
		}
	}
	g.Stage = deployStage
}

func plotName(it maps.Item) string {
	if it.Name == "" {
		return "A plot point"
	}
	return it.Name
}

func (s *stagecraft) terms(side gamecore.Side) *maps.Side { return s.episode.Side(allSides[side].ID) }

// home is the middle of a league's own edge: south, north, west and east in turn.
func (g *game) home(side gamecore.Side) physics.Point {
	size, middle := g.layout.Table.Size(), g.centre()
	return [...]physics.Point{{X: middle.X, Y: size.Y}, {X: middle.X}, {Y: middle.Y}, {X: size.X, Y: middle.Y}}[slices.Index(g.leagues, side)]
}

// mayStart reports whether a spot is in a league's zones or, if it has none, near its home.
func (g *game) mayStart(side gamecore.Side) func(physics.Point) bool {
	zones := g.terms(side).Deploy.Zones
	home := physics.Base{At: g.home(side)}
	layout := g.layout
	return func(at physics.Point) bool {
		return len(zones) == 0 && physics.Within(home, rulebook.BaseAt(at), short) ||
			slices.ContainsFunc(zones, func(id maps.ID) bool { return layout.Zone(id).Holds(rulebook.BaseAt(at)) })
	}
}

func (g *game) muster(side gamecore.Side, member maps.Member) {
	anchor := g.home(side)
	if zones := g.terms(side).Deploy.Zones; len(zones) > 0 {
		anchor = g.layout.Zone(zones[0]).Centre()
	}
	anchor = anchor.Toward(g.centre(), min(short-physics.Inch, anchor.Dist(g.centre())))
	scene := g.crowdedScene(physics.Inch / 2)
	at, ok := scene.FreeSpot(rulebook.BaseAt(g.inside(anchor)), g.mayStart(side))
	if !ok { // the zone is full, so as near to it as can be
		at, ok = scene.FreeSpot(rulebook.BaseAt(g.inside(anchor)), nil)
	}
	if ok {
		c, m := build(member)
		m.Side = side
		m.Base.At = at
		m.Facing = g.centre().Sub(g.home(side))
		m.Posture = gamecore.Standing
		g.enter(c, m)
	}
}

// deploy takes one placement of the league whose turn it is.
func (g *game) deploy() {
	if g.Cue == len(g.leagues) {
		g.scatter()
		g.rollOff()
		for _, side := range g.leagues {
			for range openingHand {
				g.deal(side)
			}
		}
		g.Stage = turnStage
		return
	}
	side := g.leagues[g.Cue]
	g.beginPhase(0, "Deployment", side)
	q := gamecore.Question{ID: askPlacement, Seat: g.seats[side], TakesOrders: true, Prompt: "Arrange your league, or leave it as it stands."}
	q.Options = []gamecore.Option{rulebook.Option(gamecore.Done, "", "Ready", "set-up")}
	if members := g.which(func(u unit) bool { return u.side() == side }); len(members) > 0 {
		q.Model = members[0].id
	}
	if a := g.step.Ask(&q); a.Verb == gamecore.Done {
		g.Cue++
	} else {
		g.step.Emit(gamecore.Event{Kind: gamecore.Placed, Model: a.Model, At: a.At, Facing: g.Table.Model(a.Model).Facing})
	}
}

// startsOn tells the spots where a model may be set up.
func (u unit) startsOn() func(physics.Point) bool {
	scene := u.waryScene()
	mayStart := u.g.mayStart(u.side())
	inside := u.g.inside
	return func(at physics.Point) bool {
		return at == inside(at) && mayStart(at) && scene.Fits(rulebook.BaseAt(at))
	}
}
