package physics

// Body is a base that others have to reckon with.
type Body struct {
	Base
	// Solid bodies are walked round. Others are passed through, but no move
	// ends on them.
	Solid bool
	// Screens is set if the body blocks sight.
	Screens bool
}

// Scene is the table plus what changes in play. It is cheap to build one for
// each query, and no method changes it.
type Scene struct {
	Table *Table
	// Open holds the doors that stand open or broken. They bar neither sight
	// nor resting in the doorway.
	Open PieceSet
	// Barred holds the doors, windows and obstacles that the mover cannot pass,
	// and that stop reach across them.
	Barred PieceSet
	// Bodies leaves out the mover, or the two ends of a line of sight.
	Bodies []Body
}

// Fits reports whether b can rest where it is: wholly on the table, and
// overlapping no body, wall, rock, prop, obstacle, window or shut door. Above
// the ground its centre must be on a roof of its level, clear of taller ones.
func (s *Scene) Fits(b Base) bool { return s.intrusion(b) == 0 }

// intrusion returns zero if b fits. Otherwise b must move at least about that
// far before it can.
func (s *Scene) intrusion(b Base) Length {
	if !s.Table.holds(b.At, b.Radius) {
		return 1
	}
	for i := range s.Bodies {
		if o := &s.Bodies[i]; Within(b, o.Base, 0) && Overlap(b, o.Base) {
			return max(1, b.Radius+o.Radius-b.At.Dist(o.At))
		}
	}
	if b.Level > 0 {
		if roof := s.Table.roof(b); roof == nil || !roof.bears(b.At) {
			return 1
		}
	}
	for o := range s.Table.index.around(b.At, b.Radius, crowding(b.Level)) {
		if s.crowds(o, b.Level) && o.shape.overlaps(b.At, b.Radius) {
			return max(1, b.Radius-o.distance(b.At))
		}
	}
	return 0
}

// crowding returns the roles of what may leave a base no room on some level.
func crowding(level Storeys) role {
	if level > 0 {
		return roleRoof
	}
	return roleFixed | roleDoor | roleHurdle
}

// crowds reports whether o is there at all for a base on some level: an open
// door is not, and nor is anything below its feet.
func (s *Scene) crowds(o *solid, level Storeys) bool {
	if o.is(roleDoor) && s.Open.Has(o.piece) {
		return false
	}
	return level == 0 || o.height > level
}

// bears reports whether p is on this roof, and not on its very rim.
func (s *solid) bears(p Point) bool {
	spot := newSweep(p, p, 1)
	return s.shape.Contains(p) && !spot.hits(s.shape)
}

// between reports whether anything in the given roles lies on the line a-b.
func (s *Scene) between(a, b Point, level Storeys, roles role) bool {
	for o := range s.Table.index.along(a, b, 0, roles) {
		if s.crowds(o, level) && o.shape.cutBy(a, b) {
			return true
		}
	}
	return false
}

// Caught reports whether a round template touches b on its own level, with no
// wall, rock or shut door between their centres.
func (s *Scene) Caught(template Base, b Base) bool {
	return template.Level == b.Level && covers(template.At, template.Radius+b.Radius, b.At) &&
		!s.between(template.At, b.At, b.Level, roleWall|roleRock|roleDoor)
}

// Sheltered reports whether a wall, shut door, window, obstacle, rock or prop
// lies between a spot and b's centre.
func (s *Scene) Sheltered(from Point, b Base) bool {
	return s.between(from, b.At, b.Level, crowding(0))
}
