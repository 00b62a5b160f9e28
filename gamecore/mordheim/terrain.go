package mordheim

import (
	"slices"

	"deadair/gamecore/internal/rulebook"
	"deadair/physics"
)

const (
	// thicket is how far sight reaches into a wood, and cover out of one.
	thicket = 2 * physics.Inch
	// sill is the widest gap at which a fight goes through a window.
	sill = 5 * physics.Inch / 4
)

// terrain is the table with its barricades.
func (g *game) terrain() *physics.Scene {
	s := &physics.Scene{Table: g.layout.Table}
	for _, gate := range g.Table.Gates {
		if gate.Barricades > 0 || g.layout.Piece(gate.Piece).Locked {
			s.Barred.Add(gate.Piece)
		} else if gate.Open || gate.Broken {
			s.Open.Add(gate.Piece)
		}
	}
	return s
}

// scene adds the models within some distance. Enemies are in the way, with a
// margin round them unless they are nearer than that already.
func (u unit) scene(within, margin physics.Length) *physics.Scene {
	s := u.g.terrain()
	for i := range u.g.Table.Models {
		if m := &u.g.Table.Models[i]; m.ID != u.ID && m.InPlay() && physics.Within(u.Base, m.Base, within+physics.Inch) {
			body := physics.Body{Base: m.Base, Solid: m.Side != u.Side}
			if body.Solid {
				body.Radius += max(min(margin, physics.Gap(u.Base, m.Base)-physics.Contact), 0)
			}
			s.Bodies = append(s.Bodies, body)
		}
	}
	return s
}

// vision is how far a model can see.
func (u unit) vision() physics.Length {
	if u.Side == undead || !u.g.episode.Night {
		return rulebook.Anywhere
	}
	return rulebook.Inches(6 + u.Hero.Stats.I)
}

// sight is how well a model sees a base. Other figures are not in the way.
func (u unit) sight(b physics.Base) physics.Sight {
	g := u.g
	line := rulebook.Beeline(u.Base.At, b.At)
	if !physics.Within(u.Base, b, u.vision()) {
		return physics.Hidden
	}
	terrain := g.terrain()
	blocks := func(s rulebook.Stretch) bool {
		return s.From > 0 && s.To < line.Length || s.To-s.From > thicket+b.Radius
	}
	if slices.ContainsFunc(rulebook.Stretches(g.layout, line, physics.Wood), blocks) {
		return physics.Hidden
	}
	sight := terrain.Sight(u.Base, b)
	if sight != physics.Hidden && terrain.Barred != nil && !slices.ContainsFunc(terrain.Survey(u.Base, b).Rays, func(r physics.Ray) bool {
		return !r.Blocked && len(g.layout.Table.Crossings(rulebook.Beeline(r.From, r.To), terrain.Barred.Has)) == 0
	}) {
		return physics.Hidden // all that is clear of the walls meets a barricade
	}
	for i, piece := range g.layout.Pieces {
		if piece.Kind == physics.Wood && g.layout.Table.GapTo(b, physics.PieceID(i+1)) <= thicket {
			return min(sight, physics.Cover)
		}
	}
	return sight
}

func (u unit) sees(v unit) bool { return u.sight(v.Base) != physics.Hidden }

// foes lists the enemies in contact.
func (u unit) foes() []unit {
	near := u.enemies(sill)
	if len(near) == 0 {
		return nil
	}
	return slices.DeleteFunc(near, func(v unit) bool { return !u.g.touch(u.Base, v.Base) })
}

// touch reports whether two bases are in contact. No base can stand in a window,
// so those that are close on either side of an open one count too.
func (g *game) touch(a, b physics.Base) bool {
	terrain := g.terrain()
	return terrain.Reaches(a, b) != physics.Apart || physics.Within(a, b, sill) &&
		slices.ContainsFunc(g.layout.Table.Crossings(rulebook.Beeline(a.At, b.At), rulebook.OfKind(g.layout, physics.Window)), func(c physics.Crossing) bool { return !terrain.Barred.Has(c.Piece) })
}

func (u unit) engaged() bool { return len(u.foes()) > 0 }

func (g *game) sheltered(at physics.Point) bool {
	return g.layout.Table.In(at, physics.Building) != 0 || g.layout.Table.In(at, physics.Ruin) != 0
}

func (g *game) inside(p physics.Point) physics.Point { return rulebook.Inside(g.layout.Table, p) }
