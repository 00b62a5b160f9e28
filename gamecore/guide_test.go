package gamecore_test

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
)

func TestLookingAndThinkingChangeNothing(t *testing.T) {
	eachEpisode(t, func(t trial) {
		t.walk(11, 29, func(g *gamecore.Game) {
			before, board, guide := g.Digest(), t.encode(g.Board()), g.Guide()
			for _, o := range onOffer(g) {
				if o.NeedsSpot {
					if reach := guide.Reach(o.Answer); reach.Grade != nil {
						o.At = reach.Area.Lo.Toward(reach.Area.Hi, reach.Area.Lo.Dist(reach.Area.Hi)/3)
						reach.Grade(o.At)
					}
				}
				for _, c := range guide.Preview(o.Answer).Odds {
					if c.P < 0 || c.P > 1+1e-9 {
						t.Errorf("%+v shows a chance of %+v", o, c)
					}
				}
			}
			for _, m := range g.Board().Models {
				guide.Sheet(m.ID)
				guide.Goal(m.Side)
			}
			medley(g)
			ai.New(gamecore.Random)(g)
			if g.Digest() != before || t.encode(g.Board()) != board {
				t.Errorf("answer %d: looking changed the game", g.Answered())
			}
		})
	})
}

// The digest covers a step's start, so a guide that spoiled the state in the
// middle of one would show only in how a played-out game goes on.
func TestAGameThatIsLookedAtGoesAsOneThatIsNot(t *testing.T) {
	eachEpisode(t, func(t trial) {
		t = t.lasting(5)
		plain, watched := t.start(gamecore.Scripted, 12), t.start(gamecore.Scripted, 12)
		t.playOut(plain, medley)
		t.playOut(watched, func(g *gamecore.Game) gamecore.Answer {
			a := medley(g)
			g.Guide().Preview(a)
			if g.Answered()%10 == 0 {
				onOffer(g)
				g.Guide().Reach(a)
			}
			return a
		})
		if plain.Digest() != watched.Digest() {
			t.Error("looking changed the game")
		}
	})
}
