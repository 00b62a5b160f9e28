package storytab

import "deadair/maps"

// offer is a kind of condition or action, as a menu has it.
type offer[Kind ~string] struct {
	kind        Kind
	label, help string
}

var conditionKinds = []offer[maps.ConditionKind]{
	{maps.IfTurn, "A turn comes", "That turn, or any later one, has begun."},
	{maps.IfIn, "Someone is in a zone", "One model or several."},
	{maps.IfNear, "Someone comes near another", "The gap between their bases is small enough."},
	{maps.IfSees, "Someone sees another", "They have a line of sight."},
	{maps.IfHolds, "Someone carries an item", ""},
	{maps.IfItemIn, "An item is in a zone", "It lies there, is carried there or has been delivered there."},
	{maps.IfSearched, "A place is searched", ""},
	{maps.IfUsed, "A switch is worked", "A lever, a radio or a generator."},
	{maps.IfBroken, "Something is broken", "A door, a window or a barricade, or any piece that a trigger has taken away."},
	{maps.IfWounded, "Someone is hurt", ""},
	{maps.IfLost, "Someone is lost", ""},
	{maps.IfEscaped, "Someone escapes", "They have left by an exit."},
	{maps.IfFired, "Another trigger has fired", "It can be some turns ago, which makes a delay."},
	{maps.IfWon, "An objective is won", ""},
	{maps.IfCounter, "A counter reaches a number", "Triggers can count things, such as the turns that a place is held."},
	{maps.IfAny, "Any one of several…", "A group of conditions, of which one will do."},
	{maps.IfAll, "All of several…", "A group of conditions that must all hold."},
	{maps.IfNot, "The opposite of…", "It holds while another condition does not."},
}

var actionKinds = []offer[maps.ActionKind]{
	{maps.DoSay, "Say something", "A line of dialogue beside its speaker, or a caption."},
	{maps.DoSpawn, "Bring models on", "They arrive in a zone."},
	{maps.DoJoin, "Have someone join", "A character who has been waiting on the table starts to play."},
	{maps.DoUnlock, "Unlock a door", "Or a window."},
	{maps.DoLock, "Lock a door", "Or a window. It is shut and mended too."},
	{maps.DoClear, "Take a piece away", "Anything but a building, a rock or a hill."},
	{maps.DoNight, "Turn the lights out or on", ""},
	{maps.DoGive, "Give someone an item", ""},
	{maps.DoBlast, "Set off an explosion", "One strong hit on each model that it touches."},
	{maps.DoRemove, "Take someone off", "They count as casualties."},
	{maps.DoRaise, "Turn someone into a zombie", ""},
	{maps.DoAdd, "Count something", "Adds to a counter, which a condition can wait for."},
	{maps.DoScore, "Score points", ""},
	{maps.DoEnd, "End the game", "With a winner, or as if time had run out."},
}
