package zombietv

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// siteSurvey suggests where arriving models might stand: as near as their zone
// allows to what they came for, with elbow room. It keeps the sites of the
// zone it last looked at.
type siteSurvey struct {
	zones  []maps.ID
	radius physics.Length
	pitch  physics.Length
	sites  []physics.Point
}

// Grids to search. The fine one is for zones that are narrow or nearly full.
const coarsePitch, finePitch physics.Length = 1100, 275

func (s *siteSurvey) suggest(g *game, u unit, a *arrival) (physics.Point, bool) {
	// The horde spreads out, so that one blast cannot catch it all.
	elbow := [...]physics.Length{survivors: physics.Inch / 2, zombies: 2 * physics.Inch}[u.Side]
	scene := g.scene(u, 0)
	for _, try := range []struct{ pitch, elbow physics.Length }{{coarsePitch, elbow}, {coarsePitch, 0}, {finePitch, 0}} {
		if (a.Together > 0 || a.Within > 0) && try.elbow > 0 {
			continue
		}
		for _, site := range s.survey(g, u, a, try.pitch) {
			b := u.baseAt(site)
			crowded := slices.ContainsFunc(scene.Bodies, func(o physics.Body) bool { return physics.Within(b, o.Base, try.elbow) })
			if !crowded && g.mayStand(u, site, a, scene) == "" {
				return site, true
			}
		}
	}
	return physics.Point{}, false
}

// survey lists the grid points of an arrival's zones, the most attractive first.
func (s *siteSurvey) survey(g *game, u unit, a *arrival, pitch physics.Length) []physics.Point {
	if len(a.Zones) > 0 && slices.Equal(s.zones, a.Zones) && s.radius == u.Base.Radius && s.pitch == pitch {
		return s.sites
	}
	type site struct {
		at   physics.Point
		away physics.Length
	}
	var sites []site
	attractions := g.attractions(u.Side)
	if a.Anchor != (physics.Base{}) {
		attractions = []physics.Point{a.Anchor.At}
	}
	lo, hi := g.arrivalBounds(a)
	for y := lo.Y + pitch/2; y <= hi.Y; y += pitch {
		for x := lo.X + pitch/2; x <= hi.X; x += pitch {
			if at := (physics.Point{X: x, Y: y}); g.inZone(u.baseAt(at), a) {
				_, away := nearestPoint(attractions, at)
				sites = append(sites, site{at, away})
			}
		}
	}
	slices.SortStableFunc(sites, func(a, b site) int { return cmp.Compare(a.away, b.away) })
	*s = siteSurvey{a.Zones, u.Base.Radius, pitch, make([]physics.Point, len(sites))}
	for i := range sites {
		s.sites[i] = sites[i].at
	}
	return s.sites
}

// attractions are the spots that a side has business at.
func (g *game) attractions(side gamecore.Side) (spots []physics.Point) {
	for _, it := range g.props() {
		if loose(&it) {
			spots = append(spots, it.At)
		}
	}
	if side == zombies {
		for u := range g.inPlay(survivors) {
			spots = append(spots, u.Base.At)
		}
	}
	if len(spots) == 0 {
		size := g.layout.Table.Size()
		spots = append(spots, physics.Point{X: size.X / 2, Y: size.Y / 2})
	}
	return spots
}

// nearestPoint returns the spot closest to at, and its distance.
func nearestPoint(spots []physics.Point, at physics.Point) (physics.Point, physics.Length) {
	best, away := spots[0], spots[0].Dist(at)
	for _, p := range spots[1:] {
		if d := p.Dist(at); d < away {
			best, away = p, d
		}
	}
	return best, away
}
