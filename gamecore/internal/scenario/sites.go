package scenario

import (
	"cmp"
	"iter"
	"slices"

	"deadair/gamecore/internal/move"
	"deadair/maps"
	"deadair/physics"
)

// siteFinder suggests where a batch of arriving models might stand: as near as
// their ground allows to what they came for, with elbow room.
type siteFinder struct {
	lists []siteList
	// placed counts the suggestions so far.
	placed int
}

// siteList is the spots of some ground that have yet to be turned down. Models are
// only added during a batch, so a spot that failed once would fail again.
type siteList struct {
	ground Arrival
	radius physics.Length
	grid   siteGrid
	sites  []physics.Point
}

// siteGrid is a grid to look on, and the gap to keep from other models.
type siteGrid struct{ pitch, elbow physics.Length }

// The pitches of the grids. The fine one is for zones that are narrow or nearly full.
const (
	roomyPitch physics.Length = 1650
	// CoarsePitch is the width of a strip that is sure to have sites.
	CoarsePitch physics.Length = 1100
	finePitch   physics.Length = 275
)

func (f *siteFinder) suggest(p *placement) (physics.Point, bool) {
	grids := []siteGrid{{CoarsePitch, 0}}
	if p.bounds(p.Zones) != p.game.Layout.Table.Area() || len(p.Zones) > 0 {
		grids = append(grids, siteGrid{finePitch, 0})
	}
	if p.Together == 0 && (p.Within == 0 || p.Follows != 0) {
		roomy := siteGrid{CoarsePitch, physics.Inch / 2}
		if p.game.OfTheHorde(p.model) { // so that one blast cannot catch it all
			roomy = siteGrid{roomyPitch, 3 * physics.Inch / 2}
		}
		grids = slices.Insert(grids, 0, roomy)
	}
	f.placed++
	if len(p.Zones) > 1 { // each zone in turn, while they have room
		if site, ok := f.take(p, p.Zones[f.placed%len(p.Zones):][:1], grids[0]); ok {
			return site, true
		}
	}
	for _, grid := range grids {
		if site, ok := f.take(p, p.Zones, grid); ok {
			return site, true
		}
	}
	return physics.Point{}, false
}

// SameGround reports whether two arrivals must be on the same ground.
func (a *Arrival) SameGround(b *Arrival) bool {
	return a.Ground == b.Ground && slices.Equal(a.Zones, b.Zones) && slices.Equal(a.Boxes, b.Boxes) &&
		a.Anchor == b.Anchor && a.Beyond == b.Beyond && a.Within == b.Within
}

func (f *siteFinder) take(p *placement, zones []maps.ID, grid siteGrid) (physics.Point, bool) {
	ground := p.Arrival
	ground.Zones = zones
	radius := p.model.Base.Radius
	i := slices.IndexFunc(f.lists, func(l siteList) bool { return l.radius == radius && l.grid == grid && l.ground.SameGround(&ground) })
	if i < 0 {
		i = len(f.lists)
		f.lists = append(f.lists, siteList{ground, radius, grid, p.withoutWalledOff(p.sites(zones, grid.pitch))})
	}
	for list := &f.lists[i]; len(list.sites) > 0; {
		b := p.baseAt(list.sites[0])
		list.sites = list.sites[1:]
		crowded := slices.ContainsFunc(p.crowd.Bodies, func(o physics.Body) bool { return physics.Within(b, o.Base, grid.elbow) })
		if !crowded && p.onGround(b, zones) && p.mayStand(b) == "" {
			return b.At, true
		}
	}
	return physics.Point{}, false
}

// sites lists spots for an arrival, the most attractive first.
func (p *placement) sites(zones []maps.ID, pitch physics.Length) []physics.Point {
	type site struct {
		at   physics.Point
		away physics.Length
	}
	attractions := p.Attractions(p.game.OfTheHorde(p.model))
	if heart := cmp.Or(p.Anchor.At, p.ground.Heart); heart != (physics.Point{}) {
		attractions = []physics.Point{heart}
	}
	var sites []site
	for at := range p.candidateSites(zones, pitch) {
		at = p.snap(at)
		if p.inBounds(p.baseAt(at)) {
			_, away := move.Nearest(attractions, at)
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
func (p *placement) candidateSites(zones []maps.ID, pitch physics.Length) iter.Seq[physics.Point] {
	if len(zones) == 1 && pitch > finePitch {
		if zone := p.game.Layout.Zone(zones[0]); len(zone.Pieces()) > 0 && zone.Within < finePitch {
			return slices.Values(p.sitesAgainst(zone.Pieces()))
		}
	}
	area := p.bounds(zones)
	area.Lo = area.Lo.Add(physics.Point{X: pitch / 2, Y: pitch / 2})
	return func(yield func(physics.Point) bool) {
		for at := range area.Lattice(pitch) {
			if pitch > CoarsePitch {
				shake := uint32(at.X*31+at.Y) * 2654435761 // Knuth's multiplicative hash
				at = at.Add(physics.Point{X: physics.Length(shake>>8)%pitch - pitch/2, Y: physics.Length(shake>>19)%pitch - pitch/2})
			}
			if !yield(at) {
				return
			}
		}
	}
}

// sitesAgainst lists a spot against the middle of each side of some pieces.
func (p *placement) sitesAgainst(pieces []physics.PieceID) (spots []physics.Point) {
	for _, piece := range pieces {
		corners := p.game.Layout.Piece(piece).Points
		for i, corner := range corners {
			next := corners[(i+1)%len(corners)]
			side := corner.Toward(next, corner.Dist(next)/2)
			spots = append(spots, side.Toward(physics.Polygon(corners).Centre(), -p.model.Base.Radius-physics.Contact/2))
		}
	}
	return spots
}

// Attractions are the spots that the horde, or else the living, have business at. There is at least one.
func (s *Scenario) Attractions(horde bool) (spots []physics.Point) {
	if horde && s.Gateway != (physics.Point{}) {
		return []physics.Point{s.Gateway}
	}
	for _, it := range s.Items() {
		if it.Loose() {
			spots = append(spots, it.At)
		}
	}
	for i := 0; i < len(s.game.Board.Models) && horde; i++ {
		if m := &s.game.Board.Models[i]; m.InPlay() && !s.game.OfTheHorde(m) {
			spots = append(spots, m.Base.At)
		}
	}
	if len(spots) == 0 {
		spots = append(spots, s.game.Centre())
	}
	return spots
}

// SitesToward lists spots on all the ground that an arrival's player could choose, the nearest to a goal first.
func (s *Scenario) SitesToward(a Arrival, goal physics.Point) []physics.Point {
	a.Anchor = physics.Base{At: goal, Radius: 1}
	p := s.placement(a)
	return slices.DeleteFunc(p.sites(a.widest(), roomyPitch), func(at physics.Point) bool { return !p.onGround(physics.Base{At: at}, a.widest()) })
}
