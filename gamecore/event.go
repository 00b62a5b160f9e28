package gamecore

import (
	"slices"

	"deadair/maps"
	"deadair/physics"
)

// EventKind says what happened, and so which fields of an [Event] are set.
type EventKind string

// Events that change the board.
const (
	PhaseBegan  EventKind = "phase"   // Value is the turn, Name the phase, Side its owner
	Entered     EventKind = "entered" // Entry is a new model, or a new state of an old one
	Placed      EventKind = "placed"  // Model is set down at At, on Level, with Facing
	Moved       EventKind = "moved"   // Model walks Path, and ends on Level with Facing
	Pushed      EventKind = "pushed"  // as Moved, but against its will
	Turned      EventKind = "turned"  // Model takes Facing
	Posed       EventKind = "posed"   // Model takes Posture
	Wounded     EventKind = "wounded" // Model is left with Value Hits
	Healed      EventKind = "healed"  // Model is back to Value Hits
	Marked      EventKind = "marked"  // Model now has exactly Tokens
	GateChanged EventKind = "gate"    // Gate is the new state
	ItemChanged EventKind = "item"    // Item is a new item, or a new state of an old one
	CardChanged EventKind = "card"    // Card is a newly drawn card, or a new state of an old one
	Counted     EventKind = "counted" // Side's counter for Rule, called Name, stands at Value
	NightFell   EventKind = "night"   // it is dark from now on
	DayBroke    EventKind = "day"     // it is light from now on
	Cleared     EventKind = "cleared" // the piece whose id is Value is taken away
	Ended       EventKind = "ended"   // Result is final
)

// Events that only tell.
const (
	Shot    EventKind = "shot"    // Model fires or throws Weapon toward At, and perhaps Target
	Struck  EventKind = "struck"  // Model swings Weapon toward At, and perhaps Target
	Blasted EventKind = "blasted" // Weapon's template of Radius lands on At
	Sounded EventKind = "sounded" // a noise carries Radius from each spot of Path
	Rolled  EventKind = "rolled"  // Roll was made by or for Model
	Said    EventKind = "said"    // Model says Name; with no Model, that is a caption
	Fired   EventKind = "fired"   // the trigger whose index is Value fires
	Shown   EventKind = "shown"   // Side's objective whose index is Value, and whose text is Name, is no longer secret
	Won     EventKind = "won"     // Side wins the objective whose index is Value, and whose text is Name
	Noted   EventKind = "noted"   // only the Text matters; if At is set, Name is shown there
)

// Event is one thing that happened. Nothing that it points to ever changes.
type Event struct {
	Kind    EventKind       `json:"kind"`
	Model   ModelID         `json:"model,omitempty"`
	Target  ModelID         `json:"target,omitempty"`
	Side    Side            `json:"side,omitempty"`
	Posture Posture         `json:"posture,omitempty"`
	Level   physics.Storeys `json:"level,omitempty"`
	Tokens  Tokens          `json:"tokens,omitempty"`
	At      physics.Point   `json:"at,omitzero"`
	Facing  physics.Point   `json:"facing,omitzero"`
	Radius  physics.Length  `json:"radius,omitempty"`
	Value   int             `json:"value,omitempty"`
	Path    []physics.Point `json:"path,omitempty"`
	Name    string          `json:"name,omitempty"`
	Weapon  maps.WeaponID   `json:"weapon,omitempty"`
	Entry   *Model          `json:"entry,omitempty"`
	Gate    *Gate           `json:"gate,omitempty"`
	Item    *Item           `json:"item,omitempty"`
	Card    *Card           `json:"card,omitempty"`
	Roll    *Roll           `json:"roll,omitempty"`
	Result  *Result         `json:"result,omitempty"`
	// Text is the event's line in the log, if it has one. In it, {model},
	// {target}, {name} and {value} stand for those fields. Rule explains it.
	Text string `json:"text,omitempty"`
	Rule RuleID `json:"rule,omitempty"`
}

// Apply changes the board as the event says. Applying a game's events in order
// to an empty board gives the game's board.
func (b *Board) Apply(e *Event) {
	switch e.Kind {
	case PhaseBegan:
		b.Turn, b.Phase, b.Acting = e.Value, e.Name, e.Side
	case Entered:
		b.Models = put(b.Models, int(e.Entry.ID), *e.Entry)
	case Placed:
		m := b.Model(e.Model)
		m.Base.At = e.At
		m.Base.Level = e.Level
		m.Facing = e.Facing
		if m.Posture == Waiting {
			m.Posture = Standing
		}
	case Moved, Pushed:
		m := b.Model(e.Model)
		m.Base.At = e.Path[len(e.Path)-1]
		m.Base.Level = e.Level
		m.Facing = e.Facing
	case Turned:
		b.Model(e.Model).Facing = e.Facing
	case Posed:
		b.Model(e.Model).Posture = e.Posture
	case Wounded, Healed:
		b.Model(e.Model).Hits = e.Value
	case Marked:
		b.Model(e.Model).Tokens = e.Tokens
	case GateChanged:
		if g := b.Gate(e.Gate.Piece); g != nil {
			*g = *e.Gate
		} else {
			b.Gates = append(b.Gates, *e.Gate)
		}
	case ItemChanged:
		b.Items = put(b.Items, int(e.Item.ID), *e.Item)
	case CardChanged:
		b.Cards = put(b.Cards, int(e.Card.ID), *e.Card)
	case Counted:
		if c := b.counter(e.Side, e.Rule); c != nil {
			c.Value = e.Value
		} else {
			b.Counters = append(b.Counters, Counter{Term{e.Rule, e.Name}, e.Side, e.Value})
		}
	case NightFell, DayBroke:
		b.Night = e.Kind == NightFell
	case Cleared:
		b.Cleared = append(b.Cleared, physics.PieceID(e.Value))
		b.Gates = slices.DeleteFunc(b.Gates, func(g Gate) bool { return int(g.Piece) == e.Value })
	case Ended:
		b.Result = *e.Result
	case Shot, Struck, Blasted, Sounded, Rolled, Said, Fired, Shown, Won, Noted:
	}
}

// put stores v under an id that counts from 1 and is at most one past the end.
func put[T Model | Item | Card](list []T, id int, v T) []T {
	if id == len(list)+1 {
		return append(list, v)
	}
	list[id-1] = v
	return list
}
