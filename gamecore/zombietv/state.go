package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// game is the referee of one playing of an episode.
type game struct {
	*production `json:"-"`
	state

	step *gamecore.Step
	// ways is derived from the gates, and rebuilt when one changes.
	ways *ways
	// focus is set in a forecast, to the one model whose fate is wanted. Blasts
	// then pass over the others, whose dice would only multiply the branches.
	focus gamecore.ModelID
}

// production is what every copy of a game shares. It never changes.
type production struct {
	book    *book
	episode *maps.Episode
	layout  *maps.Layout
	seats   [2]gamecore.SeatID
	// solo is set when the zombies follow the printed solo rules.
	solo bool
}

// state is a game's snapshot.
type state struct {
	Table gamecore.Board `json:"board"`
	// Records runs parallel to the board's models.
	Records []record `json:"records"`
	// Characters only grows, so copies share it.
	Characters []character `json:"characters"`

	Stage stage `json:"stage"`
	// Cue counts progress through a stage that takes several steps.
	Cue   int           `json:"cue,omitempty"`
	First gamecore.Side `json:"first"`
	// Stack holds the activation in progress, and above it any that interrupt it.
	Stack []activation `json:"stack,omitempty"`
	// Agenda lists orders that have been given but not yet carried out.
	Agenda []gamecore.Answer `json:"agenda,omitempty"`
	// Advancing hands the rest of the zombies' phase to the solo rules.
	Advancing bool      `json:"advancing,omitempty"`
	Arrivals  []arrival `json:"arrivals,omitempty"`

	// Starting is the size of each cast, and FullLuck that of the Luck Pool.
	Starting [2]int  `json:"starting"`
	FullLuck int     `json:"full_luck"`
	HeroicBy [2]bool `json:"heroic_by"`
	Fuses    []fuse  `json:"fuses,omitempty"`
	// Earned holds victory points that special effects have already decided.
	Earned []gamecore.Award `json:"earned,omitempty"`
}

// record is what the rules know of a model that the board does not show.
type record struct {
	Character int `json:"character"`
	// Stalled marks jammed or cut-out weapons, and UsedUp those of one use.
	Stalled slots `json:"stalled,omitempty"`
	UsedUp  slots `json:"used_up,omitempty"`
	// Exhausted marks once-a-game effects, by their place in the character.
	Exhausted uint32 `json:"exhausted,omitempty"`
	// FellOn is the turn in which it lost its last Hit.
	FellOn   int  `json:"fell_on,omitempty"`
	Infected bool `json:"infected,omitempty"`
	// Keeps is the zone of a post.
	Keeps    maps.ID  `json:"keeps,omitempty"`
	ThisTurn thisTurn `json:"this_turn,omitzero"`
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
	// Unhurried stops a Heroic Surge from being offered again.
	Unhurried bool            `json:"unhurried,omitempty"`
	Screamed  bool            `json:"screamed,omitempty"`
	Heroic    testKind        `json:"heroic,omitempty"`
	Battered  physics.PieceID `json:"battered,omitempty"`
}

// Board implements [gamecore.Referee].
func (g *game) Board() *gamecore.Board { return &g.Table }

// Clone implements [gamecore.Referee].
func (g *game) Clone() gamecore.Referee { return g.clone() }

func (g *game) clone() *game {
	c := *g
	c.step = nil
	c.Table = g.Table.Clone()
	c.Records = slices.Clone(g.Records)
	c.Characters = slices.Clip(g.Characters)
	c.Stack = slices.Clone(g.Stack)
	c.Agenda = slices.Clone(g.Agenda)
	c.Arrivals = slices.Clone(g.Arrivals)
	c.Fuses = slices.Clone(g.Fuses)
	c.Earned = slices.Clone(g.Earned)
	return &c
}
