package pulp

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tabletop"
	"deadair/physics"
)

// game is the referee. Its exported fields are the snapshot in a save.
type game struct {
	skirmish.Game[record, unit]
	*landmarks `json:"-"`
	// pending says what a question in the middle of a step is about.
	pending pending

	Book  skirmish.Frozen[book] `json:"book"`
	Stage stage                 `json:"stage"`
	// Cue counts the leagues that have deployed.
	Cue        int           `json:"cue,omitempty"`
	Initiative gamecore.Side `json:"initiative"`
	Current    activation    `json:"current,omitzero"`
	// Queue is the strangers or zombies that have yet to act, in order.
	Queue []gamecore.ModelID `json:"queue,omitempty"`
	// Rising are those whom the dead have killed this turn.
	Rising []gamecore.ModelID `json:"rising,omitempty"`
	// Plots runs parallel to the episode's items.
	Plots []plot         `json:"plots"`
	Deck  [deckSize]pile `json:"deck"`
	// Dealt runs parallel to the board's cards.
	Dealt []card `json:"dealt,omitempty"`
}

// landmarks are what the rules find in an episode. They never change.
type landmarks struct {
	leagues []gamecore.Side
	// perils are the perilous areas.
	perils []physics.PieceID
}

// record is what the board does not show of a model.
type record struct {
	Character character `json:"character"`
	Attitude  attitude  `json:"attitude,omitempty"`
	// Horrors are the effects that it has, the oldest first, and then zeros.
	Horrors [horrorKinds]horror `json:"horrors,omitzero"`
	Search  search              `json:"search,omitzero"`
	// Backup is set if it has been called in for this episode of a season, and no other.
	Backup bool `json:"backup,omitempty"`
	// Mauled is set if it was a zombie that put it down.
	Mauled   bool `json:"mauled,omitempty"`
	ThisTurn struct {
		Moved       physics.Length `json:"moved,omitempty"`
		Fights      int            `json:"fights,omitempty"`
		QuickDodged bool           `json:"quick_dodged,omitempty"`
	} `json:"this_turn,omitzero"`
}

func start(b skirmish.Frozen[book], setting *tabletop.Setting) gamecore.Referee {
	g := &game{Book: b, landmarks: &landmarks{}}
	g.Begin(g, setting, style)
	for c := range card(deckSize) {
		if b.Get().leavesOut(c) {
			g.Deck[c] = leftOut
		}
	}
	for side := range gamecore.Side(len(g.Sides)) {
		if side != zombies {
			g.leagues = append(g.leagues, side)
		}
	}
	for i, piece := range g.Layout.Pieces {
		if piece.Perilous {
			g.perils = append(g.perils, physics.PieceID(i+1))
		}
	}
	return g
}

func (g *game) book() *book { return g.Book.Get() }

// Clone implements [gamecore.Referee].
func (g *game) Clone() gamecore.Referee {
	c := *g
	c.Rebind(&c)
	c.Queue = slices.Clone(g.Queue)
	c.Rising = slices.Clone(g.Rising)
	c.Plots = slices.Clone(g.Plots)
	c.Dealt = slices.Clone(g.Dealt)
	c.Current.Braved = slices.Clone(g.Current.Braved)
	c.pending.fight.attacker.g, c.pending.fight.defender.g = &c, &c
	return &c
}

func (g *game) note(u unit, rule gamecore.RuleID, text string) {
	g.Emit(gamecore.Event{Kind: gamecore.Noted, Model: u.id, Rule: rule, Text: text})
}

// ask puts a question about a model to its player. Where nobody controls it, the first option stands.
func (g *game) ask(u unit, q gamecore.Question) gamecore.Answer {
	q.Model = u.id
	return g.Ask(u.side(), q)
}
