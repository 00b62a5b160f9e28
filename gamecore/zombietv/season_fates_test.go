package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
)

// Covers: experience
func TestExperienceIsForComingThroughWinningAndKills(t *testing.T) {
	for _, c := range []struct {
		result            gamecore.Result
		kills, most, want int
	}{
		{gamecore.Result{Winner: zombies}, 0, 0, 1}, {gamecore.Result{Draw: true}, 0, 0, 1}, {gamecore.Result{}, 0, 0, 2},
		{gamecore.Result{}, 1, 1, 3}, {gamecore.Result{}, 2, 3, 3}, {gamecore.Result{}, 2, 2, 4},
	} {
		s, _ := inSeason(t, gamecore.SeasonEpisode{Living: ruletest.Regulars("Ann cop")})
		s.Board().Result = c.result
		fate := gamecore.Fate{CastMember: gamecore.CastMember{Experience: 10}}
		s.Referee().(*game).award(&fate, c.kills, c.most)
		if fate.Experience != 10+c.want {
			t.Errorf("%+v: %q", c, fate.Notes)
		}
	}
}
