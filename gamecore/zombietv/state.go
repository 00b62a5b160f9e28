package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

// game is the referee of one playing of an episode.
type game struct {
	skirmish.Game[record, unit]
	*landmarks `json:"-"`
	state

	// solo is set when the zombies follow the printed solo rules.
	solo bool
	memo `json:"-"`
	// goaded is the survivor that the zombie player is being asked to move.
	goaded gamecore.ModelID
	// contested is the throw, and landing the blow, that a side is being asked about.
	contested *throw
	landing   *harm
	// flourished makes the roll that a Signature Weapon's die is being offered for.
	flourished func(trial *game, extra bool) bool
	// focus is set in a forecast, to the one model whose fate is wanted. Blasts
	// then pass over the others, whose dice would only multiply the branches.
	focus gamecore.ModelID
}

// landmarks are what the rules find on a table. They never change.
type landmarks struct {
	// gateSites is indexed by the PieceID of a gate.
	gateSites []gateSite
	// climbables lists the pieces that have a top to stand on, and the ladders.
	climbables []physics.PieceID
}

// state is what these rules add to a snapshot.
type state struct {
	Book skirmish.Frozen[book] `json:"book"`
	// Characters only grows, so copies share it.
	Characters []catalogue.Character `json:"characters"`

	Stage stage `json:"stage"`
	// Cue counts progress through a stage that takes several steps.
	Cue   int           `json:"cue,omitempty"`
	First gamecore.Side `json:"first"`
	// Recovering is the next model to roll in a side's end phase, or zero before its Morale test.
	Recovering gamecore.ModelID `json:"recovering,omitempty"`
	// Stack holds the activation in progress, and above it any that interrupt it.
	Stack []activation `json:"stack,omitempty"`
	// Asides lists the sides that may play something before the game goes on.
	Asides []gamecore.Side `json:"asides,omitempty"`
	// Agenda lists orders that have been given but not yet carried out.
	Agenda []gamecore.Answer `json:"agenda,omitempty"`
	// Advancing hands the rest of the zombies' phase to the solo rules.
	Advancing bool `json:"advancing,omitempty"`

	// FullLuck is the size of the Luck Pool.
	FullLuck int     `json:"full_luck"`
	HeroicBy [2]bool `json:"heroic_by"`
	Fuses    []fuse  `json:"fuses,omitempty"`
	// Finds lists the cards that searches have added to the pool, where their number is limited.
	Finds []gamecore.CardID `json:"finds,omitempty"`
	// Clock is an Alarm Clock that is set to ring in the zombies' next phase.
	Clock         gamecore.ItemID `json:"clock,omitempty"`
	CardsThisTurn cardsThisTurn   `json:"cards_this_turn,omitzero"`
	// Earned holds victory points that special effects have already decided.
	Earned []gamecore.Award `json:"earned,omitempty"`
}

// record is what the rules know of a model that the board does not show.
type record struct {
	CharacterIndex int `json:"character"`
	// Stalled marks jammed or cut-out weapons, and UsedUp those of one use.
	Stalled slots `json:"stalled,omitempty"`
	UsedUp  slots `json:"used_up,omitempty"`
	// Exhausted marks once-a-game effects, by their place in the character.
	Exhausted uint32 `json:"exhausted,omitempty"`
	// FellOn is the turn in which it lost its last Hit.
	FellOn   int  `json:"fell_on,omitempty"`
	Infected bool `json:"infected,omitempty"`
	// Dying marks a body that cannot rise, and lies there only while a Medic could treat it.
	Dying bool `json:"dying,omitempty"`
	// Wields is the slot of its weapon card, if it has one.
	Wields slot `json:"wields,omitempty"`
	// Undercover is an Infiltrator who has not yet been noticed.
	Undercover bool `json:"undercover,omitempty"`
	// DueOn is the turn in which a clone arrives.
	DueOn int `json:"due_on,omitempty"`
	// Actor is whom it plays in a season, alive or dead.
	Actor    gamecore.CastMemberID `json:"actor,omitempty"`
	ThisTurn thisTurn              `json:"this_turn,omitzero"`
}

// thisTurn is the part of a record that every turn starts afresh.
type thisTurn struct {
	// Used marks once-a-turn effects, by their place in the character.
	Used      uint32 `json:"used,omitempty"`
	Moves     int    `json:"moves,omitempty"`
	Fired     bool   `json:"fired,omitempty"`
	TookAim   bool   `json:"took_aim,omitempty"`
	SpentLuck bool   `json:"spent_luck,omitempty"`
	Inspired  bool   `json:"inspired,omitempty"`
	Mighty    bool   `json:"mighty,omitempty"`
	// Displaced is set once it has changed its place without a move action.
	Displaced bool `json:"displaced,omitempty"`
	// Landed is set after a fall, which ends its turn.
	Landed   bool     `json:"landed,omitempty"`
	Screamed bool     `json:"screamed,omitempty"`
	Heroic   testKind `json:"heroic,omitempty"`
	Searched bool     `json:"searched,omitempty"`
	// Carded is set once a Scavenge card has been played on it; the next two are what some do.
	Carded bool `json:"carded,omitempty"`
	Lit    bool `json:"lit,omitempty"`
	Shod   bool `json:"shod,omitempty"`
	// Swayed has the steps of each side's Event that change its numbers.
	Swayed [2]stepSet `json:"swayed,omitzero"`
	// Summoned is a zombie that is following an Alarm Clock.
	Summoned bool `json:"summoned,omitempty"`
	// Spurred and ReachedIn are set once it has had the free attack that Tim, or
	// They're Breaking In!, gives.
	Spurred   bool `json:"spurred,omitempty"`
	ReachedIn bool `json:"reached_in,omitempty"`
	// Minded is an enemy that it has rolled Not Bovvered for, and Ignores is set if it failed.
	Minded   gamecore.ModelID `json:"minded,omitempty"`
	Ignores  bool             `json:"ignores,omitempty"`
	Battered physics.PieceID  `json:"battered,omitempty"`
}

// cardsThisTurn is what cards have done that lasts until the turn ends.
type cardsThisTurn struct {
	// EventBy is set for a side that has played its Event card.
	EventBy [2]bool `json:"event_by"`
	Stirred bool    `json:"stirred,omitempty"`
	Rang    bool    `json:"rang,omitempty"`
	// Swaying is each side's Event, if that has changed any model's numbers.
	Swaying [2]gamecore.RuleID `json:"swaying,omitzero"`
	// BreakIns is the number of zombies that may still reach through.
	BreakIns int `json:"break_ins,omitempty"`
	// Kept is a card that has been used and stays in the hand.
	Kept gamecore.CardID `json:"kept,omitempty"`
}

// Clone implements [gamecore.Referee].
func (g *game) Clone() gamecore.Referee { return g.clone() }

func (g *game) clone() *game {
	c := *g
	c.memo = memo{ways: g.ways}
	c.Rebind(&c)
	c.Watcher = &c
	c.Characters = slices.Clip(g.Characters)
	c.Stack = slices.Clone(g.Stack)
	c.Asides = slices.Clone(g.Asides)
	c.Agenda = slices.Clone(g.Agenda)
	c.Fuses = slices.Clone(g.Fuses)
	c.Finds = slices.Clone(g.Finds)
	c.Earned = slices.Clone(g.Earned)
	return &c
}
