package gamecore_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/internal/slowtest"
	"deadair/physics"
)

func TestGamesEndAtEveryLevel(t *testing.T) {
	eachEpisode(t, func(t trial) {
		for seed, level := range []gamecore.Level{gamecore.Random, gamecore.Scripted, gamecore.Book} {
			g := t.start(level, gamecore.Seed(seed))
			t.playOut(g, next)
			if r := g.Board().Result; !r.Over || r.Reason == "" || g.Question() != nil {
				t.Fatalf("%s: after %d answers the result is %+v", level, g.Answered(), r)
			}
			if g.Answer(gamecore.Answer{Verb: gamecore.Done}) == nil {
				t.Errorf("%s: a finished game takes an answer", level)
			}
		}
	})
}

func TestEveryOptionOnOfferDoesWhatItSays(t *testing.T) {
	eachEpisode(t, func(t trial) {
		t.walk(1, 11, func(g *gamecore.Game) {
			q := g.Question()
			if q.Prompt == "" || len(q.Options) == 0 && q.Pick == nil {
				t.Errorf("the question %+v cannot be put to a player", q)
			}
			if q.Pick != nil {
				t.give(g.Clone(), gamecore.Answer{Verb: gamecore.Choose, Models: q.Pick.Suggested})
			}
			for _, o := range onOffer(g) {
				if o.Label == "" {
					t.Errorf("%+v has no label", o)
				}
				if o.NeedsSpot && o.Refusal == "" {
					continue
				}
				if err := g.Clone().Answer(o.Answer); (err == nil) != (o.Refusal == "") {
					t.Errorf("answer %d: %+v gives %v", g.Answered(), o, err)
				}
			}
		})
	})
}

// garble changes up to three parts of an answer, to values sound and unsound.
func garble(r *rand.Rand, g *gamecore.Game, offered []gamecore.Option) (a gamecore.Answer) {
	if len(offered) == 0 {
		offered = []gamecore.Option{{Answer: gamecore.Answer{Verb: gamecore.Choose}}}
	}
	other := func() gamecore.Answer { return offered[r.IntN(len(offered))].Answer }
	number := func(sound int) int {
		if r.IntN(4) == 0 {
			return []int{-1, sound + 1, math.MaxInt16, math.MinInt32, math.MaxInt32}[r.IntN(5)]
		}
		return r.IntN(sound + 1)
	}
	model := func() gamecore.ModelID { return gamecore.ModelID(number(len(g.Board().Models))) }
	point := func() physics.Point {
		size := g.Layout().Table.Size()
		return physics.Point{X: physics.Length(number(int(size.X))), Y: physics.Length(number(int(size.Y)))}
	}
	changes := []func(){
		func() { a.Verb = other().Verb },
		func() { a.Verb = []gamecore.Verb{"", "fly", gamecore.Choose, gamecore.Place, gamecore.Move}[r.IntN(5)] },
		func() { a.Variant = other().Variant },
		func() { a.Variant += "\x00{model}" },
		func() { a.Model = model() },
		func() { a.Target = model() },
		func() { a.Piece = physics.PieceID(number(len(g.Layout().Pieces))) },
		func() { a.Item = gamecore.ItemID(number(len(g.Board().Items))) },
		func() { a.Card = gamecore.CardID(number(len(g.Board().Cards))) },
		func() { a.At = point() },
		func() { a.Facing = point() },
		func() { a.Models = append(a.Models, model(), model()) },
		func() { a.Model, a.Models = 0, append(a.Models, a.Model) },
	}
	a = other()
	for range 1 + r.IntN(3) {
		changes[r.IntN(len(changes))]()
	}
	return a
}

func TestGarbledAnswersAreRefusedAndChangeNothing(t *testing.T) {
	slowtest.Skip(t)
	eachEpisode(t, func(t trial) {
		r, refused := rand.New(rand.NewPCG(1, 2)), 0
		t.walk(2, 3, func(g *gamecore.Game) {
			before, offered := g.Digest(), onOffer(g)
			for range 20 {
				a := garble(r, g, offered)
				g.Guide().Preview(a)
				g.Guide().Reach(a)
				g.Guide().Orders(a.Model)
				if g.Check(a) == "" { // it is legal by chance
					c := g.Clone()
					t.give(c, a)
					t.checkBoard(c)
					continue
				}
				refused++
				if _, ok := errors.AsType[gamecore.Refusal](g.Answer(a)); !ok {
					t.Fatalf("%+v is not refused", a)
				}
			}
			if g.Digest() != before {
				t.Errorf("answer %d: a refusal changed the game", g.Answered())
			}
		})
		if refused < 100 {
			t.Errorf("only %d answers were refused", refused)
		}
	})
}

func TestAChoiceOfModelsIsHeldToItsTerms(t *testing.T) {
	eachEpisode(t, func(t trial) {
		t.walk(3, answerLimit, func(g *gamecore.Game) {
			p := g.Question().Pick
			if p == nil {
				return
			}
			wrong := [][]gamecore.ModelID{append(slices.Clone(p.Among[:p.Max-1]), 0), slices.Repeat(p.Among[:1], max(p.Max, 2))}
			if p.Min > 0 {
				wrong = append(wrong, p.Among[:p.Min-1])
			}
			if p.Max < len(p.Among) {
				wrong = append(wrong, p.Among[:p.Max+1])
			}
			for _, models := range wrong {
				if g.Check(gamecore.Answer{Verb: gamecore.Choose, Models: models}) == "" {
					t.Errorf("%v answers %+v", models, p)
				}
			}
		})
	})
}

func TestAGameAndItsCloneAreIndependent(t *testing.T) {
	eachEpisode(t, func(t trial) {
		stray := func(g *gamecore.Game) {
			for i := 0; i < 4 && g.Question() != nil; i++ {
				t.give(g, medley(g))
			}
		}
		var left *gamecore.Game
		var leftAt gamecore.Digest
		t.walk(4, 13, func(g *gamecore.Game) {
			if left != nil && left.Digest() != leftAt {
				t.Errorf("answer %d: playing the game changed its clone", g.Answered())
			}
			left, leftAt = g.Clone(), g.Digest()
			board := t.encode(g.Board())
			stray(g.Clone())
			if g.Digest() != leftAt || left.Digest() != leftAt || t.encode(g.Board()) != board {
				t.Errorf("answer %d: playing a clone changed the game", g.Answered())
			}
		})
	})
}

func TestSeatsMustCoverEverySideAtLevelsItHas(t *testing.T) {
	eachEpisode(t, func(t trial) {
		sound := t.start(gamecore.Scripted, 1).Setup().Seats
		for cause, seats := range map[string][]gamecore.Seat{
			"nobody plays":    sound[1:],
			"there are only":  append(slices.Clone(sound), gamecore.Seat{Side: 99, Level: gamecore.Human}),
			`level "psychic"`: append(slices.Clone(sound), gamecore.Seat{Level: "psychic"}),
		} {
			if _, err := gamecore.NewOn(t.rules, gamecore.Setup{Episode: t.episode, Seats: seats}, t.layout); err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("%v: %v, want %q", seats, err, cause)
			}
		}
	})
}

func TestConcedingLosesTheGameAtAnyQuestionAndIsSaved(t *testing.T) {
	slowtest.Skip(t)
	eachEpisode(t, func(t trial) {
		t.walk(4, 40, func(g *gamecore.Game) {
			c, loser := g.Clone(), g.Setup().Seats[g.Question().Seat].Side
			t.give(c, gamecore.Answer{Verb: gamecore.Concede})
			for _, over := range []*gamecore.Game{c, t.load(t.save(c))} {
				if r := over.Board().Result; !r.Over || r.Draw || r.Winner == loser || over.Question() != nil || over.Undo() == nil {
					t.Fatalf("at answer %d side %d concedes, and the result is %+v", g.Answered(), loser, r)
				}
			}
		})
	})
}
