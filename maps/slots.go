package maps

import "deadair/physics"

// Noun is a kind of thing that a name in an episode can stand for.
type Noun string

// The nouns. Most are also the headers of the tables that declare them.
const (
	ATerrain    Noun = "terrain"
	AZone       Noun = "zone"
	AnItem      Noun = "item"
	ASearch     Noun = "search"
	ASwitch     Noun = "switch"
	ATrigger    Noun = "trigger"
	AnObjective Noun = "objective"
	APost       Noun = "side.post"
	ASide       Noun = "side"
	AProfile    Noun = "profile"
	AWeapon     Noun = "weapon"
	// ACounter needs no declaring.
	ACounter Noun = "counter"
	// APlace is a zone or a piece of terrain. A piece hides a zone of the same id.
	APlace Noun = "place"
	// Somebody is a [Who].
	Somebody Noun = "who"
)

// Slot is one key of a condition or an action, and the field that holds its value.
// Exactly one of its pointers is set. The file's reader, the checks and the editor all go by slots.
type Slot struct {
	Key, Help string
	// Optional is set if the key can be left out. A number is then Usual, and anything else zero.
	Optional bool

	ID *ID
	// Names is what ID stands for.
	Names Noun

	Number *int
	Length *physics.Length
	// Min, Max and Usual are for a number, and for a length in thousandths of an inch.
	Min, Max, Usual int

	Text *string
	Flag *bool
	// Parts holds at most Max conditions.
	Parts *[]Condition
}

func (s Slot) optional() Slot {
	s.Optional = true
	return s
}

func idSlot(key string, id *ID, names Noun, help string) Slot {
	return Slot{Key: key, Help: help, ID: id, Names: names}
}

func whoSlot(key string, who *Who, help string) Slot {
	return idSlot(key, (*ID)(who), Somebody, help+" A side, the id of a model or a post, a profile or a rank.")
}

func numberSlot(key string, n *int, lo, hi, usual int, help string) Slot {
	return Slot{Key: key, Help: help, Number: n, Min: lo, Max: hi, Usual: usual}
}

func lengthSlot(key string, l *physics.Length, lo, hi, usual physics.Length, help string) Slot {
	return Slot{Key: key, Help: help, Length: l, Min: int(lo), Max: int(hi), Usual: int(usual)}
}

// Slots lists the condition's keys, in the order that they are written.
func (c *Condition) Slots() []Slot {
	key := string(c.Kind)
	who := whoSlot("who", &c.Who, "Whom it is about.")
	count := numberSlot("count", &c.Number, 1, MaxModels, 1, "How many of them. The default is 1.").optional()
	switch c.Kind {
	case IfTurn:
		return []Slot{numberSlot(key, &c.Number, 1, MaxTurns, 1, "This turn or a later one has begun.")}
	case IfItemIn:
		return []Slot{idSlot(key, &c.Thing, AnItem, "The item."), idSlot("in", &c.Zone, AZone, "The zone that it lies or is carried in.")}
	case IfIn:
		return []Slot{who, idSlot(key, &c.Zone, AZone, "The zone that they stand in."), count}
	case IfNear:
		within := lengthSlot("within", &c.Within, 0, 2*MaxTable, 2*physics.Inch, "The greatest gap between the bases. The default is 2.")
		return []Slot{who, whoSlot(key, &c.Other, "Whom they are near to."), within.optional(), count}
	case IfSees:
		within := lengthSlot("within", &c.Within, 0, 2*MaxTable, 0, "The greatest gap between the bases. The default is any.")
		return []Slot{who, whoSlot(key, &c.Other, "Whom they see."), within.optional(), count}
	case IfHolds:
		return []Slot{who, idSlot(key, &c.Thing, AnItem, "The item that one of them carries.")}
	case IfLost:
		return []Slot{whoSlot(key, &c.Who, "Who is a casualty."), count}
	case IfWounded:
		return []Slot{whoSlot(key, &c.Who, "Who has been hurt."), count}
	case IfEscaped:
		return []Slot{whoSlot(key, &c.Who, "Who has left by an exit."), count}
	case IfUsed:
		return []Slot{idSlot(key, &c.Thing, ASwitch, "The switch that has been worked.")}
	case IfSearched:
		return []Slot{idSlot(key, &c.Thing, ASearch, "The search that has been made.")}
	case IfBroken:
		return []Slot{idSlot(key, &c.Thing, ATerrain, "The terrain that has been broken or cleared.")}
	case IfFired:
		ago := numberSlot("ago", &c.Number, 0, MaxTurns, 0, "At least how many turns ago it first did. The default is 0.")
		return []Slot{idSlot(key, &c.Thing, ATrigger, "The trigger that has fired."), ago.optional()}
	case IfWon:
		return []Slot{idSlot(key, &c.Thing, AnObjective, "The objective that has been won.")}
	case IfCounter:
		least := numberSlot("at_least", &c.Number, -MaxCount, MaxCount, 1, "What it has reached. The default is 1.")
		return []Slot{idSlot(key, &c.Thing, ACounter, "The counter."), least.optional()}
	case IfNot:
		return []Slot{{Key: key, Help: "A condition that does not hold.", Parts: &c.Parts, Max: 1}}
	case IfAny:
		return []Slot{{Key: key, Help: "Conditions of which at least one holds.", Parts: &c.Parts, Max: MaxClauses}}
	case IfAll:
		return []Slot{{Key: key, Help: "Conditions that all hold.", Parts: &c.Parts, Max: MaxClauses}}
	}
	return nil
}

// Slots lists the action's keys, in the order that they are written.
func (a *Action) Slots() []Slot {
	key := string(a.Kind)
	only := idSlot("zone", &a.Zone, AZone, "Only those in this zone.").optional()
	switch a.Kind {
	case DoSay:
		return []Slot{
			{Key: key, Help: "A line of dialogue, or a caption.", Text: &a.Text},
			whoSlot("by", &a.Who, "Who says it.").optional(),
			{Key: "otherwise", Help: "What another of the living says instead, if the speaker is not there.", Text: &a.Otherwise, Optional: true},
		}
	case DoSpawn:
		return []Slot{
			idSlot(key, (*ID)(&a.Profile), AProfile, "The kind of model to bring on."),
			numberSlot("count", &a.Number, 1, MaxModels, 1, "How many. The default is 1.").optional(),
			idSlot("zone", &a.Zone, AZone, "Where they arrive."),
			idSlot("side", (*ID)(&a.Side), ASide, "Whom they play for. The default is the first side that has the profile.").optional(),
		}
	case DoJoin:
		return []Slot{idSlot(key, &a.Thing, APost, "The waiting post that starts to play.")}
	case DoUnlock:
		return []Slot{idSlot(key, &a.Thing, ATerrain, "The door or window to unlock.")}
	case DoLock:
		return []Slot{idSlot(key, &a.Thing, ATerrain, "The door or window to shut and lock.")}
	case DoClear:
		return []Slot{idSlot(key, &a.Thing, ATerrain, "The terrain to take away: anything but a building, a rock or a hill.")}
	case DoNight:
		return []Slot{{Key: key, Help: "Whether it is dark from now on.", Flag: &a.On}}
	case DoGive:
		return []Slot{idSlot(key, &a.Thing, AnItem, "The item to hand over."), whoSlot("to", &a.Who, "Who gets it.")}
	case DoAdd:
		return []Slot{numberSlot(key, &a.Number, -MaxCount, MaxCount, 1, "How much to add."), idSlot("counter", &a.Thing, ACounter, "The counter, which starts at 0.")}
	case DoScore:
		return []Slot{numberSlot(key, &a.Number, -MaxScore, MaxScore, 1, "The victory points."), idSlot("side", (*ID)(&a.Side), ASide, "Who scores them.")}
	case DoBlast:
		size := lengthSlot(key, &a.Diameter, physics.Inch/2, MaxTable, 5*physics.Inch, "The diameter of an explosion.")
		return []Slot{size, idSlot("zone", &a.Zone, AZone, "It goes off in the middle of this zone.")}
	case DoRemove:
		return []Slot{whoSlot(key, &a.Who, "Who is taken off the table."), only}
	case DoRaise:
		return []Slot{whoSlot(key, &a.Who, "Who becomes a zombie."), only}
	case DoEnd:
		return []Slot{{Key: key, Help: "Ends the game.", Flag: &a.On}, idSlot("winner", (*ID)(&a.Side), ASide, "Who wins. By default the points decide.").optional()}
	}
	return nil
}

// NewCondition returns one of a kind, with its usual numbers and no names.
func NewCondition(kind ConditionKind) Condition {
	c := Condition{Kind: kind}
	setUsual(c.Slots())
	return c
}

// NewAction returns one of a kind, with its usual numbers and no names.
func NewAction(kind ActionKind) Action {
	a := Action{Kind: kind}
	setUsual(a.Slots())
	return a
}

func setUsual(slots []Slot) {
	for _, s := range slots {
		switch {
		case s.Number != nil:
			*s.Number = s.Usual
		case s.Length != nil:
			*s.Length = physics.Length(s.Usual)
		case s.Flag != nil:
			*s.Flag = true
		}
	}
}
