package zombietv

import (
	"fmt"

	"deadair/gamecore"
	"deadair/physics"
)

const (
	askGoad  gamecore.QuestionID = "goad"
	goad     gamecore.Verb       = "goad"
	sureShot gamecore.Verb       = "sure-shot"
)

// lastStand is Desperate Last Stand: the zombie player moves a survivor, who then
// makes one attack that cannot miss.
func (g *game) lastStand(played gamecore.Answer) {
	among := g.which(survivors, func(u unit) bool { return !u.stunned() })
	g.sortBy(among, func(u unit) int { return -10*len(g.foes(u)) - u.Hits + 100*g.burden(u) })
	u := g.Unit(g.pick(survivors, gamecore.Question{ID: askEvent, Card: played.Card, Prompt: "Desperate Last Stand: who makes it?"}, among, 1)[0])

	g.goaded = u.ID
	a := g.Ask(zombies, gamecore.Question{
		ID: askGoad, Model: u.ID, Prompt: fmt.Sprintf("Desperate Last Stand: you may move %s up to %v toward any zombie.", u.Name, 2*g.allowance(u)),
		Options: []gamecore.Option{
			{Answer: gamecore.Answer{Verb: goad, Model: u.ID}, Label: "Move " + u.Name, NeedsSpot: true, Rule: lastStand},
			option(gamecore.Decline, "Leave it there"),
		},
	})
	if a.Verb == goad {
		route, _ := g.planGoad(a)
		u.ThisTurn.Displaced = u.ThisTurn.Displaced || route.Length > 0
		g.walk(u, route, physics.Point{})
	}
	g.goaded = 0

	q := gamecore.Question{ID: askFreeAttack, Model: u.ID, Prompt: u.Name + " makes one attack, which cannot miss."}
	q.Options = append(g.sureAttacks(u), option(gamecore.Decline, "No attack"))
	switch a := g.Ask(survivors, q); a.Verb {
	case sureShot:
		fired := u.ThisTurn.Fired
		g.fire(u, a)
		u.ThisTurn.Fired = fired
	case strike:
		s, _ := g.swingOf(a)
		g.fight(s)
	}
}

// planGoad returns the way to the spot that the zombie player has chosen.
func (g *game) planGoad(a gamecore.Answer) (physics.Route, gamecore.Refusal) {
	if a.Model == 0 || a.Model != g.goaded {
		return physics.Route{}, "That is not an order."
	}
	u := g.Unit(a.Model)
	scene := g.scene(u, 0)
	spot, ok := scene.FreeSpot(u.baseAt(a.At), nil)
	if !ok || g.count(zombies, func(z unit) bool { return closer(u, spot, z) }) == 0 {
		return physics.Route{}, "The move must be toward a zombie."
	}
	route, ok := scene.Route(u.Base, spot, physics.Gait{}, 2*g.allowance(u))
	if !ok {
		return route, "That is more than twice its Move away."
	}
	return route, ""
}

func (g *game) previewGoad(a gamecore.Answer) gamecore.Preview {
	route, refusal := g.planGoad(a)
	if refusal != "" {
		return gamecore.Preview{Refusal: refusal}
	}
	u := g.Unit(a.Model)
	return gamecore.Preview{Title: fmt.Sprintf("Move %v", route.Length), Moves: []gamecore.Ghost{
		{Model: a.Model, Path: route.Points, Length: route.Length, Facing: g.naturalFacing(u, route), Level: u.Base.Level},
	}}
}

// sureAttacks lists every attack that a model could make where it stands.
func (g *game) sureAttacks(u unit) (options []gamecore.Option) {
	for _, id := range g.byDistance(opponent(u.Side), u.Base) {
		target := g.Unit(id)
		if g.touching(u, target) {
			for _, i := range u.meleeByMerit() {
				o := g.swingOption(swing{by: u.ID, at: id, slot: i, ground: sureSwing})
				o.Label += " at " + target.Name
				options = append(options, o)
			}
		}
		for _, at := range u.working() {
			if at.IsRanged() && !u.unsteady(at) && g.mayTarget(u, target, at) == "" {
				options = append(options, gamecore.Option{
					Answer: gamecore.Answer{Verb: sureShot, Variant: at.Name, Model: u.ID, Target: id},
					Label:  at.Name + " at " + target.Name, Help: at.Text, Rule: at.Term().Rule,
				})
			}
		}
	}
	return options
}
