package zombietv

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/internal/move"
	"deadair/maps"
	"deadair/physics"
)

// The survivors of the Cabin stand still, and the whole horde is sent at one opening.
func TestAHordeSentAtAnOpeningGoesRoundTheHouseAndBreaksInThere(t *testing.T) {
	file, err := maps.Open("the-cabin-in-the-woods")
	if err != nil {
		t.Fatal(err)
	}
	layout := file.Episode.Layout()
	for i, piece := range layout.Pieces {
		if piece.Kind != physics.Door && piece.Kind != physics.Window || isInner(layout.Table, piece.Points) {
			continue
		}
		aim := gamecore.Aim{Piece: physics.PieceID(i + 1)}
		g, err := gamecore.NewOn(Rules().For(file.Episode), gamecore.Setup{Episode: file.Episode, Seats: gamecore.Seats(gamecore.Idle, gamecore.Human), Seed: 1}, layout)
		if err != nil {
			t.Fatal(err)
		}
		broken := func(gate gamecore.Gate) bool { return gate.Broken }
		for g.Question() != nil && !slices.ContainsFunc(g.Board().Gates, broken) {
			if err := g.Answer(storm(g, aim)); err != nil {
				t.Fatal(err)
			}
		}
		first := slices.IndexFunc(g.Board().Gates, broken)
		if first < 0 || g.Board().Gates[first].Piece != aim.Piece {
			t.Errorf("sent at piece %d, by turn %d the horde had made the gates %+v", aim.Piece, g.Board().Turn, g.Board().Gates)
		}
	}
}

// isInner reports whether an opening has a building on every side.
func isInner(table *physics.Table, opening physics.Polygon) bool {
	outdoors := func(at physics.Point) bool { return table.In(at, physics.Building) == 0 }
	return !slices.ContainsFunc(move.Ring(opening.Centre(), physics.Inch, 4), outdoors)
}

// storm gives every pack one aim, takes the tokens that are suggested, and advances.
func storm(g *gamecore.Game, aim gamecore.Aim) gamecore.Answer {
	q := g.Question()
	for _, p := range g.Muster(zombies) {
		p.Aim = aim
		g.Assign(p)
	}
	switch {
	case q.Advance != "":
		return gamecore.Answer{Verb: q.Advance}
	case q.Pick != nil:
		return gamecore.Answer{Verb: gamecore.Choose, Models: g.Favour(q.Pick.Suggested)}
	}
	return ai.Idle(g)
}
