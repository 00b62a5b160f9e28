package pulp

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/tabletop"
)

const (
	askWhoActs gamecore.QuestionID = "who-acts"
	name       gamecore.Verb       = "name"
)

// rollOff finds the first holder of the initiative. Those who tie roll again.
func (g *game) rollOff() {
	among := g.leagues
	for len(among) > 1 {
		var highest []gamecore.Side
		var best gamecore.Face
		for _, side := range among {
			face := g.Step.Roll(gamecore.D6)
			g.Emit(gamecore.Event{Kind: gamecore.Rolled, Side: side, Name: g.Sides[side].Name, Text: "{name}:", Roll: &gamecore.Roll{
				Term: gamecore.Term{Rule: "initiative", Text: "Initiative"}, Die: gamecore.D6, Faces: []gamecore.Face{face},
			}})
			if face > best {
				highest = nil
				best = face
			}
			if face == best {
				highest = append(highest, side)
			}
		}
		among = highest
	}
	g.Initiative = among[0]
}

// seizeInitiative rewards a plot point, or a fight won.
func (u unit) seizeInitiative() {
	if g := u.g; u.side() != zombies && u.side() != g.Initiative {
		g.Initiative = u.side()
		g.Emit(gamecore.Event{Kind: gamecore.Noted, Name: g.Sides[u.side()].Name, Rule: "initiative", Text: "The {name} take the initiative."})
	}
}

// waiting lists the leagues that have someone ready.
func (g *game) waiting() []gamecore.Side {
	return slices.DeleteFunc(slices.Clone(g.leagues), func(side gamecore.Side) bool { return len(g.readyOf(side)) == 0 })
}

func (g *game) readyOf(side gamecore.Side) []unit {
	return g.which(func(u unit) bool { return u.side() == side && u.ready() })
}

// direct has the holder of the initiative name the league that activates next.
func (g *game) direct() {
	waiting := g.waiting()
	if len(waiting) == 0 {
		g.enqueue(strangerStage, "Strangers", g.which(unit.stranger))
		return
	}
	if !slices.ContainsFunc(g.Board.Models, func(m gamecore.Model) bool { return m.Side == g.Initiative && m.InGame() }) {
		g.readyOf(waiting[0])[0].seizeInitiative()
	}
	side := waiting[0]
	if len(waiting) > 1 {
		q := gamecore.Question{ID: askWhoActs, Prompt: "You have the initiative. Who activates a character next?"}
		for _, s := range waiting {
			if o := tabletop.Option(name, string(g.Sides[s].ID), "The "+g.Sides[s].Name, "initiative"); s == g.Initiative {
				o.Label = "We do"
				q.Options = slices.Insert(q.Options, 0, o)
			} else {
				q.Options = append(q.Options, o)
			}
		}
		named := g.Ask(g.Initiative, q).Variant
		side = waiting[slices.IndexFunc(waiting, func(s gamecore.Side) bool { return string(g.Sides[s].ID) == named })]
	}
	g.BeginPhase(g.Board.Turn, "Activations", side)
	g.Stage = ordersStage
}
