package maps

import "slices"

// Clone returns an episode that shares nothing with e.
func (e *Episode) Clone() *Episode {
	c := *e
	c.Specials = slices.Clone(e.Specials)
	c.Terrain = cloneEach(e.Terrain, func(t *Terrain) { t.Points = slices.Clone(t.Points) })
	c.Zones = cloneEach(e.Zones, (*Zone).detach)
	c.Items = cloneEach(e.Items, func(it *Item) { it.HiddenIn = slices.Clone(it.HiddenIn) })
	c.Switches = cloneEach(e.Switches, func(s *Switch) { s.Needs = slices.Clone(s.Needs) })
	c.Exits = cloneEach(e.Exits, func(x *Exit) {
		x.Needs = slices.Clone(x.Needs)
		x.When = CloneConditions(x.When)
	})
	c.Searches = cloneEach(e.Searches, func(s *Search) { s.Finds = slices.Clone(s.Finds) })
	c.Spawns = cloneEach(e.Spawns, func(s *Spawn) {
		s.Zones = slices.Clone(s.Zones)
		s.Ratings = slices.Clone(s.Ratings)
		s.Of = slices.Clone(s.Of)
		s.When = CloneConditions(s.When)
	})
	c.Sides = cloneEach(e.Sides, (*Side).detach)
	c.Scores = cloneEach(e.Scores, func(s *Score) { s.Of = slices.Clone(s.Of) })
	c.Triggers = cloneEach(e.Triggers, func(t *Trigger) {
		t.When = CloneConditions(t.When)
		t.Do = slices.Clone(t.Do)
	})
	c.Objectives = cloneEach(e.Objectives, func(o *Objective) {
		o.When = CloneConditions(o.When)
		o.Shown = CloneConditions(o.Shown)
	})
	c.Book.detach()
	return &c
}

// CloneConditions returns a list that shares nothing with another.
func CloneConditions(list []Condition) []Condition {
	return cloneEach(list, func(c *Condition) { c.Parts = CloneConditions(c.Parts) })
}

// cloneEach copies a list, and lets detach copy what each element points to.
func cloneEach[T any](list []T, detach func(*T)) []T {
	c := slices.Clone(list)
	for i := range c {
		detach(&c[i])
	}
	return c
}

func (z *Zone) detach() {
	z.Points = slices.Clone(z.Points)
	z.Near = slices.Clone(z.Near)
	if z.At != nil {
		z.At = new(*z.At)
	}
}

func (s *Side) detach() {
	s.Deploy.Zones = slices.Clone(s.Deploy.Zones)
	s.Posts = cloneEach(s.Posts, (*Post).detach)
	s.Models = cloneEach(s.Models, (*Member).detach)
}

func (m *Member) detach() {
	m.Weapons, m.Improve = slices.Clone(m.Weapons), slices.Clone(m.Improve)
	m.Effects, m.Without = slices.Clone(m.Effects), slices.Clone(m.Without)
	m.Raise, m.Lower = slices.Clone(m.Raise), slices.Clone(m.Lower)
}
