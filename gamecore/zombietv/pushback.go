package zombietv

import (
	"fmt"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

const (
	askBlow     gamecore.QuestionID = "blow"
	askFollowUp gamecore.QuestionID = "follow-up"

	wound    gamecore.Verb = "wound"
	stun     gamecore.Verb = "stun"
	push     gamecore.Verb = "push"
	knockOut gamecore.Verb = "knock-down"
)

// land lets the attacker choose what its melee hits do. A push is not made, but
// returned, since the target may first strike back.
func (g *game) land(u, target unit, h *harm, hits int) (pushed physics.Length) {
	q := gamecore.Question{ID: askBlow, Model: u.ID, Other: target.ID, Habit: blowHabit, Prompt: u.Name + " hits " + target.Name + ". What does the blow do?"}
	if u.Side == zombies {
		q.Habit = biteHabit
	}
	if h.canWound() {
		q.Roll = new(g.woundTest(h).Roll)
	}
	add := func(verb gamecore.Verb, label string, rule gamecore.RuleID, help string) {
		q.Options = append(q.Options, gamecore.Option{Answer: gamecore.Answer{Verb: verb}, Label: label, Rule: rule, Help: help})
	}
	switch {
	case !h.stuns:
		if h.canWound() {
			add(wound, "Wound"+h.needs(), "damage", "Roll on the damage table to take a Hit.")
		}
	case h.canKill():
		add(wound, "Killing blow"+h.needs(), "killing-blow", "Strong enough to take a Hit instead of stunning.")
	}
	if h.canStun(target) {
		add(stun, "Stun"+h.needs(), "stunned", "The target falls, and cannot act until it rolls a 6 in an end phase.")
	}
	if target.standing() {
		add(knockOut, "Knock down", "pushback", "No roll: the target falls prone.")
	}
	distance := pushDistance(u, target, h)
	add(push, fmt.Sprintf("Push back %v", distance), "pushback", "No roll: the target is shoved straight back.")
	if g.Advancing && u.Side == zombies {
		q.Options = q.Options[:1] // the solo rules always do the most harm
	}

	g.landing = h
	switch verb := g.Ask(u.Side, q).Verb; verb {
	case knockOut:
		g.knockDown(target, "pushback")
	case push:
		return distance
	default:
		h.stuns = verb == stun
		g.damage(h, hits)
	}
	return 0
}

// pushDistance is an inch, and another for each point of Strength over the target's.
func pushDistance(u, target unit, h *harm) physics.Length {
	return (catalogue.Inches(1+max(u.strength()-target.strength(), 0)) + h.shove).Length()
}

// shove pushes a model in a direction until something stops it, and returns how far it went.
func (g *game) shove(target unit, away physics.Point, distance physics.Length, rule gamecore.RuleID) physics.Length {
	from := target.Base.At
	to := g.scene(target, 0).Push(target.Base, away, distance)
	if to == from {
		g.note(target.ID, rule, "{model} has nowhere to be pushed.")
		return 0
	}
	g.Emit(gamecore.Event{
		Kind: gamecore.Pushed, Model: target.ID, Path: []physics.Point{from, to}, Facing: target.Facing, Level: target.Base.Level,
		Rule: rule, Text: "{model} is pushed back.",
	})
	return from.Dist(to)
}

func (g *game) pushBack(u, target unit, distance physics.Length) {
	away := target.Base.At.Sub(u.Base.At)
	gone := g.shove(target, away, distance, "pushback")
	if gone == 0 {
		return
	}
	// The attacker can follow only in the target's own track.
	after := g.scene(u, 0).Push(u.Base, away, gone)
	if !u.able() || g.touching(u, target) || g.touch(u.baseAt(after), target.Base) == physics.Apart {
		return
	}
	if g.Confirm(u.Side, gamecore.Question{ID: askFollowUp, Model: u.ID, Other: target.ID, Prompt: "Does " + u.Name + " keep up the pressure?"}, "Follow up", "Stay") {
		u.ThisTurn.Displaced = true
		g.Emit(gamecore.Event{Kind: gamecore.Moved, Model: u.ID, Path: []physics.Point{u.Base.At, after}, Facing: u.Facing, Level: u.Base.Level})
	}
}
