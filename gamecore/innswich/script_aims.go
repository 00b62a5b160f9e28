package innswich

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/tactics"
	"deadair/physics"
)

const roadLabel = "road's end"

// Leads implements [tactics.Rules]. Where the story asks nothing of them, each soldier has his own way out.
func (g *game) Leads(mind *tactics.Mind, story []scenario.Lead) (leads []scenario.Lead) {
	if len(story) > 0 {
		return story
	}
	for _, u := range g.of(mind.Side, living) {
		leads = append(leads, scenario.Lead{Deed: scenario.GoThere, Heads: 1, By: u.ID, Mark: u.aim(mind)})
	}
	return leads
}

// aim is the road that a soldier should try next, or a token that is worth turning aside for.
func (u unit) aim(mind *tactics.Mind) gamecore.Mark {
	roads := u.roadsAhead(!mind.Blunt)
	distance := u.Base.At.Dist(roads[0])
	if mind.Brief.Plan == loot || u.g.Plays(survivor) && u.Finds < 2 {
		tokens := move.Ranked(u.g.tokens(), func(it gamecore.Item) physics.Length { return it.At.Dist(u.Base.At) })
		if len(tokens) > 0 && !u.ThisTurn.Searched && tokens[0].At.Dist(u.Base.At) < min(distance, chargeRange) && u.clearAt(tokens[0].At, zone) {
			return gamecore.Mark{At: tokens[0].At, Label: "token"}
		}
	}
	if mind.Brief.Plan == doubleBack && len(roads) > 1 && distance > chargeRange {
		return gamecore.Mark{At: roads[1], Label: roadLabel}
	}
	return gamecore.Mark{At: roads[0], Label: roadLabel}
}

// roadsAhead lists the ends of the untried roads, the nearest first. One who is wary counts the zombies round each as distance.
func (u unit) roadsAhead(wary bool) (mouths []physics.Point) {
	const perZombie = 5 * physics.Inch / 2
	for _, r := range u.untried() {
		mouths = append(mouths, u.g.mouth(r, u.Base.At))
	}
	return move.Ranked(mouths, func(at physics.Point) physics.Length {
		distance := u.Base.At.Dist(at)
		if !wary {
			return distance
		}
		guards := u.g.which(dead, func(z unit) bool { return z.Base.At.Dist(at) < min(chargeRange, distance) })
		return distance + perZombie*physics.Length(len(guards))
	})
}
