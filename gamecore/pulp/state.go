package pulp

import (
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// game is the referee. Its exported fields are the snapshot in a save.
type game struct {
	*stagecraft `json:"-"`
	step        *gamecore.Step
	// busy is set while a question in the middle of a step is open, and pending says what it is about.
	busy    bool
	pending pending

	Table   gamecore.Board `json:"board"`
	Records []record       `json:"records"`
	Stage   stage          `json:"stage"`
	// Cue counts the leagues that have deployed.
	Cue        int           `json:"cue,omitempty"`
	Initiative gamecore.Side `json:"initiative"`
	Current    activation    `json:"current,omitzero"`
	// Queue is the strangers or zombies that have yet to act, in order.
	Queue []gamecore.ModelID `json:"queue,omitempty"`
	// Rising are those whom the dead have killed this turn.
	Rising []gamecore.ModelID `json:"rising,omitempty"`
	Plots  []plot             `json:"plots"`
	Deck   [deckSize]pile     `json:"deck"`
	// Dealt runs parallel to the board's cards.
	Dealt []card `json:"dealt,omitempty"`
}

// stagecraft is what never changes in a game.
type stagecraft struct {
	episode *maps.Episode
	layout  *maps.Layout
	leagues []gamecore.Side
	seats   map[gamecore.Side]gamecore.SeatID
	// open are the doors, locked the ones that never are, and perils the perilous areas.
	open, locked physics.PieceSet
	perils       []physics.PieceID
}

// record is what the board does not show of a model.
type record struct {
	Character character `json:"character"`
	Attitude  attitude  `json:"attitude,omitempty"`
	// Horrors are the effects that it has, the oldest first, and then zeros.
	Horrors [horrorKinds]horror `json:"horrors,omitzero"`
	Search  search              `json:"search,omitzero"`
	// Mauled is set if it was a zombie that put it down.
	Mauled   bool `json:"mauled,omitempty"`
	ThisTurn struct {
		Moved       physics.Length `json:"moved,omitempty"`
		Fights      int            `json:"fights,omitempty"`
		QuickDodged bool           `json:"quick_dodged,omitempty"`
	} `json:"this_turn,omitzero"`
}

func (s *stagecraft) surveyTable() {
	for i, piece := range s.layout.Pieces {
		switch id := physics.PieceID(i + 1); {
		case piece.Locked:
			s.locked.Add(id)
		case piece.Kind == physics.Door:
			s.open.Add(id)
		case piece.Perilous:
			s.perils = append(s.perils, id)
		}
	}
}

// Board implements [gamecore.Referee].
func (g *game) Board() *gamecore.Board { return &g.Table }

// Clone implements [gamecore.Referee].
func (g *game) Clone() gamecore.Referee {
	c := *g
	c.step, c.Table = nil, g.Table.Clone()
	c.Records = slices.Clone(g.Records)
	c.Queue = slices.Clone(g.Queue)
	c.Rising = slices.Clone(g.Rising)
	c.Plots = slices.Clone(g.Plots)
	c.Dealt = slices.Clone(g.Dealt)
	c.Current.Braved = slices.Clone(g.Current.Braved)
	c.pending.fight.attacker.g, c.pending.fight.defender.g = &c, &c
	return &c
}

func (g *game) note(u unit, rule gamecore.RuleID, text string) {
	g.step.Emit(gamecore.Event{Kind: gamecore.Noted, Model: u.id, Rule: rule, Text: text})
}

// ask puts a question about a model to its player. Where nobody controls it, or
// there is no choice, the first option stands.
func (g *game) ask(u unit, q gamecore.Question) gamecore.Answer {
	if u.side() == zombies || len(q.Options) == 1 {
		return q.Options[0].Answer
	}
	q.Seat, q.Model = g.seats[u.side()], u.id
	g.busy = true
	a := g.step.Ask(&q)
	g.busy = false
	return a
}
