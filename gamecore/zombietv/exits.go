package zombietv

import (
	"fmt"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

const (
	askLeave   gamecore.QuestionID = "leave"
	askGetaway gamecore.QuestionID = "getaway"
	leave      gamecore.Verb       = "leave"
)

// isOpen reports whether an exit has been brought what it needs.
func (g *game) isOpen(exit *maps.Exit) bool {
	needed := g.prop(exit.Needs)
	return needed == nil || needed.Gone
}

func (g *game) atExit(u unit, exit *maps.Exit) bool {
	return u.Base.Level == 0 && g.exitHolds(exit, u.Base)
}

func (g *game) exitHolds(exit *maps.Exit, b physics.Base) bool {
	if exit.Across > 0 {
		return g.inGate(b, exit.Across)
	}
	return g.layout.Zone(exit.Zone).Holds(b)
}

func (g *game) exitSpot(exit *maps.Exit) physics.Point {
	if exit.Across > 0 {
		return g.Gate
	}
	return g.layout.Zone(exit.Zone).Centre()
}

// exitPieces lists the terrain that an exit lies around.
func (g *game) exitPieces(exit *maps.Exit) []physics.PieceID {
	if exit.Across > 0 {
		return nil
	}
	return g.layout.Zone(exit.Zone).Pieces()
}

// deliver hands over an item that has reached the exit that needs it.
func (g *game) deliver(u unit) {
	for i := range g.episode.Exits {
		exit := &g.episode.Exits[i]
		if carried := g.carried(u); carried != nil && carried == g.prop(exit.Needs) && g.atExit(u, exit) {
			it := *carried
			it.Carrier, it.Gone = 0, true
			g.changeItem(u, it, "{model} delivers the {name}.")
		}
	}
}

// wayOut returns an open exit that the model could take by itself now, or nil.
func (g *game) wayOut(u unit) *maps.Exit {
	for i := range g.episode.Exits {
		if exit := &g.episode.Exits[i]; !exit.Together && u.Side == survivors && g.isOpen(exit) && g.atExit(u, exit) {
			return exit
		}
	}
	return nil
}

func (g *game) escape(u unit) { g.takeOut(u, gamecore.Escaped, "exits", "{model} gets away.") }

func (g *game) offerToLeave(u unit) {
	if exit := g.wayOut(u); exit != nil && g.confirm(u.Side, gamecore.Question{
		ID: askLeave, Model: u.ID, Prompt: u.Name + " has reached the " + noun(exit.Name) + ".",
	}, "Leave the table", "Stay") {
		g.escape(u)
	}
}

func leaveOrder() order {
	return order{
		verb: leave, rule: "exits", help: "Free: leave the table, for good.",
		offer: func(g *game, u unit, o *offers) {
			if g.wayOut(u) != nil {
				o.add("Leave the table", gamecore.Answer{})
			}
		},
		check: func(g *game, u unit, _ gamecore.Answer) gamecore.Refusal {
			if g.wayOut(u) == nil {
				return "It is not at an open exit."
			}
			return ""
		},
		do: func(g *game, u unit, _ gamecore.Answer) { g.escape(u) },
	}
}

func (g *game) aboard(exit *maps.Exit) []gamecore.ModelID {
	return g.which(survivors, func(u unit) bool { return g.atExit(u, exit) })
}

// offerExits lets the survivors end the episode, as the end phase begins, by an
// exit that they leave by together.
func (g *game) offerExits() {
	for u := range g.inPlay(survivors) {
		g.deliver(u) // it may have been pushed there
	}
	for i := range g.episode.Exits {
		exit := &g.episode.Exits[i]
		aboard := g.aboard(exit)
		if !exit.Together || !g.isOpen(exit) || len(aboard) == 0 {
			continue
		}
		if g.confirm(survivors, gamecore.Question{ID: askGetaway, Model: aboard[0], Prompt: g.getawayPrompt(exit)}, "Get away", "Wait another turn") {
			g.getAway(exit)
			return
		}
	}
}

// sparesTheRest reports whether those who miss a getaway would count for neither side.
// They are casualties whatever the exit says if all of them have statuses.
func (g *game) sparesTheRest(exit *maps.Exit) bool {
	return exit.Spares && g.count(survivors, func(u unit) bool { return u.able() && !g.atExit(u, exit) }) > 0
}

func (g *game) getawayPrompt(exit *maps.Exit) string {
	aboard := len(g.aboard(exit))
	behind := g.count(survivors, unit.InPlay) - aboard
	if behind == 0 {
		return "Everyone who is left is at the " + noun(exit.Name) + "."
	}
	fate := "count as lost"
	if g.sparesTheRest(exit) {
		fate = "score for neither side"
	}
	return fmt.Sprintf("The %s is ready, with %d aboard. %d would be left behind, and %s.", noun(exit.Name), aboard, behind, fate)
}

func (g *game) getAway(exit *maps.Exit) {
	spared := g.sparesTheRest(exit)
	for _, id := range g.aboard(exit) {
		g.escape(g.unit(id))
	}
	for u := range g.inPlay(survivors) {
		if spared {
			g.note(u.ID, "exits", "{model} is left to find another way out.")
		} else {
			g.abandon(u)
		}
	}
	g.finish(gotAway)
}
