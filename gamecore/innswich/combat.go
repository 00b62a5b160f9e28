package innswich

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/tabletop"
	"deadair/physics"
)

const (
	askFighter gamecore.QuestionID = "fighter"
	askPileIn  gamecore.QuestionID = "pile-in"
	askTarget  gamecore.QuestionID = "target"

	fight  gamecore.Verb = "fight"
	pileIn gamecore.Verb = "pile-in"
	strike gamecore.Verb = "strike"
	split  gamecore.Verb = "split"

	pileInRange = 3 * physics.Inch
)

func (u unit) mayFight() bool {
	return !u.ThisTurn.Fought && !u.Held && (u.ThisTurn.Charged || u.engaged())
}

// pickFighter has the teams take turns to fight with one model. One with none left passes.
func (g *game) pickFighter() {
	for _, c := range [...]team{g.Picking, g.Picking.other()} {
		if !g.anyLeft(c.other()) {
			break // one who charged may have nobody left to fight
		}
		fighters := g.which(c, unit.mayFight)
		for _, side := range g.players(c) {
			own := slices.DeleteFunc(slices.Clone(fighters), func(u unit) bool { return u.Side != side })
			if len(own) == 0 {
				continue
			}
			if g.Board.Phase != "Combat" {
				g.Announce(g.players(g.Moving)[0], "Combat")
			}
			q := gamecore.Question{ID: askFighter, Habit: fighterHabit, Prompt: "Click the model that fights next."}
			for _, u := range move.Ranked(own, func(u unit) physics.Length { return u.gapTo(u.nearestEnemy()) }) {
				q.Options = append(q.Options, gamecore.Option{Answer: gamecore.Answer{Verb: fight, Target: u.ID}, Label: "Fight", Rule: "combat"})
			}
			g.Picking = c.other()
			g.Unit(g.Ask(side, q).Target).fight()
			return
		}
	}
	g.endTurn()
}

// inReach lists the enemies that its melee weapon can strike, the nearest first.
func (u unit) inReach() []unit {
	return slices.DeleteFunc(u.enemies(reachOf(u.g.book().Weapon(u.Kit.Melee))), func(v unit) bool { return v.Base.Level != u.Base.Level || !u.sees(v) })
}

// pileIn moves toward the nearest enemy. A soldier does so only if he cares to.
func (u unit) pileIn() {
	v := u.nearestEnemy()
	if u.Balked || u.gapTo(v) <= physics.Contact {
		return
	}
	r := u.closeOn(v, pileInRange)
	if physics.Gap(u.After(r), v.Base) >= u.gapTo(v) {
		return
	}
	if u.Risen {
		u.Walk(r)
	} else if u.ask(u.pileInQuestion(v)).Verb == pileIn {
		u.Walk(r)
		u.alight()
	}
}

func (u unit) pileInQuestion(v unit) gamecore.Question {
	q := gamecore.Question{ID: askPileIn, Other: v.ID, Habit: pileInHabit, Prompt: u.Name + " is too far off to strike. Does he close in?"}
	stay := "Hang back"
	if len(u.inReach()) > 0 {
		q.Habit = closeUpHabit
		q.Prompt = u.Name + " is within reach already. Close in before striking?"
		stay = "Strike from here"
	}
	q.Options = []gamecore.Option{tabletop.Option(pileIn, "", "Pile in", "combat"), tabletop.Option(gamecore.Decline, "", stay, "combat")}
	return q
}

func splitLabel(attacks int) string {
	if attacks == 2 {
		return "One blow at each of the nearest two"
	}
	return "Share the blows between the nearest two"
}

func (u unit) fight() {
	u.ThisTurn.Fought = true
	u.pileIn()
	u = u.g.Unit(u.ID)
	if !u.InPlay() {
		return
	}
	foes := u.inReach()
	w := u.g.book().Weapon(u.Kit.Melee)
	if len(foes) == 0 {
		return
	}
	q := gamecore.Question{ID: askTarget, Habit: targetHabit, Prompt: "Whom does " + u.Name + " strike?"}
	for _, v := range foes {
		q.Options = append(q.Options, gamecore.Option{Answer: gamecore.Answer{Verb: strike, Model: u.ID, Target: v.ID}, Label: "Strike", Rule: "combat"})
	}
	if len(foes) > 1 && w.Stats.Attacks > 1 {
		q.Options = append(q.Options, tabletop.Option(split, "", splitLabel(w.Stats.Attacks), "combat"))
	}
	targets := foes[:min(len(foes), 2)]
	dice := [...]int{(w.Stats.Attacks + 1) / 2, w.Stats.Attacks / 2}
	won := false
	if a := u.ask(q); a.Verb == strike {
		targets = []unit{u.g.Unit(a.Target)}
		dice[0] = w.Stats.Attacks
	}
	for i, v := range targets {
		u.Aim(v.Model, gamecore.Struck, w.Looks)
		won = u.inflict(v, u.attackOn(v, w, dice[i], true).damage(u.Throw().Against(v.ID), v.Throw().Against(u.ID))) || won
	}
	if won && !u.Risen {
		u.rush()
	}
}

// Foretell implements [skirmish.Rules], for a pile-in and the choice of whom to strike.
func (g *game) Foretell(a gamecore.Answer, p *gamecore.Preview) {
	if q := g.Asked(); a.Verb == pileIn && q.ID == askPileIn {
		u := g.Unit(q.Model)
		r := u.closeOn(g.Unit(q.Other), pileInRange)
		p.Moves = u.Ghost(r, r.Length)
	}
	if a.Verb == strike && g.Board.Has(a.Model) && a.Target != 0 {
		u, v := g.Unit(a.Model), g.Unit(a.Target)
		w := g.book().Weapon(u.Kit.Melee)
		u.attackOn(v, w, w.Stats.Attacks, true).foresee(v, p)
	}
}
