package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
)

// lure is Danger Magnet, as a zombie activates.
func lure(g *game, u unit) {
	if !u.Undead {
		return
	}
	magnets := g.which(survivors, func(v unit) bool { return v.Has(dangerMagnet) && !v.Undercover })
	if len(magnets) == 0 {
		return
	}
	g.sortBy(magnets, func(v unit) int { return int(u.Base.At.Dist(v.Base.At)) })
	t := newTest(otherRoll, u, g.book().Term(dangerMagnet), 5)
	t.pass, t.fail = "it resists", "it goes for "+g.Unit(magnets[0]).Name
	if !g.roll(&t).passed() {
		g.current().Lure = magnets[0]
	}
}

// checkLure refuses a zombie any prey but the one that has drawn it.
func (g *game) checkLure(u unit, prey gamecore.ModelID) gamecore.Refusal {
	if magnet := g.lureOf(u); magnet != 0 && magnet != prey {
		return gamecore.Refusal("It is drawn to " + g.Unit(magnet).Name + ", a Danger Magnet.")
	}
	return ""
}

func (g *game) lureOf(u unit) gamecore.ModelID {
	if c := g.current(); g.isActive(u) && c.Lure != 0 && g.Unit(c.Lure).InPlay() {
		return c.Lure
	}
	return 0
}

func magnetLost(g *game, u unit) {
	if u.Infected {
		g.earn(zombies, 1, u.Name+", a Danger Magnet, was infected")
	}
}

// misfortune is Unlucky: a second die beside a re-roll of die i, and the opponent
// keeps whichever suits the re-roller less.
func (g *game) misfortune(th *throw, i int, u unit, first die) die {
	g.note(u.ID, catalogue.RuleOf(unlucky), "{model} is Unlucky, and takes the worse of two dice.")
	second := g.throwDie(th.test, first.bonus)
	lead := th.verdictWith(u.Side, i, first).worth - th.verdictWith(u.Side, i, second).worth
	if lead > 0 || lead == 0 && (second.face < first.face) == th.favours(u.Side) {
		return second
	}
	return first
}
