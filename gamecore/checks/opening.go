package checks

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/physics"
)

// mostOpeningAnswers is more than setting up and one idle turn can take.
const mostOpeningAnswers = 20_000

// checkOpening sets a game up, which shows where the rules put those who have no
// zone, and then plays a turn in which nobody gives an order.
func (s *checker) checkOpening(rules gamecore.Ruleset) {
	seats := make([]gamecore.Seat, len(rules.Sides()))
	for i := range seats {
		seats[i] = gamecore.Seat{Side: gamecore.Side(i), Level: gamecore.Random}
	}
	g, err := gamecore.NewOn(rules, gamecore.Setup{Episode: s.Episode, Seats: seats, Seed: 1}, s.layout)
	if err != nil {
		s.warn("side", nil, "the game cannot be set up: "+err.Error())
		return
	}
	playUntil := func(turn int, player gamecore.Player) bool {
		players := slices.Repeat([]gamecore.Player{player}, len(seats))
		return g.PlayOut(gamecore.Playout{Players: players, Limit: mostOpeningAnswers, Turns: turn, Quiet: true}) == nil
	}
	if !playUntil(1, ai.New(gamecore.Scripted)) {
		return
	}
	everyoneOn := s.noteStarts(g.Board())
	if demanding, ok := g.Guide().(gamecore.Demanding); ok {
		s.demands = demanding.Demands()
	}
	for _, p := range s.demands.Unmet {
		s.warn(p.Key, nil, p.Cause)
	}
	if !everyoneOn || !playUntil(2, ai.Idle) {
		return
	}
	board := g.Board()
	fought := slices.ContainsFunc(board.Models, func(m gamecore.Model) bool { return m.Hits < m.MaxHits || m.Posture == gamecore.Removed })
	if r := board.Result; r.Over && !fought && s.End.Turns > 1 {
		who := "it is a draw"
		if !r.Draw {
			who = fmt.Sprintf("the %s have won", rules.Sides()[r.Winner].ID)
		}
		s.warn("side", nil, fmt.Sprintf("%s before anyone has moved. %s", who, r.Reason))
	}
}

// noteStarts records where each side stands once it is set up, and warns of any
// that is not all there. It reports whether they all are.
func (s *checker) noteStarts(board *gamecore.Board) bool {
	whole := true
	for i := range s.forces {
		t := &s.forces[i]
		placed := 0
		for _, m := range board.Models {
			// A trigger may have taken a model off already.
			if m.Side != t.side || m.Posture == gamecore.Bystander || m.Base.At == (physics.Point{}) || !s.scene.Fits(m.Base) {
				continue
			}
			placed++
			if m.Base.Level == 0 {
				t.starts = append(t.starts, m.Base.At)
			}
		}
		if placed >= len(t.cast) {
			continue
		}
		whole = false
		if !t.cramped {
			s.warn(t.key, nil, fmt.Sprintf("the %s cannot deploy: there is room for %d of their %d models", t.ID, placed, len(t.cast)))
		}
	}
	return whole
}

// checkDemands makes sure that each side can get to where the rules send it.
func (s *checker) checkDemands() {
	for _, way := range s.demands.Ways {
		for i := range s.forces {
			t := &s.forces[i]
			if t.undead {
				continue
			}
			p := t.sizes()[0]
			if why := s.barred(t, p, s.ground(p).partsOf(spotPatches(way.Spots, 0)...)); why != "" {
				s.warn(t.key, &way.Spots[0], fmt.Sprintf("the %s cannot get to %s: %s", t.ID, way.Name, why))
			}
		}
	}
}

// spotPatches is the ground within some distance of any of some spots.
func spotPatches(spots []physics.Point, reach physics.Length) (patches []patch) {
	for _, at := range spots {
		patches = append(patches, patch{Box: physics.Around(at).Grown(reach), holds: func(b physics.Base) bool { return within(b.At, at, reach) }})
	}
	return patches
}
