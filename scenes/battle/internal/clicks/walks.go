package clicks

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/scenes/battle/internal/orders"
)

// GroundIntent is the intent of a click on bare ground. A model goes as far as its phase allows.
func (rd *Reader) GroundIntent(spot, facing physics.Point) *orders.Intent {
	o := rd.Selection.GroundOption()
	if len(rd.Selection.Models) > 1 && rd.Selection.Armed == nil {
		o = &gamecore.Option{Answer: gamecore.Answer{Verb: gamecore.Move, Models: rd.Selection.Models}, Label: "Move together", NeedsSpot: true}
	}
	if o == nil {
		return nil
	}
	with := *o
	with.At, with.Facing = spot, facing
	if with.Refusal == "" {
		with.Answer = rd.Shown.Game().Guide().Walk(with.Answer)
	}
	in := rd.intentOf(&with)
	if with.Verb == gamecore.Move && in.Preview.Refusal == "" {
		rd.addRisk(&in.Preview)
	}
	return in
}

// addRisk adds to a move's preview the chance of being wounded at its end. Of a group, it gives the worst.
func (rd *Reader) addRisk(p *gamecore.Preview) {
	var worst gamecore.Risk
	var who *gamecore.Model
	for _, ghost := range p.Moves {
		if ghost.Leaves {
			continue
		}
		m := rd.Shown.Board().Model(ghost.Model)
		risk := rd.Shown.RiskTo(m.ID, physics.Base{At: ghost.End(), Radius: m.Base.Radius, Level: ghost.Level})
		if who == nil || risk.Wounded > worst.Wounded {
			worst = risk
			who = m
		}
	}
	if who == nil {
		return
	}
	label := "Wounded next enemy phase"
	if len(p.Moves) > 1 && worst.Wounded > 0 {
		label = who.Name + " wounded next phase"
	}
	p.Odds = append(slices.Clip(p.Odds), gamecore.Chance{Label: label, P: worst.Wounded, Bad: true})
	p.Assumes = worst.Assumes
	if worst.Shooters > 0 {
		p.Assumes += fmt.Sprintf(" Shots are not counted, and %d could fire at it.", worst.Shooters)
	}
}
