package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/tactics"
	"deadair/physics"
)

// persist finds something else for a zombie whose first choice is refused: any
// survivor that it can get nearer to, or else the nearest gate that bars it.
// One with another zombie in front of it waits its turn.
func (s solo) persist(u unit) (gamecore.Answer, bool) {
	living := s.byDistance(survivors, u.Base)
	nearest := s.Unit(living[0])
	if s.queuesFor(u, nearest) {
		return gamecore.Answer{}, false
	}
	mayMove := s.mayMove(u) == ""
	if mayMove {
		if a, ok := s.closeOnAny(u, living); ok {
			return a, true
		}
	}
	pace := s.allowance(u)
	scene := s.surroundings(u)
	var gates []physics.PieceID
	for i := range s.Board.Gates {
		if gate := &s.Board.Gates[i]; scene.Barred.Has(gate.Piece) && s.nearGate(u.Base, gate, pace) && s.capacity(gate) > 0 {
			gates = append(gates, gate.Piece)
		}
	}
	if len(gates) == 0 {
		return s.firstLegal(gamecore.Answer{Verb: gamecore.Move, Model: u.ID, Target: nearest.ID})
	}
	gate := tactics.NearestBarred(scene, u.Base, gates)
	if a, ok := s.firstLegal(gamecore.Answer{Verb: smash, Model: u.ID, Piece: gate}); ok || !mayMove {
		return a, ok
	}
	if _, ok := scene.RouteToPiece(u.Base, gate, physics.Gait{}, pace); !ok {
		return gamecore.Answer{}, false
	}
	return s.firstLegal(gamecore.Answer{Verb: gamecore.Move, Model: u.ID, Piece: gate})
}

// queuesFor reports whether another zombie stands just ahead of one, on its way to a survivor.
func (s solo) queuesFor(u, prey unit) bool {
	ahead := physics.Gap(u.Base, prey.Base) - u.Base.Radius
	for i := range s.Board.Models {
		z := &s.Board.Models[i]
		if physics.Within(u.Base, z.Base, physics.Inch/2) && z.Side == zombies && z.ID != u.ID && s.Unit(z.ID).able() && physics.Gap(z.Base, prey.Base) < ahead {
			return true
		}
	}
	return false
}

// closeOnAny moves toward the first of some survivors that two moves would reach.
func (s solo) closeOnAny(u unit, living []gamecore.ModelID) (gamecore.Answer, bool) {
	scene := s.surroundings(u)
	within := 2 * s.allowance(u)
	for _, id := range living {
		prey := s.Unit(id)
		if s.walledOff(u, prey, scene, within) {
			continue
		}
		// A search with a limit spares the rules one without.
		closeIn := gamecore.Answer{Verb: gamecore.Move, Model: u.ID, Target: id}
		if _, ok := scene.RouteToContact(u.Base, prey.Base, physics.Gait{}, within); ok && s.Check(closeIn) == "" {
			return closeIn, true
		}
	}
	return gamecore.Answer{}, false
}

// walledOff reports whether a survivor is in a building with no opening near enough for a zombie outside to get at it in some distance.
func (s solo) walledOff(u, prey unit, scene *physics.Scene, within physics.Length) bool {
	building := s.buildingOf(prey)
	if building == 0 || s.buildingOf(u) != 0 || u.Base.Level > 0 {
		return false
	}
	return !slices.ContainsFunc(s.Board.Gates, func(gate gamecore.Gate) bool {
		return !scene.Barred.Has(gate.Piece) && s.gateSites[gate.Piece].building != 0 && s.nearGate(u.Base, &gate, within+physics.Inch) &&
			scene.Table.GapTo(u.Base, gate.Piece)+scene.Table.GapTo(prey.Base, gate.Piece) <= within+physics.Inch
	})
}
