package gamecore_test

import (
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/physics"
)

// checkBoard holds every model in play to a place where a base can stand.
func (t trial) checkBoard(g *gamecore.Game) {
	t.Helper()
	b := g.Board()
	scene := physics.Scene{Table: g.Layout().Table}
	for _, gate := range b.Gates {
		if gate.Barricades == 0 && (gate.Open || gate.Broken) {
			scene.Open.Add(gate.Piece)
		}
	}
	for i, m := range b.Models {
		if !m.InPlay() {
			continue
		}
		if !scene.Fits(m.Base) {
			t.Fatalf("answer %d: %s is in the terrain or off the table, at %+v", g.Answered(), m.Name, m.Base)
		}
		// A model that has just lost its last Hit may wait on a question about its fate.
		settled := g.Question() == nil || g.Question().TakesOrders
		if m.Hits < 0 || m.Hits == 0 && settled || m.Hits > m.MaxHits {
			t.Fatalf("answer %d: %s is in play with %d of %d Hits", g.Answered(), m.Name, m.Hits, m.MaxHits)
		}
		for _, other := range b.Models[:i] {
			if other.InPlay() && other.Base.Level == m.Base.Level && physics.Overlap(m.Base, other.Base) {
				t.Fatalf("answer %d: %s overlaps %s", g.Answered(), m.Name, other.Name)
			}
		}
	}
}

func TestEveryAnswerLeavesEveryBaseWhereItFits(t *testing.T) {
	eachEpisode(t, func(t trial) {
		for seed := range gamecore.Seed(2) {
			t.playOut(t.lasting(12).start(gamecore.Scripted, seed), func(g *gamecore.Game) gamecore.Answer {
				t.checkBoard(g)
				return medley(g)
			})
		}
	})
}

func TestTheHistoryLeadsToTheBoard(t *testing.T) {
	eachEpisode(t, func(t trial) {
		t.walk(5, 9, func(g *gamecore.Game) {
			if replayed := gamecore.Replay(g.Events()); t.encode(&replayed) != t.encode(g.Board()) {
				t.Errorf("answer %d: the history leads elsewhere", g.Answered())
			}
		})
	})
}

func TestEveryLineOfTheLogIsFilledIn(t *testing.T) {
	eachEpisode(t, func(t trial) {
		g := t.lasting(8).start(gamecore.Scripted, 6)
		t.playOut(g, medley)
		for _, e := range g.Events() {
			if line := g.Board().Narrate(&e).String(); strings.ContainsAny(line, "{}") || strings.Contains(line, "  ") || line != strings.TrimSpace(line) {
				t.Errorf("the log says %q", line)
			}
		}
	})
}

func TestBracesInANameStayText(t *testing.T) {
	b := gamecore.Board{Models: []gamecore.Model{{ID: 1, Name: "{target}"}, {ID: 2, Name: "Bob"}}}
	if got := b.Narrate(&gamecore.Event{Model: 1, Target: 2, Text: "{model} sees {target}."}).String(); got != "{target} sees Bob." {
		t.Errorf("the log says %q", got)
	}
}
