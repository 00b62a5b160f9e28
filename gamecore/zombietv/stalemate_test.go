package zombietv

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
	"deadair/physics"
)

// playsOut has the computer play an arranged scene with real dice, at each of the
// zombies' levels. It must end within a fixed number of answers for each model and turn.
func (s *story) playsOut(turns int) (boards []*gamecore.Board) {
	s.T.Helper()
	const answersEach = 8
	s.lasts(turns)
	s.set.Board.Turn = 0
	s.set.enter(initiativeStage)
	for seed, level := range []gamecore.Level{gamecore.Book, gamecore.Scripted} {
		setup := gamecore.Setup{Episode: s.set.Episode, Seats: gamecore.Seats(gamecore.Scripted, level), Seed: gamecore.Seed(seed)}
		g := gamecore.Arrange(Rules(), setup, s.set.Layout, s.set.clone(), nil)
		limit := answersEach * turns * len(s.set.Records)
		if err := g.PlayOut(gamecore.Playout{Players: ai.Players(setup.Seats), Limit: limit}); err != nil {
			s.T.Fatal(err)
		}
		if !g.Board().Result.Over {
			s.T.Fatalf("%s zombies: turn %d is unfinished after %d answers", level, g.Board().Turn, limit)
		}
		boards = append(boards, g.Board())
	}
	return boards
}

// cell is four walls, with no way in, around a spot.
func cell(x, y, reach float64) maps.Terrain {
	return ruletest.Outline(physics.Wall, x-reach, y-reach, x+reach, y-reach, x+reach, y+reach, x-reach, y+reach, x-reach, y-reach)
}

func TestABoxedInZombieDoesNotStallTheGame(t *testing.T) {
	s := newStory(t, cell(30, 30, 0.7))
	s.add("survivor", xy(20, 30)).armed("rifle")
	z := s.add("zombie", xy(30, 30))
	for _, b := range s.playsOut(10) {
		if m := b.Model(z.ID); b.Turn != 10 || m.Base.At.Dist(physics.Point(z.Spot())) > physics.Inch/4 {
			t.Errorf("in turn %d the zombie is at %v", b.Turn, m.Base.At)
		}
	}
}

func TestAnUnreachableSurvivorDoesNotStallTheGame(t *testing.T) {
	s := newStory(t, cell(20, 15, 2))
	ann := s.add("suit", xy(20, 15))
	s.file("zombie", 12, 28)
	for _, b := range s.playsOut(10) {
		if m := b.Model(ann.ID); b.Turn != 10 || m.Hits != m.MaxHits {
			t.Errorf("in turn %d the survivor has %d Hits", b.Turn, m.Hits)
		}
	}
}

func TestSidesThatCannotHurtEachOtherPlayToTheLastTurn(t *testing.T) {
	s, ann, z := meleeWith(t, "hand-weapon")
	ann.stat(catalogue.Defence, 12)
	z.stat(catalogue.Defence, 12)
	for _, b := range s.playsOut(30) {
		if b.Turn != 30 || !b.Result.Draw {
			t.Errorf("turn %d ended in %+v", b.Turn, b.Result)
		}
	}
}

// Covers: deployment
func TestACastThatItsZoneCannotHoldSpillsOver(t *testing.T) {
	episode := ruletest.Builtin(t, "break-down")
	episode.Zones = append(episode.Zones, maps.Zone{ID: "pen", Points: ruletest.Area(physics.Road, 20, 23, 21.5, 24.5).Points})
	episode.Side(sideIDs[zombies]).Deploy.Zones = []maps.ID{"pen"}
	s := storyFromTheTop(t, episode)
	s.Answers("Ready")
	s.skipToPlacement()
	for u := range s.referee().everyone(zombies) {
		if !u.standing() || !s.referee().scene(u, 0).Fits(u.Base) {
			t.Errorf("%s has no place of its own: %+v", u.Name, u.Model)
		}
	}
	players := ai.Players(gamecore.Seats(gamecore.Scripted, gamecore.Scripted))
	if err := s.Game.PlayOut(gamecore.Playout{Players: players, Limit: 5000}); err != nil || !s.Board().Result.Over {
		t.Errorf("the game did not end: %v", err)
	}
}

func TestAFullSpawnZoneTakesNoMoreAndDoesNotStallTheGame(t *testing.T) {
	table := newStory(t, cell(30, 30, 0.7)).set.Episode
	table.Zones = []maps.Zone{{ID: "grave", Points: ruletest.Area(physics.Road, 29.5, 29.5, 30.5, 30.5).Points}}
	table.Spawns = []maps.Spawn{{ID: "risen", Side: sideIDs[zombies], Zones: []maps.ID{"grave"}, Ratings: slices.Repeat([]maps.Ratings{10}, 6)}}
	s := storyOn(t, table)
	s.add("survivor", xy(10, 10))
	z := s.add("zombie", xy(30, 30))
	for _, b := range s.playsOut(10) {
		if b.Turn != 10 || len(b.Models) == 2 {
			t.Errorf("by turn %d, %d zombies were due", b.Turn, len(b.Models)-2)
		}
		for _, m := range b.Models[z.ID:] {
			if m.OnTable() {
				t.Errorf("%s has arrived at %v", m.Name, m.Base.At)
			}
		}
	}
}
