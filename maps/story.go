package maps

import (
	"slices"

	"deadair/physics"
)

// Who names some models: a side, the id of a model or a post, a profile or a rank.
type Who string

// Trigger does some things once its conditions all hold.
type Trigger struct {
	ID ID
	// Name is for its author. Players see it only beside the points that it gives.
	Name string
	When []Condition
	Do   []Action
	// Repeat has it judged only as each turn ends, and lets it fire every turn.
	Repeat bool
	// Chance, unless it is zero, has it judged only as each turn ends, and is what a D6 must then show.
	Chance int
}

// AtTurnsEnd reports whether the trigger is judged only as a turn ends.
func (t *Trigger) AtTurnsEnd() bool { return t.Repeat || t.Chance > 0 }

// Objective is something that a side scores for, once.
type Objective struct {
	ID   ID
	Side SideID
	// Text tells the player what to do.
	Text   string
	When   []Condition
	Points int
	// Ends stops the game when it is won.
	Ends bool
	// Shown keeps it secret until these all hold, or it is won.
	Shown []Condition
}

// Switch is a lever, a radio or a generator. One of the living works it, once, from base contact.
type Switch struct {
	ID    ID
	Name  string
	Style Style
	At    physics.Point
	Level physics.Storeys
	// Needs are the items that must have been brought to it.
	Needs []ID
}

// Solo is how the author means the episode to be played against the computer.
type Solo struct {
	// Opponent is the level that set-up offers first.
	Opponent string
}

// Condition is a test of a game's state. [Condition.Slots] says which fields each kind has.
type Condition struct {
	Kind       ConditionKind
	Who, Other Who
	// Thing is the item, switch, search, terrain, trigger, objective or counter.
	Thing, Zone ID
	// Number is a turn, a count of models, a number of turns ago or a counter's value.
	Number int
	Within physics.Length
	// Parts are the conditions within Not, which has one, and Any and All.
	Parts []Condition
}

// ConditionKind is the key that tells a condition from those of other kinds.
type ConditionKind string

// The kinds of condition.
const (
	IfTurn     ConditionKind = "turn"     // turn Number or a later one has begun
	IfItemIn   ConditionKind = "item"     // the item lies or is carried in the Zone
	IfIn       ConditionKind = "in"       // Number of Who stand in the Zone
	IfNear     ConditionKind = "near"     // Number of Who are Within reach of one of Other
	IfSees     ConditionKind = "sees"     // Number of Who see one of Other, Within reach unless that is zero
	IfHolds    ConditionKind = "holds"    // one of Who carries the item
	IfLost     ConditionKind = "lost"     // Number of Who are casualties
	IfWounded  ConditionKind = "wounded"  // Number of Who have been hurt
	IfEscaped  ConditionKind = "escaped"  // Number of Who have left by an exit
	IfUsed     ConditionKind = "used"     // the switch has been worked
	IfSearched ConditionKind = "searched" // the place has been searched
	IfBroken   ConditionKind = "broken"   // the terrain has been broken or cleared
	IfFired    ConditionKind = "fired"    // the trigger first fired at least Number turns ago
	IfWon      ConditionKind = "won"      // the objective has been won
	IfCounter  ConditionKind = "counter"  // the counter has reached Number
	IfNot      ConditionKind = "not"
	IfAny      ConditionKind = "any"
	IfAll      ConditionKind = "all"
)

// ConditionKinds lists them all. A table that has the keys of two is of the earlier.
func ConditionKinds() []ConditionKind {
	return []ConditionKind{
		IfTurn, IfItemIn, IfIn, IfNear, IfSees, IfHolds, IfLost, IfWounded, IfEscaped,
		IfUsed, IfSearched, IfBroken, IfFired, IfWon, IfCounter, IfNot, IfAny, IfAll,
	}
}

// Action is something that a trigger does. [Action.Slots] says which fields each kind has.
type Action struct {
	Kind ActionKind
	// Otherwise is said in place of the Text, by someone else, if none of Who is there.
	Text, Otherwise string
	Who             Who
	// Thing is the post, terrain, item or counter.
	Thing, Zone ID
	Profile     ProfileID
	Side        SideID
	// Number is a count of models, a counter's step or some victory points.
	Number   int
	Diameter physics.Length
	On       bool
}

// ActionKind is the key that tells an action from those of other kinds.
type ActionKind string

// The kinds of action.
const (
	DoSay    ActionKind = "say"    // Who says the Text; with nobody, it is a caption
	DoSpawn  ActionKind = "spawn"  // Number models of the Profile arrive in the Zone, for the Side or else the first that has the profile
	DoJoin   ActionKind = "join"   // the waiting post starts to play
	DoUnlock ActionKind = "unlock" // the door or window is unlocked
	DoLock   ActionKind = "lock"   // the door or window is shut and locked
	DoClear  ActionKind = "clear"  // the terrain is taken away
	DoNight  ActionKind = "night"  // it is dark if On, and else light
	DoGive   ActionKind = "give"   // one of Who gets the item
	DoAdd    ActionKind = "add"    // the counter rises by Number
	DoScore  ActionKind = "score"  // the Side scores Number points
	DoBlast  ActionKind = "blast"  // an explosion of the Diameter goes off in the middle of the Zone
	DoRemove ActionKind = "remove" // all of Who are taken off, or those in the Zone if there is one
	DoRaise  ActionKind = "raise"  // all of Who become zombies, or those in the Zone if there is one
	DoEnd    ActionKind = "end"    // the game ends, and the Side wins; with none, points decide
)

// ActionKinds lists them all.
func ActionKinds() []ActionKind {
	return []ActionKind{DoSay, DoSpawn, DoJoin, DoUnlock, DoLock, DoClear, DoNight, DoGive, DoAdd, DoScore, DoBlast, DoRemove, DoRaise, DoEnd}
}

// ByPoints reports whether the episode awards points, which then decide who wins.
func (e *Episode) ByPoints() bool {
	scores := func(a Action) bool { return a.Kind == DoScore }
	return len(e.Scores) > 0 ||
		slices.ContainsFunc(e.Objectives, func(o Objective) bool { return o.Points != 0 }) ||
		slices.ContainsFunc(e.Triggers, func(t Trigger) bool { return slices.ContainsFunc(t.Do, scores) })
}

// EndsByObjective reports whether winning some objective stops the game. The rules' own way to win is then beside the point.
func (e *Episode) EndsByObjective() bool {
	return slices.ContainsFunc(e.Objectives, func(o Objective) bool { return o.Ends })
}
