package gamecore_test

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/internal/slowtest"
)

func TestTasksKeepCountOfAGame(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	count := func(g *gamecore.Game, match func(*gamecore.Model) bool) (n int) {
		for i := range g.Board().Models {
			if match(&g.Board().Models[i]) {
				n++
			}
		}
		return n
	}
	fallen := func(g *gamecore.Game) int {
		return count(g, func(m *gamecore.Model) bool {
			return m.Side == 0 && (m.Posture == gamecore.Body || m.Posture == gamecore.Removed)
		})
	}
	for _, c := range []struct {
		episode string
		side    gamecore.Side
		task    string
		want    func(*gamecore.Game) int
	}{
		{"break-down", 0, "Bring the gas can to the car", func(g *gamecore.Game) int {
			if g.Board().Item(1).Gone {
				return 1
			}
			return 0
		}},
		{"the-cabin-in-the-woods", 1, "Cut the survivors to half", fallen},
		{"until-daybreak", 1, "Put them all out of action", fallen},
		{"plague-pits", 0, "Find the pits", func(g *gamecore.Game) int {
			return count(g, func(m *gamecore.Model) bool { return m.Profile == "plague-pit" })
		}},
		{"scavenge", 0, "Hold plot points worth 4", func(g *gamecore.Game) int { return new(g.Guide().Score()).Points(0) }},
	} {
		t := newTrial(t, openEpisode(t, c.episode))
		most := 0
		for seed := gamecore.Seed(1); most == 0 && seed < 6; seed++ {
			t.playOut(t.lasting(12).start(gamecore.Scripted, seed), func(g *gamecore.Game) gamecore.Answer {
				if g.Board().Turn == 0 || !g.Question().TakesOrders {
					return next(g)
				}
				tasks := g.Guide().Tasks(c.side)
				i := slices.IndexFunc(tasks, func(task gamecore.Task) bool { return task.Text == c.task })
				if i < 0 || tasks[i].Progress.Have != c.want(g) {
					t.Fatalf("%s, turn %d: the tasks are %+v, want %q at %d", c.episode, g.Board().Turn, tasks, c.task, c.want(g))
				}
				most = max(most, tasks[i].Progress.Have)
				return next(g)
			})
		}
		if most == 0 {
			t.Errorf("%s: %q never got anywhere", c.episode, c.task)
		}
	}
}
