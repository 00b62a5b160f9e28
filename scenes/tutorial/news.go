package tutorial

import (
	"strings"

	"deadair/gamecore"
)

// newsItem explains one result of the dice.
type newsItem struct {
	matches func(*gamecore.Event) bool
	// text has {model} where the name goes.
	text string
}

// newsItems lists what is worth explaining, the most important first.
func newsItems() []newsItem {
	posed := func(p gamecore.Posture, rule gamecore.RuleID) func(*gamecore.Event) bool {
		return func(e *gamecore.Event) bool { return e.Kind == gamecore.Posed && e.Posture == p && e.Rule == rule }
	}
	rolled := func(rule gamecore.RuleID, living, success bool) func(*gamecore.Event) bool {
		return func(e *gamecore.Event) bool {
			return e.Kind == gamecore.Rolled && e.Roll.Rule == rule && isSurvivor(e.Model) == living && e.Roll.Success == success
		}
	}
	gate := func(rule gamecore.RuleID, living bool) func(*gamecore.Event) bool {
		return func(e *gamecore.Event) bool {
			return e.Kind == gamecore.GateChanged && e.Rule == rule && isSurvivor(e.Model) == living && (living || rule == barricadeRule || e.Gate.Broken)
		}
	}
	return []newsItem{
		{posed(gamecore.Standing, infectionRule), "{model} rolled a 6, and has risen as one of them."},
		{posed(gamecore.Standing, bodyRule), "{model} rolled a 6 and got back up! Only a head shot keeps them down."},
		{posed(gamecore.Body, infectionRule), "{model} is down and infected, and will rise as a zombie on a 6."},
		{func(e *gamecore.Event) bool { return e.Kind == gamecore.Wounded && isSurvivor(e.Model) && e.Value > 0 }, "{model} has lost a Hit. The red dots by a name are the Hits left."},
		{posed(gamecore.Prone, "stunned"), "{model} is stunned, and cannot act until a 6 is rolled at the end of a turn."},
		{posed(gamecore.Body, "hard-to-kill"), "{model} is down, but it was no head shot (5 or more), so it may get up."},
		{func(e *gamecore.Event) bool { return posed(gamecore.Removed, "damage")(e) && !isSurvivor(e.Model) }, "A head shot! {model} is gone for good."},
		{func(e *gamecore.Event) bool { return e.Kind == gamecore.Marked && e.Rule == "jams" }, "{model} rolled a 1, and the gun has jammed."},
		{gate("doors", false), "{model} has broken a way into the shop."},
		{gate(barricadeRule, false), "{model} tore a barricade down. It bought you time."},
		{rolled(barricadeRule, false, false), "{model} clawed at the shop, and could not get in."},
		{rolled(barricadeRule, true, true), "The barricade is up. Its wooden tag counts the layers."},
		{rolled(bodyRule, false, false), "{model} needed a 6 to get up. It lies still, for now."},
		{func(e *gamecore.Event) bool { return e.Kind == gamecore.Rolled && e.Roll.Rule == "zombie-reactions" }, "Gunfire is loud: every shot gives more zombies a token."},
	}
}

// news explains the most important thing that has happened since the player's
// last order, or since the end of the player's phase.
func news(b *gamecore.Board, events []gamecore.Event) string {
	recent := events[lastOrder(events):]
	for _, s := range newsItems() {
		for i := len(recent) - 1; i >= 0; i-- {
			if e := &recent[i]; s.matches(e) {
				return strings.ReplaceAll(s.text, "{model}", nameOf(b, e.Model))
			}
		}
	}
	return ""
}

func nameOf(b *gamecore.Board, id gamecore.ModelID) string {
	if !b.Has(id) {
		return ""
	}
	return b.Model(id).Name
}

// lastOrder returns the index of the event that began the player's latest order, or ended the player's phase.
func lastOrder(events []gamecore.Event) (last int) {
	acting := false
	for i := range events {
		switch e := &events[i]; {
		case e.Kind == gamecore.PhaseBegan:
			if acting {
				last = i
			}
			acting = e.Name == actionPhase && e.Side == survivors
		case !acting || !isSurvivor(e.Model):
		case e.Kind == gamecore.Moved, e.Kind == gamecore.Shot, e.Kind == gamecore.Struck,
			e.Kind == gamecore.Noted && e.Rule == "jams", e.Kind == gamecore.Rolled && e.Roll.Rule == barricadeRule:
			last = i
		}
	}
	return last
}
