package zombietv

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

const askPlacement gamecore.QuestionID = "placement"

// arrival is a model that is being set on the table, and where it may go.
type arrival struct {
	Model gamecore.ModelID `json:"model"`
	// It must be in one of Zones, if there are any, or for an Infiltrator in one of Behind.
	Zones  []maps.ID `json:"zones,omitempty"`
	Behind []maps.ID `json:"behind,omitempty"`
	// Choice lists the zones that its whole group may move to, in place of Zones.
	Choice []maps.ID `json:"choice,omitempty"`
	// It must be wholly or partly in one of Boxes, if there are any.
	Boxes []physics.Box `json:"boxes,omitempty"`
	// Its gap to Anchor must be at least Beyond, and at most Within unless that is zero.
	Anchor physics.Base   `json:"anchor,omitzero"`
	Beyond physics.Length `json:"beyond,omitempty"`
	Within physics.Length `json:"within,omitempty"`
	// Follows is the model that Anchor is the base of, if that is also being placed.
	Follows gamecore.ModelID `json:"follows,omitempty"`
	// Relocates is set for a model that was already on the table, on Anchor.
	Relocates bool `json:"relocates,omitempty"`
	// Fixed leaves the player no say.
	Fixed bool `json:"fixed,omitempty"`
	// Apart and Together bound its gaps to friends, and Clear that to enemies.
	Apart    physics.Length `json:"apart,omitempty"`
	Together physics.Length `json:"together,omitempty"`
	Clear    physics.Length `json:"clear,omitempty"`
}

// widest returns the arrival with every zone that its group could choose.
func (a arrival) widest() arrival {
	if len(a.Choice) > 0 {
		a.Zones = a.Choice
	}
	return a
}

// arrive sets models down in suggested spots. Their player can then rearrange them.
func (g *game) arrive(arrivals []arrival) {
	var survey siteSurvey
	for _, a := range arrivals {
		u := g.unit(a.Model)
		spot, ok := survey.suggest(g, u, &a)
		if !ok && u.Side == survivors || !ok && g.Stage == deploymentStage {
			// A cast that is too big for its ground spills over, rather than being lost.
			spot, ok = g.scene(u, 0).FreeSpot(u.baseAt(g.heartOf(u, &a)), func(p physics.Point) bool { return !g.sealedIn(p) })
		}
		if !ok {
			g.pose(u, gamecore.Removed, "deployment", "There is no room for {model}.")
			continue
		}
		g.setDown(u, spot)
		if a.Fixed {
			g.alarmOnArrival(u)
		} else {
			g.Arrivals = append(g.Arrivals, a)
		}
	}
}

// heartOf is the spot that an arrival belongs nearest to.
func (g *game) heartOf(u unit, a *arrival) physics.Point {
	for friend := range g.inPlay(u.Side) {
		if a.Together > 0 {
			return friend.Base.At
		}
	}
	if len(a.Zones) > 0 {
		return g.layout.Zone(a.Zones[0]).Centre()
	}
	lo, hi := g.arrivalBounds(a)
	return lo.Toward(hi, lo.Dist(hi)/2)
}

func (g *game) setDown(u unit, at physics.Point) {
	g.emit(gamecore.Event{Kind: gamecore.Placed, Model: u.ID, At: at, Facing: g.outlook(u, at)})
}

// outlook is the way that a model faces when it is set down.
func (g *game) outlook(u unit, at physics.Point) physics.Point {
	if to, _ := nearestPoint(g.attractions(u.Side), at); to != at {
		return to.Sub(at)
	}
	return u.Facing
}

// arrange is one step of a player's rearranging.
func (g *game) arrange() {
	first := g.unit(g.Arrivals[0].Model)
	news := "Your models are in place."
	switch {
	case g.Stage != deploymentStage:
		news = "Here is where they arrive."
	case len(g.Arrivals[0].Choice) > 1:
		news += " Put one in another shaded area, and the rest follow."
	}
	a := g.ask(first.Side, gamecore.Question{
		ID: askPlacement, Model: first.ID, TakesOrders: true,
		Prompt:  news + " Move any of them within the shaded ground, then press Ready.",
		Options: []gamecore.Option{option(gamecore.Done, "Ready")},
	})
	if a.Verb == gamecore.Done {
		g.settleArrivals()
		return
	}
	ghost := g.placementGhost(a)
	g.emit(gamecore.Event{Kind: gamecore.Placed, Model: a.Model, At: a.At, Facing: ghost.Facing})
	g.regroup(g.unit(a.Model))
}

// settleArrivals does what follows once the arrivals' places are final.
func (g *game) settleArrivals() {
	arrivals := g.Arrivals
	g.Arrivals = nil
	for _, a := range arrivals {
		u := g.unit(a.Model)
		if a.Relocates && u.Base.At != a.Anchor.At {
			u.ThisTurn.Displaced = true
		}
		g.deliver(u)
	}
	for _, a := range arrivals {
		g.alarmOnArrival(g.unit(a.Model))
	}
}

// regroup sets down afresh the models whose ground has changed with the placing
// of one: those who must be near it, or in the same zone.
func (g *game) regroup(placed unit) {
	terms := *g.arrivalOf(placed.ID)
	if g.infiltrating(placed.Base, &terms) {
		return
	}
	rezoned := len(terms.Choice) > 0 && !g.inZone(placed.Base, &terms)
	scattered := g.mayStand(placed, placed.Base.At, &terms, g.scene(placed, 0)) != ""
	var kept, again []arrival
	for _, a := range g.Arrivals {
		u := g.unit(a.Model)
		stays := u.is(placed) || g.infiltrating(u.Base, &a)
		if rezoned {
			a.Zones = []maps.ID{g.zoneHolding(placed.Base, terms.Choice)}
		}
		if a.Follows == placed.ID {
			a.Anchor = placed.Base
		}
		if stays || !scattered && g.inZone(u.Base, &a) {
			kept = append(kept, a)
			continue
		}
		again = append(again, a)
		g.pose(u, gamecore.Waiting, "", "")
	}
	g.Arrivals = kept
	g.arrive(again)
}

// zoneHolding returns the first of some zones that holds a base, or nothing.
func (g *game) zoneHolding(b physics.Base, zones []maps.ID) maps.ID {
	for _, id := range zones {
		if g.layout.Zone(id).Holds(b) {
			return id
		}
	}
	return ""
}

func (g *game) placementGhost(a gamecore.Answer) gamecore.Ghost {
	if a.Facing == (physics.Point{}) {
		a.Facing = g.outlook(g.unit(a.Model), a.At)
	}
	return gamecore.Ghost{Model: a.Model, Path: []physics.Point{a.At}, Facing: a.Facing}
}

func (g *game) arrivalOf(id gamecore.ModelID) *arrival {
	if i := slices.IndexFunc(g.Arrivals, func(a arrival) bool { return a.Model == id }); i >= 0 {
		return &g.Arrivals[i]
	}
	return nil
}

func (g *game) placements(id gamecore.ModelID) []gamecore.Option {
	if g.arrivalOf(id) == nil {
		return nil
	}
	return []gamecore.Option{{
		Answer: gamecore.Answer{Verb: gamecore.Place, Model: id}, NeedsSpot: true,
		Label: "Place", Help: "Set the model down anywhere in the shaded ground.", Rule: "deployment",
	}}
}

func (g *game) checkPlacement(a gamecore.Answer) gamecore.Refusal {
	terms := g.arrivalOf(a.Model)
	if a.Verb != gamecore.Place || terms == nil || len(a.Models) > 0 {
		return "Place your arriving models one at a time, or press Ready."
	}
	u := g.unit(a.Model)
	return g.mayPlace(u, a.At, *terms, g.scene(u, 0))
}

// mayPlace holds the conditions of a player's own placing. The rest of a group
// that must stay together will follow.
func (g *game) mayPlace(u unit, at physics.Point, a arrival, scene *physics.Scene) gamecore.Refusal {
	if !g.inZone(u.baseAt(at), new(a.widest())) && !g.infiltrating(u.baseAt(at), &a) {
		return "That is outside the shaded ground."
	}
	a.Together = 0
	return g.mayStand(u, at, &a, scene)
}

// infiltrating reports whether a base is with the other side's forces, and not its own.
func (g *game) infiltrating(b physics.Base, a *arrival) bool {
	return len(a.Behind) > 0 && !g.inZone(b, a) && g.zoneHolding(b, a.Choice) == "" && g.inZone(b, &arrival{Zones: a.Behind})
}

// inZone holds the conditions of an arrival that no model affects.
func (g *game) inZone(b physics.Base, a *arrival) bool {
	inOne := func(id maps.ID) bool { return g.layout.Zone(id).Holds(b) }
	return a.inBounds(b) && (len(a.Zones) == 0 || slices.ContainsFunc(a.Zones, inOne)) && !g.sealedIn(b.At)
}

// inBounds holds the quickest of them.
func (a *arrival) inBounds(b physics.Base) bool {
	if a.Within > 0 && !physics.Within(a.Anchor, b, a.Within) || a.Beyond > 0 && physics.Within(a.Anchor, b, a.Beyond-1) {
		return false
	}
	return len(a.Boxes) == 0 || slices.ContainsFunc(a.Boxes, func(x physics.Box) bool { return x.Gap(b) == 0 })
}

func (a *arrival) sameGround(b *arrival) bool {
	return slices.Equal(a.Zones, b.Zones) && slices.Equal(a.Boxes, b.Boxes) && a.Anchor == b.Anchor && a.Beyond == b.Beyond && a.Within == b.Within
}

// sealedIn reports whether a spot is in a building that has no way in.
func (g *game) sealedIn(at physics.Point) bool {
	building := g.layout.Table.In(at, physics.Building)
	return building != 0 && !slices.ContainsFunc(g.Table.Gates, func(gate gamecore.Gate) bool {
		return g.gateSites[gate.Piece].building == building && !g.layout.Piece(gate.Piece).Locked
	})
}

// mayStand holds the conditions that depend on other models.
func (g *game) mayStand(u unit, at physics.Point, a *arrival, scene *physics.Scene) gamecore.Refusal {
	b := u.baseAt(at)
	if !scene.Fits(b) {
		return "The base does not fit there."
	}
	for v := range g.inPlay(opponent(u.Side)) {
		if a.Clear > 0 && physics.Within(b, v.Base, a.Clear-1) {
			return gamecore.Refusal(fmt.Sprintf("It must be at least %v from every enemy.", a.Clear))
		}
	}
	if a.Apart == 0 && a.Together == 0 {
		return ""
	}
	for v := range g.inPlay(u.Side) {
		switch {
		case v.ID == u.ID:
		case a.Apart > 0 && physics.Within(b, v.Base, a.Apart-1):
			return gamecore.Refusal(fmt.Sprintf("It must be at least %v from every friend.", a.Apart))
		case g.arrivalOf(v.ID) != nil && g.infiltrating(v.Base, g.arrivalOf(v.ID)):
		case a.Together > 0 && !physics.Within(b, v.Base, a.Together):
			return gamecore.Refusal(fmt.Sprintf("It must be within %v of every friend.", a.Together))
		}
	}
	return ""
}

func (g *game) placementReach(id gamecore.ModelID) gamecore.Reach {
	if g.arrivalOf(id) == nil {
		return gamecore.Reach{}
	}
	frozen := g.clone()
	u := frozen.unit(id)
	a := frozen.arrivalOf(id)
	scene := frozen.scene(u, 0)
	lo, hi := g.arrivalBounds(&arrival{Zones: slices.Concat(a.Zones, a.Choice, a.Behind), Boxes: a.Boxes, Anchor: a.Anchor, Within: a.Within})
	return gamecore.Reach{Area: physics.Box{Lo: lo, Hi: hi}, Grade: func(p physics.Point) gamecore.Grade {
		if frozen.mayPlace(u, p, *a, scene) == "" {
			return gamecore.Sure
		}
		return gamecore.Beyond
	}}
}

func (g *game) arrivalBounds(a *arrival) (lo, hi physics.Point) {
	const margin = physics.Inch // more than any base's radius
	var corners physics.Polygon
	for _, x := range a.Boxes {
		corners = append(corners, x.Grown(margin).Lo, x.Grown(margin).Hi)
	}
	if a.Within > 0 {
		x := physics.Around(a.Anchor.At).Grown(a.Anchor.Radius + a.Within + margin)
		corners = append(corners, x.Lo, x.Hi)
	}
	for _, id := range a.Zones {
		lo, hi := g.layout.Zone(id).Bounds()
		corners = append(corners, lo, hi)
	}
	if len(corners) == 0 {
		return physics.Point{}, g.layout.Table.Size()
	}
	return corners.Bounds()
}
