package physics

// role is a set of the ways in which terrain can act.
type role uint16

const (
	roleWall role = 1 << iota // a wall, or part of a building's outline
	roleDoor
	roleHurdle // an obstacle or a window
	roleRock
	roleProp
	roleWood
	roleRuin
	roleMire // rough ground or water
	roleHill
	roleFloor // a building's floor and roof
	roleLadder
	roleRoad

	roleRough = roleWood | roleRuin | roleMire
	roleFixed = roleWall | roleRock | roleProp // stops every base on the ground
	roleRoof  = roleFloor | roleRock           // can be stood upon
)

// role returns how a piece of this kind acts. A building also has walls.
func (k Kind) role() role {
	switch k {
	case Wall:
		return roleWall
	case Door:
		return roleDoor
	case Obstacle, Window:
		return roleHurdle
	case Rock:
		return roleRock
	case Prop:
		return roleProp
	case Wood:
		return roleWood
	case Ruin:
		return roleRuin
	case Rough, Water:
		return roleMire
	case Hill:
		return roleHill
	case Building:
		return roleFloor
	case Ladder:
		return roleLadder
	default:
		return roleRoad
	}
}

// solid is one polygon of a piece: all of an area, or one stretch or joint of
// a line.
type solid struct {
	// order numbers a table's solids piece by piece. Ties are broken by it.
	order  int32
	bounds Box
	role   role
	// height is measured from the ground beneath each of its points.
	height Storeys
	// ground is the height of the hill beneath it, unless it is uneven: then a
	// hill's outline comes near, and the ground must be looked up point by point.
	ground Storeys
	uneven bool
	piece  PieceID
	// indoors is the building that it stands in or belongs to.
	indoors PieceID
	shape   Polygon // clockwise
	// hull is shared by the solids of one unbroken run of a line.
	hull *hull
}

func (s *solid) is(r role) bool { return s.role&r != 0 }

// distance returns how far p is from s, or zero if it is inside.
func (s *solid) distance(p Point) Length {
	if s.shape.Contains(p) {
		return 0
	}
	return s.shape.nearest(p).Dist(p)
}

// height returns how tall p stands. Whatever hides is at least a storey tall.
func (p Piece) height() Storeys {
	if p.Kind.role()&(roleWall|roleDoor|roleRoof|roleWood|roleHill) != 0 {
		return max(p.Height, 1)
	}
	return p.Height
}
