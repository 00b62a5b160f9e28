package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
)

// spawnNext brings on the end phase's reinforcements, one spawn a step.
func (g *game) spawnNext() {
	if g.Cue == len(g.Episode.Spawns) || g.count(survivors, unit.able) == 0 {
		g.enter(wrapStage)
		return
	}
	g.Cue++
	g.Scenario.Spawn(g.Cue - 1)
}

// Recruits implements [scenario.Host]. What keeps a post cannot be bought, and the solo rules buy only plain zombies.
func (g *game) Recruits(side gamecore.Side) (recruits []scenario.Recruit) {
	for i := range g.book.Profiles {
		p := &g.book.Profiles[i]
		provided := slices.ContainsFunc(g.Terms(side).Posts, func(post maps.Post) bool { return post.Profile == p.ID && post.Zone != "" })
		if catalogue.SideOf(p.Side) == side && !provided && (!g.solo || p.ID == catalogue.BasicZombie) {
			note := gamecore.Note{Term: gamecore.Term{Rule: p.Rule(), Text: p.Name}, Detail: p.Text}
			recruits = append(recruits, scenario.Recruit{Profile: p.ID, Note: note, Cost: max(p.Ratings, 1)})
		}
	}
	return recruits
}
