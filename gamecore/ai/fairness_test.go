package ai_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	stdmaps "maps"
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/maps"
)

// object is a JSON object whose fields can be changed one at a time.
type object map[string]json.RawMessage

func edit[T any](o object, key string, change func(*T)) {
	var v T
	if err := json.Unmarshal(o[key], &v); err != nil {
		panic(err)
	}
	change(&v)
	o[key] = must(json.Marshal(v))
}

// reseal returns the game that a save gives once it has been changed.
func reseal(g *gamecore.Game, change func(saved object)) *gamecore.Game {
	envelope := object{}
	if err := json.Unmarshal(must(g.Save()), &envelope); err != nil {
		panic(err)
	}
	edit(envelope, "game", func(saved *object) { change(*saved) })
	edit(envelope, "checksum", func(sum *string) { *sum = fmt.Sprintf("%x", sha256.Sum256(envelope["game"])) })
	return must(gamecore.Load(rulesets.All(), must(json.Marshal(envelope))))
}

func choice(t *testing.T, g *gamecore.Game) gamecore.PlanID {
	return ai.Planner{Think: quickThink}.Answer(t.Context(), g).ChosenPlan.Plan
}

// checkBlind makes sure that the planner chooses alike in a position and its
// twins. Only positions where other imagined futures sway it are any evidence.
func checkBlind(t *testing.T, twins func(*gamecore.Game) []*gamecore.Game) {
	const enough = 2 // for each side
	for seat := range gamecore.SeatID(2) {
		found := 0
		for seed := gamecore.Seed(1); seed <= 12 && found < enough; seed++ {
			for g := range openings(t, maps.Builtin()[int(seed)%len(maps.Builtin())].Episode, seed) {
				if g.Question().Seat != seat || g.Board().Turn < 3 {
					continue
				}
				// The seed in a save decides what is imagined, and no longer the dice.
				want := choice(t, g)
				if choice(t, reseal(g, func(saved object) { saved["seed"] = []byte(`"999"`) })) == want {
					continue
				}
				others := twins(g)
				if len(others) == 0 {
					continue
				}
				for _, twin := range others {
					if twin.Digest() == g.Digest() {
						t.Fatal("the twin is the same game")
					}
					if got := choice(t, twin); got != want || twin.Imagine(1).Digest() != g.Imagine(1).Digest() {
						t.Errorf("seed %d, turn %d: seat %d imagines its twin otherwise; it chose %q, then %q", seed, g.Board().Turn, seat, want, got)
					}
				}
				found++
				if found == enough {
					break
				}
			}
		}
		if found < enough {
			t.Errorf("seat %d had only %d positions in which the future mattered", seat, found)
		}
	}
}

func TestThePlannerDoesNotSeeTheDiceToCome(t *testing.T) {
	slowtest.Skip(t)
	checkBlind(t, func(g *gamecore.Game) (twins []*gamecore.Game) {
		for n := range byte(3) {
			twins = append(twins, reseal(g, func(saved object) {
				edit(saved, "stream", func(stream *[]byte) { (*stream)[len(*stream)-1] += n + 1 })
			}))
		}
		return twins
	})
}

func TestThePlannerDoesNotSeeTheOtherSidesCards(t *testing.T) {
	slowtest.Skip(t)
	// The cards to swap in are those that a hand has been seen to hold, and that are in their deck now.
	known := map[gamecore.RuleID]gamecore.Card{}
	checkBlind(t, func(g *gamecore.Game) (twins []*gamecore.Game) {
		board := g.Board()
		for _, c := range board.Cards {
			if c.Place == gamecore.InHand || c.Place == gamecore.Returned {
				known[c.Rule] = c
			}
		}
		for _, secret := range board.Hand(1 - g.Setup().Seats[g.Question().Seat].Side) {
			for _, rule := range slices.Sorted(stdmaps.Keys(known)) {
				drawn := slices.ContainsFunc(board.Cards, func(c gamecore.Card) bool { return c.Rule == rule && c.Place != gamecore.Returned })
				if len(twins) < 3 && known[rule].Deck == secret.Deck && !drawn {
					twins = append(twins, swapCard(g, secret.ID, known[rule]))
				}
			}
		}
		return twins
	})
}

// swapCard returns a game in which a card has been another since it was drawn.
func swapCard(g *gamecore.Game, id gamecore.CardID, other gamecore.Card) *gamecore.Game {
	swap := func(c *gamecore.Card) {
		if c != nil && c.ID == id {
			c.Term, c.Detail = other.Term, other.Detail
		}
	}
	return reseal(g, func(saved object) {
		edit(saved, "snapshot", func(snapshot *object) {
			edit(*snapshot, "board", func(b *gamecore.Board) { swap(b.Card(id)) })
		})
		edit(saved, "events", func(events *[]gamecore.Event) {
			for _, e := range *events {
				swap(e.Card)
			}
		})
	})
}
