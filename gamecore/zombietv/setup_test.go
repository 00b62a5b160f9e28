package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
)

// hordeOf starts an episode against survivors of 160 ratings, and counts the zombies of each profile.
func hordeOf(t *testing.T, episode maps.ID, level gamecore.Level) (horde map[maps.ProfileID]int, ratings maps.Ratings) {
	t.Helper()
	e := ruletest.Builtin(t, episode)
	e.Side(sideIDs[survivors]).Models = ruletest.Roster("tim ruby-blossom brain looker")
	g, err := gamecore.New(Rules(), gamecore.Setup{Episode: e, Seats: gamecore.Seats(gamecore.Human, level)})
	if err != nil {
		t.Fatal(err)
	}
	for g.Board().Turn == 0 {
		if err := g.Answer(g.Script(gamecore.Scripted)); err != nil {
			t.Fatal(err)
		}
	}
	horde = map[maps.ProfileID]int{}
	for z := range g.Guide().(*game).everyone(zombies) {
		horde[z.Profile]++
		if z.g.Scenario.Keeps(z.ID) == "" {
			ratings += z.Ratings
		}
	}
	return horde, ratings
}

// Covers: casts
func TestEachEpisodeGivesTheZombiesItsShareOfTheSurvivorsRatings(t *testing.T) {
	for episode, want := range map[maps.ID]maps.Ratings{"the-dead-will-rise": 80, "the-cabin-in-the-woods": 160, "no-escape": 120} {
		if budget := ruletest.Builtin(t, episode).Side(sideIDs[survivors]).Budget; budget != 200 {
			t.Errorf("%s allows the survivors %d ratings, want 200", episode, budget)
		}
		if _, ratings := hordeOf(t, episode, gamecore.Scripted); ratings != want {
			t.Errorf("%s has %d ratings of zombies, want %d", episode, ratings, want)
		}
	}
}

// Covers: solo
func TestTheSoloHordeIsAQuarterLargerAndAllBasicButForNoEscapesLeaders(t *testing.T) {
	for episode, want := range map[maps.ID]struct{ basic, leaders int }{
		"break-down": {40, 0}, "the-dead-will-rise": {20, 0}, "the-cabin-in-the-woods": {40, 0}, "no-escape": {30, 3},
	} {
		horde, _ := hordeOf(t, episode, gamecore.Book)
		if horde["zombie"] != want.basic || horde["leader"] != want.leaders || len(horde) != 1+min(want.leaders, 1) {
			t.Errorf("%s has %v, want %+v", episode, horde, want)
		}
	}
}
