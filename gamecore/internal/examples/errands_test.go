package examples

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/internal/scenario"
)

func TestGateStaysLockedUntilTheLeverIsThrown(t *testing.T) {
	p := play(t, "gate")
	hollis := p.model("Hollis Reed")
	gate := p.Game.Layout().Find("the-gate")
	lever := ruletest.Item(p.item("Gate lever").ID)
	p.walks(hollis, 21.5, 4)
	p.orders(hollis, "Go to", lever)
	expect(p, "the lock", p.Board().Gate(gate).Locked, true)
	p.orders(hollis, "Use", lever)
	expect(p, "the lock", p.Board().Gate(gate).Locked, false)
	p.Logs("a bolt slides back")
	p.walks(hollis, 32, 12)
	p.orders(hollis, "Leave the table")
	p.winner(survivors, 12)
}

func TestCaptiveWaitsUntilSomebodyComesAndThenPlays(t *testing.T) {
	p := play(t, "captive")
	lefty := p.model("Lefty")
	p.waitFor(2)
	lefty.Is(gamecore.Bystander)
	p.walks(p.model("Hollis Reed"), 15, 7.5)
	p.Logs("I want my phone call.", "Lefty joins in.")
	p.walks(lefty, 31, 10)
	p.orders(lefty, "Leave the table")
	p.Logs("Get Lefty out of town")
	p.winner(survivors, 12)
}

func TestThreeCansMustAllReachThePickup(t *testing.T) {
	p := play(t, "three-cans")
	hollis := p.model("Hollis Reed")
	offered := func() bool { return p.Question().ID == scenario.AskGetaway }
	for _, can := range []string{"Red can", "Rusty can"} {
		p.fetches(hollis, can)
		p.walks(hollis, 2, 17)
	}
	next := p.turn() + 1
	p.until(func() bool { return offered() || p.turn() == next })
	expect(p, "the getaway", offered(), false)
	p.fetches(hollis, "Dented can")
	p.walks(hollis, 2, 17)
	p.until(offered)
	p.Answers("Leave now")
	hollis.Is(gamecore.Escaped)
	p.winner(survivors, p.turn())
}

func TestKeysTurnUpInWhicheverShopTheDiceSay(t *testing.T) {
	// The first shop has one chance in three, the second one in two, and the last needs no roll.
	for _, searches := range [][][]gamecore.Face{{{1}}, {{2}, {1}}, {{3}, {2}, nil}} {
		p := play(t, "keys")
		hollis := p.model("Hollis Reed")
		for shop, faces := range searches {
			expect(p, "who has the keys", p.item("Keys").Carrier, 0)
			p.walks(hollis, 6+12*float64(shop), 7)
			p.rolling(faces, hollis, "Search")
		}
		expect(p, "who has the keys", p.item("Keys").Carrier, hollis.ID)
		p.Logs("Hollis Reed: “Got them.")
		p.walks(hollis, 32, 17)
		p.orders(hollis, "Leave the table")
		hollis.Is(gamecore.Escaped)
	}
}

func TestHelicopterTakesOnlyThoseOnTheRoofAndNotBeforeTurnEight(t *testing.T) {
	p := play(t, "helicopter")
	hollis := p.model("Hollis Reed")
	dunn := p.model("Officer Dunn")
	p.walks(hollis, 19.3, 7)
	p.orders(hollis, "Climb up the ladder")
	p.walks(hollis, 29, 8)
	p.walks(dunn, 29, 8)
	expect(p, "the height of one over the other", hollis.Model().Base.Level-dunn.Model().Base.Level, 1)
	p.orders(hollis, "Leave the table")
	expect(p, "the turn in which he could first leave", p.turn(), 8)
	p.Logs("Turn 8.", "Rotors")
	dunn.LacksOrder("Leave the table")
	p.winner(survivors, 9)
}
