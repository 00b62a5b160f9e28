package ai_test

import (
	"math"
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/internal/slowtest"
	"deadair/maps"
)

func TestIntervalsMatchPublishedOnes(t *testing.T) {
	// The first four are from Newcombe, Statistics in Medicine 17 (1998), table I.
	for _, c := range []struct {
		count, n  int
		low, high float64
	}{{81, 263, .2553, .3662}, {15, 148, .0624, .1605}, {0, 20, 0, .1611}, {1, 29, .0061, .1718}, {20, 20, .8389, 1}, {0, 0, 0, 1}} {
		if low, high := ai.Interval(c.count, c.n); !(math.Abs(low-c.low) < 5e-5 && math.Abs(high-c.high) < 5e-5) {
			t.Errorf("%+v: got %v to %v", c, low, high)
		}
	}
}

func TestATallyAgreesWithItsGames(t *testing.T) {
	slowtest.Skip(t)
	for _, entry := range maps.Builtin() {
		t.Run(string(entry.ID), func(t *testing.T) {
			b := batchOf(t, entry.Episode)
			entry.Episode.End.Turns = 20
			games := make([]*gamecore.Game, b.Games)
			b.Falls, b.Record = true, func(number int, g *gamecore.Game) error { games[number] = g; return nil }
			tally := simulate(t, b)
			checkLength(t, &tally, games)
			checkVictories(t, &tally, games)
			checkFates(t, &tally, games)
			checkFalls(t, &tally, games)
		})
	}
}

func checkLength(t *testing.T, tally *ai.Tally, games []*gamecore.Game) {
	var turns []int
	n, mean, variance := float64(len(games)), 0.0, 0.0
	for _, g := range games {
		turns, mean = append(turns, g.Board().Turn), mean+float64(g.Board().Turn)/n
	}
	for _, turn := range turns {
		variance += math.Pow(float64(turn)-mean, 2) / (n - 1)
	}
	l := tally.Length
	if l.Shortest != slices.Min(turns) || l.Longest != slices.Max(turns) || math.Abs(l.Mean()-mean)+math.Abs(l.Deviation()-math.Sqrt(variance)) > 1e-9 {
		t.Errorf("games of %v turns gave %+v, mean %v and deviation %v", turns, l, l.Mean(), l.Deviation())
	}
}

func checkVictories(t *testing.T, tally *ai.Tally, games []*gamecore.Game) {
	for side, victories := range tally.Victories {
		left := map[string]int{}
		for _, v := range victories {
			left[v.Level] = v.Games
		}
		for _, g := range games {
			if r := g.Board().Result; !r.Draw && int(r.Winner) == side {
				left[r.Level]--
			}
		}
		for level, n := range left {
			if n != 0 {
				t.Errorf("side %d's count of %q is out by %d", side, level, n)
			}
		}
	}
}

func checkFates(t *testing.T, tally *ai.Tally, games []*gamecore.Game) {
	var want, got ai.Fate
	for _, g := range games {
		// Those whom the story brings on as turn 1 begins have started too.
		opening := must(gamecore.New(g.Rules(), g.Setup()))
		if err := opening.PlayOut(gamecore.Playout{Players: ai.Players(g.Setup().Seats), Limit: 1e6, Turns: 1}); err != nil {
			t.Fatal(err)
		}
		for _, m := range opening.Board().Models {
			want.Started++
			if p := g.Board().Model(m.ID).Posture; p == gamecore.Standing || p == gamecore.Prone || p == gamecore.Escaped || p == gamecore.Bystander {
				want.Survived++
			}
		}
	}
	for _, f := range tally.Fates {
		got.Started, got.Survived = got.Started+f.Started, got.Survived+f.Survived
	}
	if got != want {
		t.Errorf("the fates add up to %+v, want %+v", got, want)
	}
}

// checkFalls looks for each body that is left on the table.
func checkFalls(t *testing.T, tally *ai.Tally, games []*gamecore.Game) {
	for _, g := range games {
		for _, m := range g.Board().Models {
			cell := int(m.Base.At.Y/ai.FallCell)*tally.Falls.Columns + int(m.Base.At.X/ai.FallCell)
			if m.Posture == gamecore.Body || m.Posture == gamecore.Removed && m.Hits == 0 {
				tally.Falls.Counts[m.Side][cell]--
				if tally.Falls.Counts[m.Side][cell] < 0 {
					t.Errorf("%s fell at %v, and was not counted there", m.Name, m.Base.At)
				}
			}
		}
	}
}

func TestOnlyUnnamedModelsAreGrouped(t *testing.T) {
	e := episode(cabin)
	e.Side("zombies").Fill = ""
	e.Side("zombies").Models = []maps.Member{{Name: "Patient 0", Profile: "zombie", Count: 1}, {Profile: "zombie", Count: 11}}
	b := batchOf(t, e)
	b.Setup = scripted(e)
	fates := simulate(t, b).Fates
	if named, rest := fates[len(fates)-2], fates[len(fates)-1]; named.Name != "Patient 0" || named.Started != b.Games || rest.Name != "Zombie" || rest.Started != 11*b.Games {
		t.Errorf("the fates are %+v", fates)
	}
}
