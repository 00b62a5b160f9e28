package recipe

import "deadair/maps"

// These make a recipe read as its story does.

type (
	when = []maps.Condition
	do   = []maps.Action
)

func turn(n int) maps.Condition { return maps.Condition{Kind: maps.IfTurn, Number: n} }

// one is the condition that one of a group is lost, wounded or has escaped.
func one(who maps.Who, fate maps.ConditionKind) maps.Condition {
	return maps.Condition{Kind: fate, Who: who, Number: 1}
}

func inZone(who maps.Who, zone maps.ID) maps.Condition {
	return maps.Condition{Kind: maps.IfIn, Who: who, Zone: zone, Number: 1}
}

func holds(who maps.Who, item maps.ID) maps.Condition {
	return maps.Condition{Kind: maps.IfHolds, Who: who, Thing: item}
}

func fired(trigger maps.ID, ago int) maps.Condition {
	return maps.Condition{Kind: maps.IfFired, Thing: trigger, Number: ago}
}

func not(c maps.Condition) maps.Condition { return maps.Condition{Kind: maps.IfNot, Parts: when{c}} }

func say(who maps.Who, text string) maps.Action {
	return maps.Action{Kind: maps.DoSay, Who: who, Text: text}
}

func caption(text string) maps.Action { return say("", text) }

func end(winner maps.SideID) maps.Action {
	return maps.Action{Kind: maps.DoEnd, On: true, Side: winner}
}
