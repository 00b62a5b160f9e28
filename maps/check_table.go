package maps

import (
	"fmt"
	"slices"
	"strings"

	"deadair/maps/internal/form"
	"deadair/physics"
)

// withinLimits checks the totals that no single list can.
func (c *checker) withinLimits() bool {
	within := true
	count := func(total *int, more, limit int, key, what string) {
		if *total <= limit && *total+more > limit {
			c.fail(key, fmt.Sprintf("this takes the episode past the limit of %d %s", limit, what))
			within = false
		}
		*total += more
	}
	var pieces, points, models, clauses int
	each("terrain", c.Terrain, func(key string, t *Terrain) {
		sections := 0
		for i := 1; t.Fortifiable && i < len(t.Points); i++ {
			sections += int(sectionsIn(t.Points[i-1], t.Points[i]))
		}
		count(&pieces, max(sections, 1), MaxPieces, key, "pieces, counting each section of a fortifiable obstacle")
		count(&points, len(t.Points), MaxPoints, key, "points")
	})
	each("zone", c.Zones, func(key string, z *Zone) { count(&points, len(z.Points), MaxPoints, key, "points") })
	each("side", c.Sides, func(key string, s *Side) {
		count(&models, len(s.Posts), MaxModels, key, "models")
		each(key+".model", s.Models, func(key string, m *Member) { count(&models, m.Count, MaxModels, key+".count", "models") })
	})
	for key, a := range c.Actions() {
		if a.Kind == DoSpawn {
			count(&models, a.Number, MaxModels, key+".count", "models, counting those that triggers bring on")
		}
		count(&clauses, 1, MaxStory, key, "conditions and actions")
	}
	c.EachCondition(func(key string, _ *Condition) { count(&clauses, 1, MaxStory, key, "conditions and actions") })
	return within
}

// CheckLimits is the part of [Episode.Check] that counts pieces, points, models, conditions and actions.
// An episode that fails it cannot be opened, even as a draft.
func (e *Episode) CheckLimits() []Problem {
	c := checker{Episode: e}
	c.withinLimits()
	return c.problems
}

func (c *checker) checkTerrain(key string, t *Terrain) {
	if slices.Contains(edges(), t.ID) {
		c.fail(key+".id", fmt.Sprintf("%q is the name of a table edge; choose another id", t.ID))
	}
	styles := Styles(t.Kind)
	if styles == nil {
		c.fail(key+".kind", fmt.Sprintf("%q is not a kind of terrain", t.Kind))
		return
	}
	if t.Style != "" && !slices.Contains(styles, t.Style) {
		c.fail(key+".style", fmt.Sprintf("%q is not a style of %s%s", t.Style, t.Kind, form.Advise(string(t.Style), form.Strings(styles))))
	}
	if t.Text != "" && !t.ShowsText() {
		c.fail(key+".text", fmt.Sprintf("the style %q has nowhere to show text; these have: %s", t.look(), strings.Join(form.Strings(lettered), ", ")))
	}
	if t.Thickness != 0 && t.usualThickness() == 0 {
		c.fail(key+".thickness", "only lines and buildings have a thickness")
	}
	if t.Locked && t.Kind != physics.Door && t.Kind != physics.Window {
		c.fail(key+".locked", "only a door or a window can be locked")
	}
	if t.Fortifiable && t.Kind != physics.Obstacle {
		c.fail(key+".fortifiable", "only an obstacle can be fortifiable")
	}
	if t.Perilous && !t.IsGround() {
		c.fail(key+".perilous", "only ground that can be walked on can be perilous")
	}
	c.checkOutline(key+".points", t.Points, t.Kind.IsLine())
}

func (c *checker) checkOutline(key string, points []physics.Point, line bool) {
	fault := ""
	if !line {
		fault = polygonFault(points)
	} else if len(points) < 2 {
		fault = fmt.Sprintf("a line needs at least 2 different points, and this has %d", len(points))
	}
	table, known := c.surface()
	allowed := physics.Around(table.Lo, table.Hi).Grown(overhang)
	switch far := slices.IndexFunc(points, func(p physics.Point) bool { return !allowed.Holds(p) }); {
	case fault != "":
		c.fail(key, fault)
	case !known:
	case !table.Meets(physics.Around(points...)):
		c.fail(key, "this lies wholly off the "+c.size()+" table")
	case far >= 0:
		c.fail(key, fmt.Sprintf("%s is more than %s off the %s table", pair(points[far]), overhang, c.size()))
	}
}

func (c *checker) onTable(key string, p physics.Point) {
	if table, known := c.surface(); known && !table.Holds(p) {
		c.fail(key, fmt.Sprintf("%s is off the %s table", pair(p), c.size()))
	}
}

// surface returns the table, unless its size could not be read.
func (c *checker) surface() (physics.Box, bool) {
	return physics.Box{Hi: physics.Point{X: c.Table.Width, Y: c.Table.Depth}}, c.Table.Width > 0 && c.Table.Depth > 0
}

func (c *checker) size() string { return decimal(c.Table.Width) + " by " + decimal(c.Table.Depth) }

func (c *checker) checkZones() {
	known := slices.Concat(form.Strings(edges()), c.terrain.all)
	for _, t := range c.Terrain {
		t.complete()
		known = append(known, string(t.Style))
	}
	slices.Sort(known)
	known = slices.Compact(known)
	each("zone", c.Zones, func(key string, z *Zone) {
		c.checkZone(key, z)
		each(key+".near", z.Near, func(key string, name *ID) {
			if _, ok := slices.BinarySearch(known, string(*name)); !ok {
				c.fail(key, fmt.Sprintf("%q is not a table edge, nor the id or style of any terrain here%s", *name, c.advise(*name, known)))
			}
		})
	})
}

func (c *checker) checkZone(key string, z *Zone) {
	polygon, circle, near := len(z.Points) > 0, z.At != nil, len(z.Near) > 0
	switch {
	case polygon && (circle || near) || circle && near || !polygon && !circle && !near:
		c.fail(key, "a zone needs exactly one of points, at and near")
	case polygon && z.Within != 0:
		c.fail(key+".within", "within goes with at or near, not with points")
	case polygon:
		c.checkOutline(key+".points", z.Points, false)
	case circle:
		c.onTable(key+".at", *z.At)
	}
}
