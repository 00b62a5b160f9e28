package zombietv

import (
	"fmt"

	"deadair/gamecore"
	"deadair/physics"
)

const (
	drag gamecore.Verb = "drag"
	// together is the variant in which a friend helps.
	together = "together"
)

// helperFor returns a friend who could help to drag a stunned model: one in
// contact with it who is already helping, or has a token to spend on that.
func (g *game) helperFor(u, load unit) gamecore.ModelID {
	for v := range g.inPlay(u.Side) {
		helping := g.isActive(u) && g.current().Helper == v.ID
		if v.ID != u.ID && v.able() && v.standing() && (helping || v.Tokens.Has(gamecore.Ready)) && g.mayMove(v) == "" && g.touching(v, load) {
			return v.ID
		}
	}
	return 0
}

// haul is a planned drag.
type haul struct {
	march
	load, helper gamecore.ModelID
}

func (g *game) planDrag(u unit, a gamecore.Answer) (haul, gamecore.Refusal) {
	h := haul{load: a.Target}
	if a.Target == 0 || !g.Unit(a.Target).InPlay() || !g.Unit(a.Target).stunned() || !g.touching(u, g.Unit(a.Target)) || u.prone() {
		return h, "It must be standing, and in contact with a stunned model."
	}
	allowance := g.allowance(u) / 2
	if a.Variant == together {
		h.helper = g.helperFor(u, g.Unit(a.Target))
		if h.helper == 0 {
			return h, "No friend with a token is in contact to help."
		}
		allowance = min(g.allowance(u), g.allowance(g.Unit(h.helper)))
	}
	if refusal := g.mayMove(u); refusal != "" {
		return h, refusal
	}
	var refusal gamecore.Refusal
	h.march, refusal = g.plan(u, gamecore.Answer{At: a.At}, allowance)
	return h, refusal
}

func (g *game) dragArrives(a gamecore.Answer) bool {
	h, _ := g.planDrag(g.Unit(a.Model), a)
	return h.arrives()
}

func dragOrder() order {
	return order{
		verb: drag, kind: gamecore.MoveOrder, rule: "dragging", actions: 1,
		help: "A move action: take a stunned model along, at half rate. A friend who gives up its activation makes it full rate.",
		offer: func(g *game, u unit, o *offers) {
			for _, m := range g.Board.Models {
				load := g.Unit(m.ID)
				if !load.InPlay() || !load.stunned() || load.ID == u.ID || !u.standing() || !g.touching(u, load) {
					continue
				}
				o.addSpot("Drag "+load.Name, gamecore.Answer{Target: load.ID}, g.mayMove(u))
				if g.helperFor(u, load) != 0 {
					o.addSpot("Carry "+load.Name, gamecore.Answer{Target: load.ID, Variant: together}, g.mayMove(u))
				}
			}
		},
		check: func(g *game, u unit, a gamecore.Answer) gamecore.Refusal {
			_, refusal := g.planDrag(u, a)
			return refusal
		},
		do: (*game).drag,
		preview: func(g *game, u unit, a gamecore.Answer) gamecore.Preview {
			h, _ := g.planDrag(u, a)
			return gamecore.Preview{Title: fmt.Sprintf("Drag %v", h.route.Length), Moves: []gamecore.Ghost{
				{Model: u.ID, Path: h.route.Points, Length: h.route.Length, Facing: g.naturalFacing(u, h.route), Level: u.Base.Level, Risky: h.hindered},
			}}
		},
	}
}

func (g *game) drag(u unit, a gamecore.Answer) {
	h, refusal := g.planDrag(u, a)
	if refusal != "" {
		return // activating has changed things
	}
	u.ThisTurn.Moves++
	route := h.route
	if limit := g.rollLimit(u, &h.march); limit < route.Length {
		route = h.scene.Halt(u.Base, route, limit)
	}
	from := u.Base
	before := g.foes(u)
	g.walk(u, route, a.Facing)
	g.tow(g.Unit(h.load), u, route, "{model} is dragged along.")
	if h.helper != 0 {
		helper := g.Unit(h.helper)
		g.current().Helper = helper.ID
		helper.ThisTurn.Moves++
		g.mark(helper, gamecore.Spent, gamecore.Ready)
		g.tow(helper, g.Unit(h.load), route, "{model} helps.")
	}
	g.arriveFrom(u, gamecore.Answer{}, from, before)
}

// tow brings a model along a route that another has taken, into contact behind it.
func (g *game) tow(v, ahead unit, route physics.Route, text string) {
	if len(route.Points) < 2 {
		return
	}
	scene := g.scene(v, 0)
	way, ok := scene.RouteToContact(v.Base, ahead.Base, physics.Gait{}, route.Length+2*physics.Inch+2*v.Base.Radius)
	if ok && len(way.Points) > 1 {
		g.Emit(gamecore.Event{
			Kind: gamecore.Pushed, Model: v.ID, Path: way.Points, Facing: ahead.Base.At.Sub(way.End()), Level: v.Base.Level, Rule: "dragging", Text: text,
		})
	}
}
