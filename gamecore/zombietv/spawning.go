package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/zombietv/internal/casting"
	"deadair/gamecore/zombietv/internal/catalogue"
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

// Recruits implements [scenario.Host]. What keeps a zone is rare, and by the solo rules so is all but the plain Zombie.
func (g *game) Recruits(side gamecore.Side) (recruits []scenario.Recruit) {
	for i := range g.book().Profiles {
		p := &g.book().Profiles[i]
		if catalogue.SideOf(p.Side) == side {
			note := gamecore.Note{Term: gamecore.Term{Rule: p.Rule(), Text: p.Name}, Detail: p.Text}
			rare := p.Rare || casting.KeepsZone(g.Terms(side), p.ID) || g.solo && p.ID != catalogue.BasicZombie
			recruits = append(recruits, scenario.Recruit{Profile: p.ID, Note: note, Cost: max(p.Ratings, 1), Rare: rare})
		}
	}
	return recruits
}
