package gamecore

// OrderKind is the action that an order is found under. Every ruleset has the same six.
type OrderKind uint8

// The kinds. An option that is no model's order has none.
const (
	MoveOrder    OrderKind = iota + 1 // goes somewhere, or changes posture
	ShootOrder                        // attacks from afar, or prepares to
	FightOrder                        // attacks in contact, or goes into contact
	UseOrder                          // works on an item, the terrain or a friend
	SpecialOrder                      // uses a power
	WaitOrder                         // gives up what the model could still do
)

// OrderKinds lists the kinds in the order of their buttons.
func OrderKinds() []OrderKind {
	return []OrderKind{MoveOrder, ShootOrder, FightOrder, UseOrder, SpecialOrder, WaitOrder}
}

func (k OrderKind) String() string {
	return [...]string{"", "Move", "Shoot", "Fight", "Use", "Special", "Wait"}[k]
}

// NotInThisPhase is the refusal of a kind of order that the phase does not have.
func (k OrderKind) NotInThisPhase() Refusal {
	switch k {
	case MoveOrder:
		return "Nobody moves in this phase."
	case ShootOrder:
		return "Nobody shoots in this phase."
	case FightOrder:
		return "No fight can be started in this phase."
	case UseOrder:
		return "Nothing can be used in this phase."
	}
	return "This phase has no such orders."
}

// NothingToShootWith is why a model with no missile weapon has no [ShootOrder].
const NothingToShootWith Refusal = "It has nothing to shoot with."

// Forfeit says whose unspent actions are lost by an option with the verb [Done].
type Forfeit uint8

// The forfeits.
const (
	ForfeitAll  Forfeit = iota // those of the whole side
	ForfeitOne                 // those of the question's model
	ForfeitNone                // none: the rules play out the rest
)
