package tactics

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/physics"
)

// threat is an enemy that could soon get at a model.
type threat struct {
	ID   gamecore.ModelID
	Base physics.Base
	Fighter
	harm Wounds
	// building is the one that it is in, and toFriend its gap to the nearest of the model's friends.
	building physics.PieceID
	toFriend physics.Length
}

// mostAttackers can crowd round one base.
const mostAttackers = 6

// findThreats lists those that bear on any spot within some distance of the model.
func (d *Decision) findThreats(within physics.Length) {
	const farthest = 20 * physics.Inch
	if d.Weights.Danger == 0 || d.game.Sides[d.Side].Undead {
		return
	}
	threats := make([]threat, 0, 48) // on the stack, for all but a huge horde
	for i := range d.game.Board.Models {
		m := &d.game.Board.Models[i]
		if !d.Opposes(m) || !physics.Within(d.Model.Base, m.Base, within+farthest) {
			continue
		}
		f := d.rules.Fighter(m.ID)
		if f.Strike < 0 || !physics.Within(d.Model.Base, m.Base, within+f.Strike+f.Pace) {
			continue
		}
		t := threat{ID: m.ID, Base: m.Base, Fighter: f, harm: d.rules.Harm(m.ID, d.Model.ID), building: d.buildingOf(m.Base), toFriend: noWay}
		for j := range d.troop {
			if friend := &d.troop[j]; friend.ID != d.Model.ID && physics.Within(friend.Base, m.Base, t.toFriend) {
				t.toFriend = physics.Gap(friend.Base, m.Base)
			}
		}
		threats = append(threats, t)
	}
	d.threats = append(d.threats, threats...)
}

func (m *Mind) buildingOf(b physics.Base) physics.PieceID {
	if b.Level > 0 {
		return 0
	}
	return m.game.Layout.Table.In(b.At, physics.Building)
}

// danger is the value that the model is likely to lose on a spot, with one enemy less if without is not zero.
func (d *Decision) danger(b physics.Base, without gamecore.ModelID) Value {
	if len(d.threats) == 0 {
		return 0
	}
	w := &d.Weights
	building := d.buildingOf(b)
	// crowd counts the enemies in hundredths.
	var harm, crowd int
	for i := range d.threats {
		t := &d.threats[i]
		if t.ID == without || !physics.Within(b, t.Base, t.Strike+t.Pace) {
			continue
		}
		gap := physics.Gap(b, t.Base)
		share := 100
		if gap > t.Strike {
			share = min(w.Later, 100) * int(t.Strike+2*t.Pace-gap) / int(2*t.Pace)
		}
		if t.toFriend < gap {
			share = share * min(w.Shared, 100) / 100
		}
		if t.Base.Level != b.Level || t.building != building && !d.game.Touching(b, t.Base) {
			share = share * min(w.Sheltered, 100) / 100
		}
		harm += int(t.harm) * share / 100
		crowd += share
	}
	if crowd > 100*mostAttackers {
		harm = harm * 100 * mostAttackers / crowd
		crowd = 100 * mostAttackers
	}
	return d.costOf(Wounds(harm + harm*max(crowd-100, 0)/100*w.Crowd/100))
}

// costOf is the value of wounds to the model. Each counts for less as its loss grows certain.
func (d *Decision) costOf(wounds Wounds) Value {
	life := int(Wound) * max(d.Model.Hits, 1)
	lost := 2000 * int(wounds) / (int(wounds) + 2*life)
	cost := (d.worth * Value(lost) / 1000).percent(d.Weights.Danger)
	if d.Errand.Role == Doer {
		return cost.percent(d.Weights.Carrying)
	}
	return cost
}

// Danger is the value that the model is likely to lose where it stands.
func (d *Decision) Danger() Value { return d.dangerHere }

// prize is the value of an enemy's loss.
func (d *Decision) prize(enemy *gamecore.Model) Value {
	w := &d.Weights
	bounty := d.scenario.StakeOf(enemy).Bounty
	if d.Errand.Deed == scenario.Attack && d.Errand.Model == enemy.ID {
		bounty = max(bounty, scenario.Point)
	}
	prize := Value(w.Kill) + Value(w.Bounty*bounty/scenario.Point)
	f := d.rules.Fighter(enemy.ID)
	var worst Value
	for i := 0; i < len(d.troop) && f.Strike >= 0; i++ {
		if friend := &d.troop[i]; physics.Within(friend.Base, enemy.Base, f.Strike+f.Pace) {
			menace := Value(w.Menace) * Value(d.rules.Harm(enemy.ID, friend.ID)) / Value(Wound)
			if !physics.Within(friend.Base, enemy.Base, f.Strike) {
				menace /= 2
			}
			worst = max(worst, menace)
		}
	}
	return prize + worst
}
