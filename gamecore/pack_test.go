package gamecore_test

import (
	"reflect"
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/maps"
)

// furthestLiving returns the model of the first side that is furthest from a pack.
func furthestLiving(b *gamecore.Board, p gamecore.Pack) (id gamecore.ModelID) {
	from := b.Model(p.Models[0]).Base.At
	for _, m := range b.Models {
		if m.Side == 0 && m.InPlay() && (id == 0 || m.Base.At.Dist(from) > b.Model(id).Base.At.Dist(from)) {
			id = m.ID
		}
	}
	return id
}

// eachHorde runs a test on an episode of each ruleset in which a person commands the dead.
func eachHorde(t *testing.T, test func(trial)) {
	t.Parallel()
	for _, id := range []string{"break-down", "escape-from-innswich", "plague-pits"} {
		t.Run(id, func(t *testing.T) { test(newTrial(t, openEpisode(t, id))) })
	}
}

// atAdvance plays until the dead can be advanced.
func (t trial) atAdvance(seed gamecore.Seed) *gamecore.Game {
	t.Helper()
	for g := t.start(gamecore.Scripted, seed); g.Question() != nil; t.give(g, next(g)) {
		if q := g.Question(); q.Advance != "" && g.Rules().Sides()[g.Setup().Seats[q.Seat].Side].Undead {
			return g
		}
	}
	t.Fatal("no advance was offered")
	return nil
}

func TestAPacksOrderOutlastsASaveAndReachesTheRulesWithEachAdvance(t *testing.T) {
	eachHorde(t, func(t trial) {
		g := t.atAdvance(41)
		side := g.Setup().Seats[g.Question().Seat].Side
		p := g.Muster(side)[0]
		p.Aim = gamecore.Aim{Target: furthestLiving(g.Board(), p)}
		g.Assign(p)

		data, err := g.Save()
		if err != nil {
			t.Fatal(err)
		}
		loaded, err := gamecore.Load(allRules(), data)
		if err != nil {
			t.Fatal(err)
		}
		if got, want := loaded.Muster(side), g.Muster(side); !reflect.DeepEqual(got, want) {
			t.Fatalf("the packs were %+v, and are loaded as %+v", want, got)
		}

		for _, g := range []*gamecore.Game{g, loaded} {
			t.give(g, gamecore.Answer{Verb: g.Question().Advance})
		}
		if g.Digest() != loaded.Digest() {
			t.Error("the loaded game advanced in another way")
		}
		if past := g.Past(); past.Gap != "" {
			t.Errorf("the game cannot be played again: %s", past.Gap)
		}
		if !slices.ContainsFunc(g.Packs(side), func(kept gamecore.Pack) bool { return kept.Aim == p.Aim }) {
			t.Errorf("the order is gone from %+v", g.Packs(side))
		}
	})
}

func TestPacksThatNameNothingOnTheTableDoNoHarm(t *testing.T) {
	eachHorde(t, func(t trial) {
		g := t.atAdvance(42)
		side := g.Setup().Seats[g.Question().Seat].Side
		members := g.Muster(side)[0].Models
		junk := []gamecore.Pack{
			{Side: side, Models: []gamecore.ModelID{-1, 0, 1, 999}, Aim: gamecore.Aim{Target: 1}},
			{Side: side, Models: members, Aim: gamecore.Aim{Target: 999}},
			{Side: side, Models: members, Aim: gamecore.Aim{Piece: 999}},
			{Side: side, Models: members, Aim: gamecore.Aim{Target: members[0]}},
			{Side: side},
		}
		if g.Check(gamecore.Answer{Verb: gamecore.Send, Packs: junk}) == "" {
			t.Error("they can be sent")
		}
		for _, p := range junk {
			g.Assign(p)
		}
		g.Muster(side)
		t.give(g, gamecore.Answer{Verb: g.Question().Advance, Packs: junk})
	})
}

// The screen asks for this each time that the pointer moves.
func BenchmarkPreviewOfAPackSentToASpot(b *testing.B) {
	for _, id := range []string{"the-cabin-in-the-woods", "escape-from-innswich", "plague-pits"} {
		file, err := maps.Open(id)
		if err != nil {
			b.Fatal(err)
		}
		rules, _ := allRules().For(file.Episode)
		levels := slices.Repeat([]gamecore.Level{gamecore.Scripted}, len(rules.Sides()))
		g, err := gamecore.New(rules, gamecore.Setup{Episode: file.Episode, Seats: gamecore.Seats(levels...), Seed: 2})
		for err == nil && (g.Question().Advance == "" || g.Board().Turn < 2) {
			err = g.Answer(next(g))
		}
		if err != nil {
			b.Fatal(err)
		}
		p := slices.MaxFunc(g.Muster(g.Setup().Seats[g.Question().Seat].Side), func(a, b gamecore.Pack) int { return len(a.Models) - len(b.Models) })
		p.Aim.At = g.Layout().Table.Area().Middle()
		b.Run(id, func(b *testing.B) {
			for b.Loop() {
				p.Aim.At.X++
				g.Guide().Preview(gamecore.Answer{Verb: gamecore.Send, Packs: []gamecore.Pack{p}})
			}
		})
	}
}

// The packs are sent in turn at one of the living, a door or window, and a spot.
func TestPacksUnderOrdersPlayWholeGames(t *testing.T) {
	eachEpisode(t, func(t trial) {
		t.playOut(t.lasting(4).start(gamecore.Scripted, 43), func(g *gamecore.Game) gamecore.Answer {
			q := g.Question()
			if q.Advance == "" {
				return next(g)
			}
			packs := g.Muster(g.Setup().Seats[q.Seat].Side)
			for i := range packs {
				switch gates := g.Board().Gates; {
				case i%3 == 0:
					packs[i].Aim = gamecore.Aim{Target: furthestLiving(g.Board(), packs[i])}
				case i%3 == 1 && len(gates) > 0:
					packs[i].Aim = gamecore.Aim{Piece: gates[i%len(gates)].Piece}
				default:
					packs[i].Aim = gamecore.Aim{At: g.Layout().Table.Area().Middle()}
				}
			}
			g.Guide().Preview(gamecore.Answer{Verb: gamecore.Send, Packs: packs})
			return gamecore.Answer{Verb: q.Advance, Packs: packs}
		})
	})
}
