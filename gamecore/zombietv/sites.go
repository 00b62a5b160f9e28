package zombietv

import (
	"cmp"
	"iter"
	"slices"

	"deadair/gamecore"
	"deadair/physics"
)

// siteSurvey suggests where a batch of arriving models might stand: as near as
// their ground allows to what they came for, with elbow room.
type siteSurvey struct {
	lists []siteList
	// placed counts the suggestions so far.
	placed int
}

// siteList is the spots of some zones that have yet to be turned down. Models
// only add up during a survey, so a spot that failed once would fail again.
type siteList struct {
	ground arrival
	radius physics.Length
	search siteSearch
	sites  []physics.Point
}

// siteSearch is a grid to look on, and the gap to keep from other models.
type siteSearch struct{ pitch, elbow physics.Length }

// The fine grid is for zones that are narrow or nearly full.
const roomyPitch, coarsePitch, finePitch physics.Length = 1650, 1100, 275

func (s *siteSurvey) suggest(g *game, u unit, a *arrival) (physics.Point, bool) {
	searches := []siteSearch{{coarsePitch, 0}, {finePitch, 0}}
	if a.Together == 0 && (a.Within == 0 || a.Follows != 0) {
		// The horde spreads out, so that one blast cannot catch it all.
		roomy := [...]siteSearch{survivors: {coarsePitch, physics.Inch / 2}, zombies: {roomyPitch, 3 * physics.Inch / 2}}
		searches = slices.Insert(searches, 0, roomy[u.Side])
	}
	s.placed++
	scene := g.scene(u, 0)
	if len(a.Zones) > 1 { // each zone in turn, while they have room
		share := *a
		share.Zones = a.Zones[s.placed%len(a.Zones):][:1]
		if site, ok := s.take(g, u, &share, searches[0], scene); ok {
			return site, true
		}
	}
	for _, search := range searches {
		if site, ok := s.take(g, u, a, search, scene); ok {
			return site, true
		}
	}
	return physics.Point{}, false
}

func (s *siteSurvey) take(g *game, u unit, a *arrival, search siteSearch, scene *physics.Scene) (physics.Point, bool) {
	i := slices.IndexFunc(s.lists, func(l siteList) bool {
		return l.radius == u.Base.Radius && l.search == search && l.ground.sameGround(a)
	})
	if i < 0 {
		i = len(s.lists)
		s.lists = append(s.lists, siteList{*a, u.Base.Radius, search, g.survey(u, a, search.pitch)})
	}
	for list := &s.lists[i]; len(list.sites) > 0; {
		site := list.sites[0]
		list.sites = list.sites[1:]
		b := u.baseAt(site)
		crowded := slices.ContainsFunc(scene.Bodies, func(o physics.Body) bool { return physics.Within(b, o.Base, search.elbow) })
		if !crowded && g.inZone(b, a) && g.mayStand(u, site, a, scene) == "" {
			return site, true
		}
	}
	return physics.Point{}, false
}

// survey lists spots for an arrival, the most attractive first.
func (g *game) survey(u unit, a *arrival, pitch physics.Length) []physics.Point {
	type site struct {
		at   physics.Point
		away physics.Length
	}
	attractions := g.attractions(u.Side)
	if a.Anchor != (physics.Base{}) {
		attractions = []physics.Point{a.Anchor.At}
	}
	var sites []site
	for at := range g.candidateSites(u, a, pitch) {
		if a.inBounds(u.baseAt(at)) {
			_, away := nearestPoint(attractions, at)
			sites = append(sites, site{at, away})
		}
	}
	slices.SortFunc(sites, func(a, b site) int {
		return cmp.Or(cmp.Compare(a.away, b.away), cmp.Compare(b.at.Y, a.at.Y), cmp.Compare(a.at.X, b.at.X))
	})
	spots := make([]physics.Point, len(sites))
	for i := range sites {
		spots[i] = sites[i].at
	}
	return spots
}

// candidateSites covers an arrival's ground with a grid, shaken so that nobody
// stands in ranks. A zone that only just touches some pieces gets spots against
// each of them instead.
func (g *game) candidateSites(u unit, a *arrival, pitch physics.Length) iter.Seq[physics.Point] {
	return func(yield func(physics.Point) bool) {
		if len(a.Zones) == 1 && pitch > finePitch {
			if zone := g.layout.Zone(a.Zones[0]); len(zone.Pieces()) > 0 && zone.Within < finePitch {
				for _, piece := range zone.Pieces() {
					corners := g.layout.Piece(piece).Points
					for i, corner := range corners {
						next := corners[(i+1)%len(corners)]
						side := corner.Toward(next, corner.Dist(next)/2)
						if !yield(side.Toward(physics.Polygon(corners).Centre(), -u.Base.Radius-physics.Contact/2)) {
							return
						}
					}
				}
				return
			}
		}
		lo, hi := g.arrivalBounds(a)
		for y := lo.Y + pitch/2; y <= hi.Y; y += pitch {
			for x := lo.X + pitch/2; x <= hi.X; x += pitch {
				at := physics.Point{X: x, Y: y}
				if pitch > coarsePitch {
					shake := uint32(x*31+y) * 2654435761 // Knuth's multiplicative hash
					at = at.Add(physics.Point{X: physics.Length(shake>>8)%pitch - pitch/2, Y: physics.Length(shake>>19)%pitch - pitch/2})
				}
				if !yield(at) {
					return
				}
			}
		}
	}
}

// attractions are the spots that a side has business at.
func (g *game) attractions(side gamecore.Side) (spots []physics.Point) {
	for _, it := range g.props() {
		if loose(&it) {
			spots = append(spots, it.At)
		}
	}
	if side == zombies {
		if g.Gate != (physics.Point{}) {
			return []physics.Point{g.Gate}
		}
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
	best := spots[0]
	away := spots[0].Dist(at)
	for _, p := range spots[1:] {
		if d := p.Dist(at); d < away {
			best = p
			away = d
		}
	}
	return best, away
}
