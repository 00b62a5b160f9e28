package battle

import (
	"math"

	"deadair/physics"
)

// compass is one of eight facings, or zero for none.
type compass uint8

const compassPoints = 8

func (c compass) direction() physics.Point {
	if c == 0 {
		return physics.Point{}
	}
	return physics.Bearing(int(c-1) * 360 / compassPoints)
}

// turnFacing turns the facing that the selected model will end its move with, by points of
// the compass. It starts from the model's current facing.
func (s *Scene) turnFacing(by int) {
	if s.single() == 0 || s.groundOption() == nil {
		return
	}
	if s.facing == 0 {
		now := s.animator.Board.Model(s.single()).Facing
		best := int64(math.MinInt64)
		for c := compass(1); c <= compassPoints; c++ {
			if along := int64(now.X)*int64(c.direction().X) + int64(now.Y)*int64(c.direction().Y); along > best {
				s.facing = c
				best = along
			}
		}
	}
	s.facing = compass((int(s.facing)-1+by+compassPoints)%compassPoints + 1)
}
