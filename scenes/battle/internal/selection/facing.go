package selection

import (
	"math"

	"deadair/physics"
)

// Compass is one of eight facings, or zero for none.
type Compass uint8

const compassPoints = 8

// Direction returns the way that it points, or zero.
func (c Compass) Direction() physics.Point {
	if c == 0 {
		return physics.Point{}
	}
	return physics.Bearing(int(c-1) * 360 / compassPoints)
}

// TurnFacing turns the facing that the selected model will end its move with, by points of
// the compass. It starts from the model's current facing.
func (s *Selection) TurnFacing(by int) {
	if s.Single() == 0 || s.GroundOption() == nil {
		return
	}
	if s.Facing == 0 {
		now := s.Shown.Board().Model(s.Single()).Facing
		best := int64(math.MinInt64)
		for c := Compass(1); c <= compassPoints; c++ {
			if along := int64(now.X)*int64(c.Direction().X) + int64(now.Y)*int64(c.Direction().Y); along > best {
				s.Facing = c
				best = along
			}
		}
	}
	s.Facing = Compass((int(s.Facing)-1+by+compassPoints)%compassPoints + 1)
}
