package toy

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tabletop"
	"deadair/maps"
)

// game is the referee. Its exported fields are the snapshot in a save.
type game struct {
	skirmish.Game[record, unit]
	Book  skirmish.Frozen[book] `json:"book"`
	Stage stage                 `json:"stage"`
}

// record is what the board does not show of a model. Each turn clears it.
type record struct {
	Moved  bool `json:"moved,omitempty"`
	Struck bool `json:"struck,omitempty"`
}

// unit is a model with its record. It is good until another model enters.
type unit struct {
	tabletop.Figure
	*record
	g *game
}

func start(b skirmish.Frozen[book], setting *tabletop.Setting) gamecore.Referee {
	g := &game{Book: b}
	g.Begin(g, setting, style)
	return g
}

// Clone implements [gamecore.Referee].
func (g *game) Clone() gamecore.Referee {
	c := *g
	c.Rebind(&c)
	return &c
}

// Unit implements [skirmish.Rules].
func (g *game) Unit(id gamecore.ModelID) unit { return unit{g.Figure(id), &g.Records[id-1], g} }

func (u unit) profile() *profile { return u.g.Book.Get().Profile(u.Profile) }

// AddModel implements [scenario.Host].
func (g *game) AddModel(side gamecore.Side, member maps.Member) gamecore.ModelID {
	p := g.Book.Get().Profile(member.Profile)
	m := p.Model(member.Name, p.Stats.Hits)
	if member.Name == "" && !p.Undead {
		m.Name = g.ProperName(&m, p.Name)
	}
	m.Side = side
	return g.Enter(m, record{})
}

// Recruits implements [scenario.Host].
func (g *game) Recruits(gamecore.Side) []scenario.Recruit { return g.Book.Get().Recruits() }

// Sheet implements [gamecore.Guide].
func (g *game) Sheet(id gamecore.ModelID) gamecore.Sheet {
	sheet := sheetOf(g.Unit(id).profile())
	sheet.Status = g.StatusOf(id, func() string { return "" })
	sheet.Actions = g.Actions(id)
	return sheet
}
