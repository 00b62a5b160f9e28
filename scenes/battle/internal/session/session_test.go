package session

import (
	"math"
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/rulesets"
	"deadair/maps"
)

// testHost asks every question, and records what the session tells it.
type testHost struct {
	saved gamecore.Digest
	woken chan struct{}
}

// start returns a session of Break Down, played by the script until a question that is wanted.
func start(t *testing.T, horde gamecore.Level, wanted func(*gamecore.Game) bool) (*Session, *testHost) {
	t.Helper()
	return startAt(t, breakDown(t), 7, horde, wanted)
}

func breakDown(t *testing.T) *maps.Episode {
	t.Helper()
	file, err := maps.Open("break-down")
	if err != nil {
		t.Fatal(err)
	}
	return file.Episode.Clone()
}

func startAt(t *testing.T, e *maps.Episode, seed gamecore.Seed, horde gamecore.Level, wanted func(*gamecore.Game) bool) (*Session, *testHost) {
	t.Helper()
	rules, err := rulesets.All().For(e)
	if err != nil {
		t.Fatal(err)
	}
	g, err := gamecore.New(rules, gamecore.Setup{Episode: e, Seats: gamecore.Seats(gamecore.Human, horde), Seed: seed})
	for err == nil && !wanted(g) {
		err = g.Answer(g.Script(gamecore.Scripted))
	}
	if err != nil {
		t.Fatal(err)
	}
	h := &testHost{woken: make(chan struct{}, 1)}
	return New(g, Host{
		Policy: func(maps.RulesID, gamecore.Habit) gamecore.Policy { return gamecore.Ask },
		Save:   func(g *gamecore.Game) { h.saved = g.Digest() },
		Wake:   func() { h.woken <- struct{}{} },
	}), h
}

func TestADecisionAndItsUndoAreBothSaved(t *testing.T) {
	s, host := start(t, gamecore.Human, func(g *gamecore.Game) bool { return g.Script(gamecore.Scripted).Verb == gamecore.Move })
	before := s.Game().Digest()
	if s.CanUndo() == "" {
		t.Error("there is something to undo before any decision")
	}
	if err := s.Answer(s.Game().Script(gamecore.Scripted)); err != nil || host.saved == before {
		t.Fatalf("the answer was not saved: %v", err)
	}
	if err := s.Undo(); err != nil || host.saved != before {
		t.Errorf("the undo was not saved: %v", err)
	}
}

func TestAHeldOrderIsDroppedIfAnythingUnforeseenHasHappened(t *testing.T) {
	for _, foreseen := range []bool{true, false} {
		s, _ := start(t, gamecore.Human, func(g *gamecore.Game) bool { return g.Script(gamecore.Scripted).Verb == gamecore.Move })
		s.held = &heldOrder{Answer: s.game.Script(gamecore.Scripted), seat: s.game.Question().Seat}
		if foreseen {
			s.held.seen = len(s.game.Events())
		}
		if given := s.releaseOrder(); given != foreseen || s.held != nil {
			t.Errorf("foreseen: %t, but given: %t", foreseen, given)
		}
	}
}

func TestAPlannersWorkIsKeptIfHurriedAndDroppedIfStopped(t *testing.T) {
	s, host := start(t, gamecore.Planner, func(g *gamecore.Game) bool {
		return g.Board().Turn > 0 && g.Question().Seat == 1 && len(g.Plans()) > 1
	})
	s.Planner = ai.Planner{Think: math.MaxInt32} // it ends only when it is told to
	answersAfter := func(interrupt func()) int {
		before := s.Game().Answered()
		if !s.StartComputer(0) {
			t.Fatal("the computer did not start")
		}
		interrupt()
		<-host.woken
		if err := s.CollectComputer(); err != nil {
			t.Fatal(err)
		}
		return s.Game().Answered() - before
	}
	if n := answersAfter(s.StopComputer); n != 0 {
		t.Errorf("a stopped planner gave %d answers", n)
	}
	if answersAfter(s.HurryComputer) == 0 {
		t.Error("a hurried planner gave no answer")
	}
}

func TestARedrawIsAskedOnceOfEachPlayer(t *testing.T) {
	for seed := range gamecore.Seed(12) {
		s, _ := startAt(t, breakDown(t), seed, gamecore.Human, func(*gamecore.Game) bool { return true })
		asked := map[gamecore.SeatID]int{}
		for s.Offer() != nil && s.Offer().Repeats {
			asked[s.Offer().Seat]++
			if err := s.Take(s.Offer().Usual); err != nil {
				t.Fatal(err)
			}
		}
		if asked[0] > 1 || asked[1] > 1 {
			t.Errorf("seed %d: the seats were asked %v times", seed, asked)
		}
	}
}

func TestObeyMeStopsTheEnemysPhaseOnlyIfItIsArmed(t *testing.T) {
	wish := Wish{Power: "obey-me"}
	e := breakDown(t)
	e.Side("survivors").Models = []maps.Member{{Profile: "looker", Count: 1}, {Profile: "survivor", Count: 4}}
	s, _ := startAt(t, e, 1, gamecore.Human, func(g *gamecore.Game) bool {
		return g.Question() == nil || g.Board().Acting != wish.Side && slices.ContainsFunc(g.Question().Options, wish.MetBy)
	})
	shown := len(s.Game().Events())
	if !s.HumanToPlay() || !slices.ContainsFunc(s.Game().Powers(wish.Side), func(n gamecore.Note) bool { return n.Rule == wish.Power }) {
		t.Fatal("Obey Me! never came up as a power")
	}
	s.host.Policy = func(_ maps.RulesID, h gamecore.Habit) gamecore.Policy { return h.Default }
	s.giveStandingAnswers()
	if len(wish.Orders(s.Game())) > 0 {
		t.Fatal("it stopped play unarmed")
	}
	s.ToggleWish(wish, shown)
	if !s.StopForWish(shown) || len(wish.Orders(s.Game())) == 0 {
		t.Errorf("armed, it left play at %q", s.Game().Question().Prompt)
	}
}
