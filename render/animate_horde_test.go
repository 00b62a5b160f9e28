package render

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/rulesets"
	"deadair/maps"
	"deadair/physics"
)

const (
	living, dead gamecore.Side = 0, 1
	frame                      = time.Second / 60
)

func twoSides() []gamecore.SideInfo { return []gamecore.SideInfo{{}, {Undead: true}} }

func cabin(t testing.TB, seed gamecore.Seed) *gamecore.Game {
	t.Helper()
	file, err := maps.Open("the-cabin-in-the-woods")
	if err != nil {
		t.Fatal(err)
	}
	rules, err := rulesets.All().For(file.Episode)
	if err != nil {
		t.Fatal(err)
	}
	g, err := gamecore.New(rules, gamecore.Setup{Episode: file.Episode, Seats: gamecore.Seats(gamecore.Scripted, gamecore.Book), Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// hordePhases plays a game, and returns how long each of the horde's action phases
// is shown. The animator is made to wait at every question to the survivors, as it is for a person.
func hordePhases(t *testing.T, g *gamecore.Game, closeUps bool) []time.Duration {
	a, byTurn := NewAnimator(g.Rules().Sides(), g.FirstLayout()), map[int]time.Duration{}
	c := cameraOver(g.Layout())
	a.Seats, a.OnFocus = gamecore.Seats(gamecore.Human, gamecore.Book), c.Reveal
	a.UseCloseUps(c, closeUps)
	show := func() {
		for events := g.Events(); !a.CaughtUp(events); {
			a.Play(events, frame)
			c.Glide(frame)
			if a.Board.Acting == dead && a.Board.Phase == "Action phase" {
				byTurn[a.Board.Turn] += frame
			}
		}
	}
	for q := g.Question(); q != nil; q = g.Question() {
		seat := g.Setup().Seats[q.Seat]
		if seat.Side == living && !q.Aside {
			show()
		}
		if err := g.Answer(ai.New(seat.Level)(g)); err != nil {
			t.Fatal(err)
		}
	}
	show()
	a.Play(g.Events(), time.Minute)
	if a.moving() || !reflect.DeepEqual(a.Board, gamecore.Replay(g.Events())) {
		t.Error("the animator did not come to rest on the game's board")
	}
	var phases []time.Duration
	for _, length := range byTurn {
		phases = append(phases, length)
	}
	return phases
}

// cabinPhases returns the median and the longest of the horde's phases in many games.
func cabinPhases(t *testing.T, closeUps bool) (median, worst time.Duration) {
	var phases []time.Duration
	seeds := gamecore.Seed(30)
	if testing.Short() {
		seeds = 3
	}
	for seed := range seeds {
		phases = append(phases, hordePhases(t, cabin(t, seed+1), closeUps)...)
	}
	slices.Sort(phases)
	median, worst = phases[len(phases)/2], phases[len(phases)-1]
	t.Logf("%d phases: median %v, worst %v", len(phases), median.Round(10*ms), worst.Round(10*ms))
	return median, worst
}

func TestWithoutCloseUpsTheCabinsHordePlaysItsPhaseInUnderFiveSeconds(t *testing.T) {
	if median, worst := cabinPhases(t, false); worst >= 5*time.Second || median < time.Second {
		t.Errorf("the median is %v and the worst %v, want them between one second and five", median, worst)
	}
}

func TestWithCloseUpsTheCabinsHordePlaysItsPhaseInUnderEightSeconds(t *testing.T) {
	if median, worst := cabinPhases(t, true); median >= 8*time.Second || worst >= 13*time.Second {
		t.Errorf("the median is %v and the worst %v, want them under 8 seconds and 13", median, worst)
	}
}

// siege returns a horde's phase in which model 1 smashes a door, 2 walks through it, and 3 walks far away.
func siege() (before, phase []gamecore.Event) {
	for i, at := range []physics.Point{spot(0, 1), spot(0, 4), spot(20, 4)} {
		m := &gamecore.Model{ID: gamecore.ModelID(i + 1), Side: dead, Base: physics.Base{At: at}, Posture: gamecore.Standing}
		before = append(before, gamecore.Event{Kind: gamecore.Entered, Entry: m})
	}
	return append(before,
			gamecore.Event{Kind: gamecore.GateChanged, Gate: &gamecore.Gate{Piece: 1, Barricades: 1}},
			gamecore.Event{Kind: gamecore.PhaseBegan, Value: 1, Side: dead}),
		[]gamecore.Event{
			{Kind: gamecore.Struck, Model: 1},
			{Kind: gamecore.GateChanged, Model: 1, Gate: &gamecore.Gate{Piece: 1, Broken: true}},
			{Kind: gamecore.Moved, Model: 2, Path: []physics.Point{spot(0, 4), spot(0, -2)}},
			{Kind: gamecore.Moved, Model: 3, Path: []physics.Point{spot(20, 4), spot(20, 0)}},
		}
}

func TestASurgeLeavesOutWhoeverMustWaitForADoor(t *testing.T) {
	before, phase := siege()
	a, events := NewAnimator(twoSides(), &maps.Layout{}), slices.Concat(before, phase)
	a.Rewind(before)
	for last := 4.0; !a.CaughtUp(events); {
		a.Play(events, frame)
		waiting, free := a.pose(a.Board.Model(2)).at.Y, a.pose(a.Board.Model(3)).at.Y
		if broken := a.Board.Gates[0].Broken; !broken && waiting != 4 || broken && free != 0 || free > last {
			t.Fatalf("with the door broken %v, the model behind it is at %v, and the free one has gone from %v to %v", broken, waiting, last, free)
		}
		last = free
	}
}

func TestAPersonsHordeIsNotHurried(t *testing.T) {
	before, phase := siege()
	a := NewAnimator(twoSides(), &maps.Layout{})
	a.Seats = gamecore.Seats(gamecore.Human, gamecore.Human)
	a.Rewind(before)
	a.Play(slices.Concat(before, phase), frame)
	if len(a.walks) > 0 {
		t.Error("a move was shown before the blow that came first")
	}
}
