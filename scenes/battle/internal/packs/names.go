// Package packs shows a player their packs or squads: what each is called, what it has been
// sent at, and those orders on the table. It changes nothing.
package packs

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
	"deadair/render"
	"deadair/scenes/internal/hud"
)

// Table is a game as the screen shows it.
type Table struct {
	Camera *render.Camera
	Board  *gamecore.Board
	Layout *maps.Layout
	// Kind names a model's profile.
	Kind func(*gamecore.Model) string
	// Living is set if the packs are squads of soldiers.
	Living bool
}

// Noun is what one is called.
func (t Table) Noun() string {
	if t.Living {
		return "squad"
	}
	return "pack"
}

// Name says what a pack is made of, as in "Zombie Dogs". A pack of one has that
// model's name, and one of several kinds is named for where it is.
func (t Table) Name(p *gamecore.Pack) string {
	first := t.Board.Model(p.Models[0])
	switch {
	case len(p.Models) == 1:
		return first.Name
	case slices.ContainsFunc(p.Models, func(id gamecore.ModelID) bool { return t.Board.Model(id).Profile != first.Profile }):
		return t.quarter(Middle(t.Board, p)) + " " + t.Noun()
	}
	return hud.Plural(t.Kind(first))
}

// quarter names the part of the table that a spot is in.
func (t Table) quarter(at physics.Point) string {
	off := at.Sub(t.Layout.Table.Area().Middle())
	switch across, down := max(off.X, -off.X), max(off.Y, -off.Y); {
	case across > down && off.X > 0:
		return "East"
	case across > down:
		return "West"
	case off.Y > 0:
		return "South"
	}
	return "North"
}

// Counted is a pack's name and strength, as in "Zombie Dogs ×3".
func (t Table) Counted(p *gamecore.Pack) string {
	if len(p.Models) == 1 {
		return t.Name(p)
	}
	return fmt.Sprintf("%s ×%d", t.Name(p), len(p.Models))
}

// AimName names what a pack is sent at.
func (t Table) AimName(aim gamecore.Aim) string {
	switch {
	case !aim.Stands(t.Board):
		return "the nearest"
	case aim.Target != 0:
		return t.Board.Model(aim.Target).Name
	case aim.Piece != 0:
		return "the " + t.Layout.PieceName(aim.Piece)
	}
	return "a spot"
}

// Middle returns the spot of the model that is nearest to the middle of a pack.
func Middle(board *gamecore.Board, p *gamecore.Pack) physics.Point {
	var x, y int64
	for _, id := range p.Models {
		at := board.Model(id).Base.At
		x += int64(at.X)
		y += int64(at.Y)
	}
	n := int64(len(p.Models))
	mean := physics.Point{X: physics.Length(x / n), Y: physics.Length(y / n)}
	nearest := board.Model(p.Models[0]).Base.At
	for _, id := range p.Models {
		if at := board.Model(id).Base.At; at.Dist(mean) < nearest.Dist(mean) {
			nearest = at
		}
	}
	return nearest
}
