package zombietv

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

const (
	askReactions gamecore.QuestionID = "reactions"
	headShotNeed gamecore.Face       = 5
)

// checkHunger holds a zombie to ending its move closer to a survivor: in a
// straight line, or by the way it would have to walk.
func (g *game) checkHunger(u unit, end physics.Point) gamecore.Refusal {
	if magnet := g.lureOf(u); magnet != 0 {
		if prey := g.Unit(magnet); !closer(u, end, prey) && !g.walksCloser(u, end, prey) {
			return g.checkLure(u, 0)
		}
	}
	if !u.Has(hunger) || u.ThisTurn.Summoned {
		return ""
	}
	for prey := range g.inPlay(survivors) {
		if closer(u, end, prey) {
			return ""
		}
	}
	for _, id := range g.byDistance(survivors, u.Base) {
		if g.walksCloser(u, end, g.Unit(id)) {
			return ""
		}
	}
	return "Hunger: a zombie must end its move closer to a survivor."
}

func closer(u unit, end physics.Point, prey unit) bool {
	return end.Dist(prey.Base.At) < u.Base.At.Dist(prey.Base.At)
}

// walksCloser compares the ways round the terrain: as it would be with every
// door and window broken, and as it is.
func (g *game) walksCloser(u unit, end physics.Point, prey unit) bool {
	breached, terrain := g.breached(), g.terrain()
	return g.isCloserOver(&breached, u, end, prey) || !slices.Equal(breached.Barred, terrain.Barred) && g.isCloserOver(&terrain, u, end, prey)
}

// isCloserOver compares the ways over one terrain. In a maze they are measured roughly.
func (g *game) isCloserOver(scene *physics.Scene, u unit, end physics.Point, prey unit) bool {
	if flow, was, winds := g.Flows.Winding(scene, u.Base, prey.Base.At); winds {
		if now, ok := flow.Cost(end); ok {
			return now < was
		}
	}
	walk := func(from physics.Base, limit physics.Length) (physics.Route, bool) {
		if from.Radius > prey.Base.Radius { // it may not fit where the survivor stands
			return scene.RouteToContact(from, prey.Base, physics.Gait{}, limit)
		}
		return scene.Route(from, prey.Base.At, physics.Gait{}, limit)
	}
	was, ok := walk(u.Base, 0)
	if ok {
		_, ok = walk(u.baseAt(end), max(was.Length-1, 1))
	}
	return ok
}

func (g *game) headShotTest(victim unit, h *harm) test {
	return test{
		Roll: gamecore.Roll{Term: gamecore.Term{Rule: catalogue.RuleOf(hardToKill), Text: "Head shot"}, Die: gamecore.D6, Need: headShotNeed, Modifiers: h.headShot},
		kind: headShotRoll, side: survivors, by: h.by, against: victim.ID, dice: 1, pass: "a clean kill", fail: "not the head",
	}
}

// headShot makes the Hard To Kill roll.
func (g *game) headShot(victim unit, h *harm) bool {
	t := g.headShotTest(victim, h)
	if h.by != 0 && g.playable(g.Unit(h.by), anatomyTextbook) != 0 {
		// Coming within the card's reach is worth something too.
		t.worth = func(total int) int { return min(total/int(t.Need), 1) + min((total+textbookBonus)/int(t.Need), 1) }
	}
	o := g.roll(&t)
	return o.passed() || g.textbookHelps(h, int(t.Need)-o.total)
}

// react rouses 1D3 zombies with the noise of a firearm.
func (g *game) react() {
	among := g.which(zombies, func(u unit) bool { return u.able() && u.Has(zombieReactions) && !u.Tokens.Has(gamecore.Ready) })
	if len(among) == 0 {
		return
	}
	n := g.rollUpTo(zombies, gamecore.D3, gamecore.Term{Rule: catalogue.RuleOf(zombieReactions), Text: "Zombies roused by the noise"}, len(among))
	g.giveTokens(g.pick(zombies, gamecore.Question{
		ID: askReactions, Habit: reactionsHabit, Prompt: fmt.Sprintf("The shot rouses the dead. Give a token to %d of them.", n),
	}, g.byUrgency(zombies, among), n))
}

// pressIn is Weight in Numbers.
func pressIn(g *game, u unit, _ *catalogue.Attack, b *blow) {
	target := g.Unit(b.harm.victim)
	b.harm.addStr("Weight in Numbers", g.count(zombies, func(v unit) bool {
		return v.ID != u.ID && v.Undead && g.touching(v, target)
	}))
}
