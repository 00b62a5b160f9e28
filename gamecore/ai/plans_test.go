package ai_test

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/internal/slowtest"
	"deadair/maps"
)

// follow plays a whole game in which one seat keeps to a plan.
func follow(t *testing.T, e *maps.Episode, seat gamecore.SeatID, plan gamecore.PlanID, seed gamecore.Seed) *gamecore.Game {
	t.Helper()
	g := start(e, seed)
	players := everywhere(g, ai.New(gamecore.Scripted))
	players[seat] = func(g *gamecore.Game) gamecore.Answer {
		return g.Advise(gamecore.Brief{Level: gamecore.Scripted, Plan: plan}).Answer
	}
	if err := g.PlayOut(gamecore.Playout{Players: players, Limit: 1e6, Quiet: true}); err != nil || g.Question() != nil {
		t.Fatalf("%s, with the plan %q, did not finish: %v", e.Title, plan, err)
	}
	return g
}

func TestEveryPlanOnOfferFinishesAGameAndSomewhereChangesIt(t *testing.T) {
	slowtest.Skip(t)
	type offer struct {
		seat gamecore.SeatID
		plan gamecore.PlanID
	}
	tells := map[gamecore.PlanID]bool{}
	for _, entry := range maps.Builtin() {
		offers := map[offer]bool{}
		for g := start(entry.Episode, 5); g.Question() != nil; answer(t, g, g.Script(gamecore.Scripted)) {
			for i, plan := range g.Plans() {
				if i > 0 {
					offers[offer{g.Question().Seat, plan.ID}] = true
				}
			}
		}
		for seed := gamecore.Seed(5); seed < 10 && len(offers) > 0; seed++ {
			usual := follow(t, entry.Episode, 0, "", seed).Digest()
			for o := range offers {
				tells[o.plan] = follow(t, entry.Episode, o.seat, o.plan, seed).Digest() != usual || tells[o.plan]
				if tells[o.plan] {
					delete(offers, o)
				}
			}
		}
	}
	if len(tells) == 0 {
		t.Error("no plan was offered")
	}
	for plan, changed := range tells {
		if !changed {
			t.Errorf("the plan %q changes nothing", plan)
		}
	}
}
