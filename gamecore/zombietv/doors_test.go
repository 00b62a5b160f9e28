package zombietv

import (
	"slices"
	"testing"

	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
	"deadair/physics"
)

// The pieces of the cabin.
const (
	cabinDoor   = 2
	cabinWindow = 3
)

// inCabin sets a scene at a building from (10, 10) to (20, 20). Its east wall has
// a door at y = 13 and a window at y = 17.
func inCabin(t *testing.T) *story {
	return newStory(t, ruletest.Area(physics.Building, 10, 10, 20, 20), ruletest.Outline(physics.Door, 20, 12, 20, 14), ruletest.Outline(physics.Window, 20, 16, 20, 18))
}

// against is the spot at which a base touches the cabin's east wall: from inside
// if side is −1, and from outside if it is 1.
func (s *story) against(piece physics.PieceID, side float64) where {
	p := s.set.Layout.Piece(piece)
	return xy(20+side*(float64(p.Thickness)/2000+0.495), float64(p.Points[0].Y+p.Points[1].Y)/2000)
}

// Covers: doors
func TestSurvivorsWalkThroughADoorAndLeaveItShut(t *testing.T) {
	s := inCabin(t)
	ann := s.add("survivor", xy(23, 13))
	z := s.add("zombie", xy(23, 11))
	s.survivorsAct()
	ann.Does("Move", xy(17, 13))
	ann.IsAt(xy(17, 13))
	s.Answers("End phase")
	z.Cannot("no way through", "Close in", ann)
}

// Covers: doors
func TestAnOpenDoorLetsShotsOutAndZombiesIn(t *testing.T) {
	s := inCabin(t)
	ann := s.add("survivor", s.against(cabinDoor, -1)).armed("crossbow")
	z := s.add("zombie", xy(23, 13))
	s.survivorsAct()
	ann.Cannot("No line of sight", "Fire Crossbow", z)
	ann.Does("Open door", ruletest.Piece(cabinDoor))
	ann.HasActions(2)
	s.Rolls(2)
	ann.Does("Fire Crossbow", z)
	s.Answers("End phase")
	z.Does("Close in", ann)
	z.IsFrom(ann, 0)
}

// Covers: doors, obstacles, cover
func TestAWindowIsAnObstacleThatGivesCover(t *testing.T) {
	s := inCabin(t)
	ann := s.add("survivor", xy(24, 17)).armed("crossbow")
	z := s.add("zombie", xy(14, 17))
	s.survivorsAct()
	s.Rolls(4)
	ann.Does("Fire Crossbow", z)
	s.Logs("cover −1: rolled 4, missed")
	s.Rolls(6)
	ann.Does("Move", xy(18.5, 17))
	ann.IsAt(xy(18.5, 17))
}

// Covers: doors
func TestTheGasStationCannotBeEntered(t *testing.T) {
	s := storyIn(t, "break-down")
	station := s.set.Layout.Piece(s.set.Layout.Find("station"))
	lo, hi := physics.Polygon(station.Points).Bounds()
	inside := where{X: (lo.X + hi.X) / 2, Y: (lo.Y + hi.Y) / 2}
	ann := s.add("survivor", where(s.Board().Item(1).At))
	s.add("zombie", xy(20, 24))
	s.survivorsAct()
	ann.Cannot("no way through", "Move", inside)
}

// Covers: doors
func TestALockedDoorOrWindowYieldsToNobody(t *testing.T) {
	for _, entry := range builtins() {
		for i, piece := range entry.Episode.Layout().Pieces {
			unlocks := func(a maps.Action) bool { return a.Kind == maps.DoUnlock && a.Thing == piece.ID }
			if !piece.Locked || slices.ContainsFunc(entry.Episode.Triggers, func(t maps.Trigger) bool { return slices.ContainsFunc(t.Do, unlocks) }) {
				continue
			}
			s, locked := storyIn(t, entry.ID), ruletest.Piece(i+1)
			beside := func(end physics.Point) where {
				along := piece.Points[1].Sub(piece.Points[0])
				return where(end.Toward(end.Add(physics.Point{X: -along.Y, Y: along.X}), piece.Thickness/2+495))
			}
			ann, z := s.add("survivor", beside(piece.Points[0])), s.add("zombie", beside(piece.Points[1]))
			s.survivorsAct()
			ann.LacksOrder("Barricade", locked)
			if piece.Kind == physics.Door {
				ann.Cannot("locked", "Open door", locked)
			}
			s.Answers("End phase")
			z.Cannot("locked", "Smash", locked)
		}
	}
}
