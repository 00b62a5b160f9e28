package mordheim

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/tabletop"
	"deadair/physics"
)

const (
	// thicket is how far sight reaches into a wood, and cover out of one.
	thicket = 2 * physics.Inch
	// sill is the widest gap at which a fight goes through a window.
	sill = 5 * physics.Inch / 4
)

// scene is the terrain with the models within some distance. Enemies are in the way, with a margin round them.
func (u unit) scene(within, margin physics.Length) *physics.Scene {
	return u.Surroundings(within+physics.Inch, func(m *gamecore.Model) tabletop.Obstruction {
		if m.Side == u.Side {
			return tabletop.Obstruction{}
		}
		return tabletop.Obstruction{Solid: true, Margin: margin}
	})
}

// vision is how far a model can see.
func (u unit) vision() physics.Length {
	if u.Side == undead || !u.g.Board.Night {
		return move.Anywhere
	}
	return move.Inches(6 + u.Hero.Stats.I)
}

// sight is how well a model sees a base. Other figures are not in the way.
func (u unit) sight(b physics.Base) physics.Sight {
	g := u.g
	line := physics.Beeline(u.Base.At, b.At)
	if !physics.Within(u.Base, b, u.vision()) {
		return physics.Hidden
	}
	terrain := g.Terrain()
	blocks := func(s move.Stretch) bool {
		return s.From > 0 && s.To < line.Length || s.To-s.From > thicket+b.Radius
	}
	if slices.ContainsFunc(move.Stretches(g.Layout.Table, line, physics.Wood), blocks) {
		return physics.Hidden
	}
	sight := terrain.Sight(u.Base, b)
	if sight != physics.Hidden && terrain.Barred != nil && !slices.ContainsFunc(terrain.Survey(u.Base, b).Rays, func(r physics.Ray) bool {
		return !r.Blocked && len(g.Layout.Table.Crossings(physics.Beeline(r.From, r.To), terrain.Barred.Has)) == 0
	}) {
		return physics.Hidden // all that is clear of the walls meets a barricade
	}
	for i, piece := range g.Layout.Pieces {
		if piece.Kind == physics.Wood && g.Layout.Table.GapTo(b, physics.PieceID(i+1)) <= thicket {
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
	terrain := g.Terrain()
	return terrain.Reaches(a, b) != physics.Apart || a.Level+b.Level == 0 && physics.Within(a, b, sill) &&
		slices.ContainsFunc(g.Layout.Table.Crossings(physics.Beeline(a.At, b.At), move.OfKind(g.Layout.Table, physics.Window)), func(c physics.Crossing) bool { return !terrain.Barred.Has(c.Piece) })
}

func (u unit) engaged() bool { return len(u.foes()) > 0 }

func (g *game) sheltered(at physics.Point) bool {
	return g.Layout.Table.In(at, physics.Building) != 0 || g.Layout.Table.In(at, physics.Ruin) != 0
}
