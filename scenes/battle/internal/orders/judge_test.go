package orders

import (
	"testing"

	"deadair/gamecore"
	"deadair/physics"
)

func TestTheRecommendedActionCanBeTakenAndIsWorthItsPrice(t *testing.T) {
	walk := gamecore.Option{Answer: gamecore.Answer{Verb: gamecore.Move, Model: 1}, Kind: gamecore.MoveOrder, NeedsSpot: true}
	shot := order("Fire", 2, "")
	shot.Kind = gamecore.ShootOrder
	board := &gamecore.Board{Models: []gamecore.Model{{ID: 1}, {ID: 2}}}
	for name, c := range map[string]struct {
		chance, price float64
		hemmedIn      bool
		want          gamecore.OrderKind
	}{
		"a fair shot":            {0.37, 0, false, gamecore.ShootOrder},
		"a fair, noisy shot":     {0.37, 0.4, false, gamecore.MoveOrder},
		"a sure, noisy shot":     {0.8, 0.4, false, gamecore.ShootOrder},
		"a poor shot":            {0.1, 0, false, gamecore.MoveOrder},
		"a poor shot, hemmed in": {0.1, 0, true, gamecore.ShootOrder},
		"a noisy one, hemmed in": {0.1, 0.4, true, gamecore.WaitOrder},
	} {
		j := Judge{Board: board, Preview: func(a gamecore.Answer) *gamecore.Preview {
			switch {
			case a.Verb != gamecore.Move:
				p := attack("Pistol", c.chance)
				p.Attack.Price = c.price
				return &p
			case c.hemmedIn:
				return &gamecore.Preview{Refusal: "It is hemmed in."}
			}
			return &gamecore.Preview{Moves: []gamecore.Ghost{{Length: 2 * physics.Inch}}}
		}}
		if got := j.Recommended([]gamecore.Option{walk, shot}); got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestHavingNoAttackHasOneCause(t *testing.T) {
	const tooFar, unseen = "No enemy is near enough to fight.", "No enemy is in sight and in range."
	noShooting := gamecore.ShootOrder.NotInThisPhase()
	noFighting := gamecore.FightOrder.NotInThisPhase()
	for _, c := range []struct{ shot, blow, want gamecore.Refusal }{
		{noShooting, tooFar, tooFar},
		{gamecore.NothingToShootWith, tooFar, tooFar},
		{gamecore.NothingToShootWith, noFighting, gamecore.NothingToShootWith},
		{unseen, tooFar, unseen},
		{noShooting, noFighting, "Nobody attacks in this phase."},
	} {
		if got := CauseOfNoAttack(c.shot, c.blow); got != c.want {
			t.Errorf("of %q and %q: got %q", c.shot, c.blow, got)
		}
	}
}
