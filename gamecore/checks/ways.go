package checks

import (
	"fmt"
	"slices"

	"deadair/maps"
	"deadair/physics"
)

// checkWays makes sure that everyone can get to where they have business.
func (s *checker) checkWays() {
	for i, exit := range s.Exits {
		s.checkExit(fmt.Sprintf("exit[%d]", i), exit)
	}
	s.checkErrands()
	s.checkArrivals()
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

// checkArrivals makes sure that reinforcements have room, and can get at the enemy.
func (s *checker) checkArrivals() {
	for i, spawn := range s.Spawns {
		for _, zone := range spawn.Zones {
			if why := s.cutOff(s.force(spawn.Side), zone); why != "" {
				_, at := s.zoneAt(zone)
				s.warn(fmt.Sprintf("spawn[%d].zones", i), at, fmt.Sprintf("the spawn zone %q %s", zone, why))
			}
		}
	}
	tried := map[[2]maps.ID]bool{}
	for i := range s.outlook.bands {
		b := &s.outlook.bands[i]
		if b.wave == nil || !s.outlook.inPlay(b) || tried[[2]maps.ID{maps.ID(b.force.ID), b.wave.Zone}] {
			continue
		}
		tried[[2]maps.ID{maps.ID(b.force.ID), b.wave.Zone}] = true
		// Those who find no room spill out of the zone, so only a sealed one is a fault.
		if s.cutOff(b.force, b.wave.Zone) == sealedOff {
			_, at := s.zoneAt(b.wave.Zone)
			s.warn(b.key, at, fmt.Sprintf("the zone %q, where %s brings models on, %s", b.wave.Zone, s.outlook.beats[b.by].name, sealedOff))
		}
	}
}

// homeKey is a side and a size of base.
type homeKey struct {
	side   maps.SideID
	radius physics.Length
}

// home returns the parts of the ground that a force starts in, or can arrive in.
func (s *checker) home(t *force, p model) parts {
	key := homeKey{t.ID, p.radius}
	if s.homes[key] != nil {
		return s.homes[key]
	}
	g := s.ground(p)
	home := parts{}
	if len(t.cast) > 0 || len(t.Posts) == 0 || len(t.Deploy.Zones) == 0 {
		home = s.deployment(g, t)
	}
	zones := map[maps.ID]bool{}
	for i := range s.outlook.bands {
		b := &s.outlook.bands[i]
		if b.force != t || !s.outlook.inPlay(b) {
			continue
		}
		if b.post != nil {
			home.add(g.postParts(b.post))
		}
		for _, zone := range b.zones {
			zones[zone] = true
		}
	}
	for zone := range zones {
		home.add(g.partsOf(s.patches(p.radius, zone)...))
	}
	s.homes[key] = home
	return home
}

// deployment returns the parts that a force's cast is set up in.
func (s *checker) deployment(g *ground, t *force) parts {
	if len(t.Deploy.Zones) == 0 {
		return g.partsOf(spotPatches(t.starts, 0)...)
	}
	return g.partsOf(s.patches(g.radius, t.Deploy.Zones...)...)
}

// barred says why a force cannot get to some parts of the ground, or nothing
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

const sealedOff = "is sealed off: no way leads from it to the enemy"

// cutOff says why a force's models would be of no use in a zone, or nothing.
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
