package gamecore_test

import (
	"bytes"
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/internal/slowtest"
)

// diceLeft reads the position of the dice stream from a save, so that the test
// learns of a roll without trusting the engine to report it.
func (t trial) diceLeft(g *gamecore.Game) string {
	t.Helper()
	_, rest, found := bytes.Cut(t.save(g), []byte(`"stream":"`))
	if !found {
		t.Fatal("the save holds no dice stream")
	}
	stream, _, _ := bytes.Cut(rest, []byte(`"`))
	return string(stream)
}

// passes reports whether an answer lets an aside go by, which is no decision of its own.
func passes(g *gamecore.Game, a gamecore.Answer) bool {
	return g.Question().Aside && a.Same(g.Question().Pass())
}

func TestARollCannotBeUndoneAndAnythingElseCan(t *testing.T) {
	slowtest.Skip(t)
	eachEpisode(t, func(t trial) {
		var rolls, undone int
		t.walk(9, 4, func(g *gamecore.Game) {
			// A script that stands its ground may give no answer that does not roll.
			player := medley
			if g.Answered()%8 == 0 {
				player = ai.New(gamecore.Random)
			}
			if passes(g, player(g)) {
				return
			}
			before, dice, events, board := g.Digest(), t.diceLeft(g), len(g.Events()), t.encode(g.Board())
			c := g.Clone()
			t.give(c, player(c))
			after := c.Digest()
			err := c.Undo()
			if t.diceLeft(c) != dice {
				rolls++
				if err == nil || c.Digest() != after {
					t.Errorf("answer %d rolled, and was undone", g.Answered())
				}
				return
			}
			undone++
			if err != nil || c.Digest() != before || len(c.Events()) != events || t.encode(c.Board()) != board || c.Answered() != g.Answered() {
				t.Fatalf("answer %d was not undone: %v", g.Answered(), err)
			}
			t.give(c, player(c))
			if c.Digest() != after {
				t.Errorf("answer %d went another way the second time", g.Answered())
			}
		})
		if rolls == 0 || undone == 0 {
			t.Errorf("%d answers rolled and %d were undone", rolls, undone)
		}
	})
}

func TestUndoGoesBackAnswerByAnswerToTheLastRoll(t *testing.T) {
	eachEpisode(t, func(t trial) {
		g, longest := t.lasting(4).start(gamecore.Scripted, 10), 0
		for g.Question() != nil {
			var trail []gamecore.Digest
			c := g.Clone()
			for ahead := g.Clone(); c.Question() != nil && len(trail) < 5; {
				t.give(ahead, medley(ahead))
				if ahead.CanUndo() != "" {
					break
				}
				if !passes(c, medley(c)) {
					trail = append(trail, c.Digest())
				}
				t.give(c, medley(c))
			}
			longest = max(longest, len(trail))
			for _, want := range slices.Backward(trail) {
				if err := c.Undo(); err != nil || c.Digest() != want {
					t.Fatalf("undo went astray at answer %d: %v", c.Answered(), err)
				}
			}
			if c.Undo() == nil {
				t.Fatal("a clone was undone past its start")
			}
			for i := 0; i <= len(trail) && g.Question() != nil; i++ {
				t.give(g, medley(g))
			}
		}
		g.Commit()
		if g.Undo() == nil || longest < 3 {
			t.Errorf("undo after Commit says %q, and the longest run undone was %d", g.CanUndo(), longest)
		}
	})
}
