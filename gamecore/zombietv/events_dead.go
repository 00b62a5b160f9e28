package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

// deadPile lists the zombie Extras that have been removed.
func (g *game) deadPile() (ids []gamecore.ModelID) {
	for u := range g.everyone(zombies) {
		if u.inDeadPile() {
			ids = append(ids, u.ID)
		}
	}
	return ids
}

// inDeadPile is never so of one of a season's cast, who stays at rest.
func (u unit) inDeadPile() bool {
	return u.Posture == gamecore.Removed && u.Rank == catalogue.Extra && u.Undead && u.Actor == 0
}

func needsDeadPile(g *game) gamecore.Refusal {
	for u := range g.everyone(zombies) {
		if u.inDeadPile() {
			return ""
		}
	}
	return "No zombie has been destroyed yet, so the dead pile is empty."
}

// exhume takes 1D3 Extras from the dead pile, ready to be set down.
func (g *game) exhume(rule gamecore.RuleID) (ids []gamecore.ModelID) {
	for range g.rollUpTo(zombies, gamecore.D3, gamecore.Term{Rule: rule, Text: "Zombies that return"}, len(g.deadPile())) {
		q := gamecore.Question{ID: askEvent, Prompt: "Which kind comes back?"}
		seen := map[string]bool{}
		for _, id := range g.deadPile() {
			if u := g.Unit(id); !seen[u.Title] {
				seen[u.Title] = true
				q.Options = append(q.Options, gamecore.Option{Answer: gamecore.Answer{Verb: assign, Target: id}, Label: u.Title})
			}
		}
		if len(q.Options) == 0 {
			break
		}
		u := g.Unit(g.Ask(zombies, q).Target)
		entry := *u.Model
		entry.Posture = gamecore.Waiting
		entry.Hits = u.MaxHits
		entry.Tokens = 0
		entry.Base.Level = 0
		g.dropActivation(u) // it may have been destroyed in the middle of one
		*u.record = record{CharacterIndex: u.CharacterIndex}
		g.Emit(gamecore.Event{Kind: gamecore.Entered, Model: u.ID, Entry: &entry})
		ids = append(ids, u.ID)
	}
	return ids
}

func (g *game) restlessDead(a gamecore.Answer) {
	var arrivals []scenario.Arrival
	for _, id := range g.exhume("the-restless-dead") {
		arrivals = append(arrivals, scenario.Arrival{Model: id, Anchor: physics.Base{At: a.At}, Within: arrivalReach})
	}
	g.Scenario.Arrive(arrivals)
}

func (g *game) wanderingDead(gamecore.Answer) {
	var arrivals []scenario.Arrival
	for _, id := range g.exhume("the-wandering-dead") {
		a := scenario.Arrival{Model: id}
		if g.solo {
			a = g.atRandomEdge(id, arrivalReach)
		} else {
			for e := range physics.Edges {
				a.Boxes = append(a.Boxes, g.Layout.Table.Strip(e, arrivalReach))
			}
		}
		arrivals = append(arrivals, a)
	}
	g.Scenario.Arrive(arrivals)
}
