package checks

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// checkWays makes sure that everyone can get to where they have business.
func (s *checker) checkWays() {
	for i, exit := range s.Exits {
		s.checkExit(fmt.Sprintf("exit[%d]", i), exit)
	}
	for i, item := range s.Items {
		marker := physics.Base{At: item.At, Radius: gamecore.ItemRadius}
		s.checkErrand(fmt.Sprintf("item[%d]", i), item.At, "the item "+called(item.Name, item.ID), func(p model) patch {
			return patch{Box: physics.Around(item.At).Grown(itemReach(p.radius)), holds: func(b physics.Base) bool { return s.scene.Reaches(b, marker) != physics.Apart }}
		})
	}
	for i, search := range s.Searches {
		area := s.searchArea(search)
		s.checkErrand(fmt.Sprintf("search[%d]", i), area.Centre(), "the place to search "+called(search.Name, search.ID), func(model) patch {
			return patch{Box: physics.Around(area...), holds: func(b physics.Base) bool { return area.Contains(b.At) }}
		})
	}
	for i, spawn := range s.Spawns {
		for _, zone := range spawn.Zones {
			if why := s.cutOff(s.force(spawn.Side), zone); why != "" {
				_, at := s.zoneAt(zone)
				s.warn(fmt.Sprintf("spawn[%d].zones", i), at, fmt.Sprintf("the spawn zone %q %s", zone, why))
			}
		}
	}
	for i := range s.forces {
		t := &s.forces[i]
		if p := t.sizes()[0]; len(t.Deploy.Zones) == 0 && len(t.starts) > 0 && !t.undead && !s.meetsEnemy(t, p, s.home(t, p)) {
			s.warn(t.key, &t.starts[0], fmt.Sprintf("the place where the %s start %s", t.ID, sealedOff))
		}
		for _, zone := range t.Deploy.Zones {
			if s.cutOff(t, zone) == sealedOff {
				key, at := s.zoneAt(zone)
				s.warn(key, at, fmt.Sprintf("the zone %q, where the %s start, %s", zone, t.ID, sealedOff))
			}
		}
	}
}

// home returns the parts of the ground that a troupe starts in.
func (s *checker) home(t *force, p model) parts {
	g := s.ground(p)
	if g.homes[t.ID] == nil {
		var patches []patch
		switch {
		case len(t.Deploy.Zones) == 0:
			patches = spotPatches(t.starts, 0)
		case len(t.cast) > 0 || len(t.Posts) == 0:
			patches = s.patches(p.radius, t.Deploy.Zones...)
		}
		for _, post := range t.Posts {
			patches = append(patches, patch{Box: physics.Around(post.At), holds: func(b physics.Base) bool { return b.At == post.At }})
		}
		g.homes[t.ID] = g.partsOf(patches...)
	}
	return g.homes[t.ID]
}

// barred says why a troupe cannot get to some parts of the ground, or nothing
// if it can. One with nowhere to start has been warned of already.
func (s *checker) barred(t *force, p model, goal parts) string {
	switch home := s.home(t, p); {
	case len(home) == 0 || home.meets(goal):
		return ""
	case len(goal) == 0:
		return "there is no room to stand there for " + p.size()
	}
	return fmt.Sprintf("no way leads there from where the %s start, for %s", t.ID, p.size())
}

func (s *checker) checkExit(key string, exit maps.Exit) {
	t := s.force(exit.Side)
	if t == nil {
		return
	}
	for _, p := range t.sizes() {
		var why string
		var at *physics.Point
		if exit.Across > 0 {
			why, at = s.barredFromGate(t, p, exit.Across)
		} else {
			why = s.barred(t, p, s.ground(p).partsOf(s.patches(p.radius, exit.Zone)...))
			_, at = s.zoneAt(exit.Zone)
		}
		if why != "" {
			s.warn(key, at, fmt.Sprintf("the exit %s is sealed: %s", called(exit.Name, exit.ID), why))
			return
		}
	}
}

// barredFromGate is [checker.barred] for an exit across the table. The side
// chooses where that is by where it starts, so one start with a way is enough.
func (s *checker) barredFromGate(t *force, p model, width physics.Length) (why string, at *physics.Point) {
	g := s.ground(p)
	size := s.layout.Table.Size()
	centre := physics.Point{X: size.X / 2, Y: size.Y / 2}
	for _, start := range s.patches(p.radius, t.Deploy.Zones...) {
		for n := range g.index.in(start.Box) {
			if !start.holds(g.base(n)) || !g.Fits(g.base(n)) || g.stops[n] == centre {
				continue
			}
			gate := g.Table.Scatter(centre, centre.Sub(g.stops[n]), size.X+size.Y)
			reach := max(width/2, stopPitch) + p.radius
			goal := g.partsOf(patch{Box: physics.Around(gate).Grown(reach), holds: func(b physics.Base) bool {
				return within(b.At, gate, reach) && min(b.At.X, b.At.Y, size.X-b.At.X, size.Y-b.At.Y) <= b.Radius+physics.Contact
			}})
			if goal[g.part(n)] {
				return "", nil
			}
			why = fmt.Sprintf("no way leads across the table from where the %s start, for %s", t.ID, p.size())
			at = &gate
		}
	}
	return why, at
}

// checkErrand warns of a place that none of the living can get to.
func (s *checker) checkErrand(key string, at physics.Point, what string, place func(model) patch) {
	why := ""
	for i := range s.forces {
		if t := &s.forces[i]; !t.undead {
			p := t.sizes()[0]
			why = s.barred(t, p, s.ground(p).partsOf(place(p)))
			if why == "" {
				return
			}
		}
	}
	if why != "" {
		s.warn(key, &at, fmt.Sprintf("%s is out of reach: %s", what, why))
	}
}

const sealedOff = "is sealed off: no way leads from it to the enemy"

// cutOff says why a troupe's models would be of no use in a zone, or nothing.
func (s *checker) cutOff(t *force, zone maps.ID) string {
	if t == nil {
		return ""
	}
	p := t.sizes()[0]
	here := s.ground(p).partsOf(s.patches(p.radius, zone)...)
	if len(here) == 0 {
		return "has no room for " + p.size()
	}
	if s.meetsEnemy(t, p, here) {
		return ""
	}
	return sealedOff
}

// meetsEnemy reports whether some parts of the ground hold an enemy's start, or an enemy has none.
func (s *checker) meetsEnemy(t *force, p model, here parts) bool {
	return slices.ContainsFunc(s.forces, func(enemy force) bool {
		return enemy.undead != t.undead && (len(s.home(&enemy, p)) == 0 || s.home(&enemy, p).meets(here))
	})
}
