package tactics

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/physics"
)

func (m *Mind) tallyTroop(t *tally, pressed []Wounds) {
	var everyone int
	var foe gamecore.ModelID
	for i := range m.game.Board.Models {
		switch model := &m.game.Board.Models[i]; {
		case model.Side == m.Side && model.Posture != gamecore.Bystander:
			everyone++
			t.count(troopFallen, model.Posture == gamecore.Body)
		case m.Opposes(model):
			foe = model.ID
		}
	}
	t[troopSize] = len(m.troop)
	t[troopShare] = sure * len(m.troop) / max(everyone, 1)
	var chief Value
	for i := range m.troop {
		u := &m.troop[i]
		share := int(u.worth * sure / wholeSide)
		t[troopHits] += u.Hits
		t[troopHealth] += share * u.Hits / max(u.MaxHits, 1)
		t[troopSpread] += inTenths(u.Base.At.Dist(m.middle)) / len(m.troop)
		t[pressure] += share * min(int(pressed[i])/max(u.Hits, 1), sure) / sure
		if foe != 0 {
			t[troopHarm] += int(m.rules.Harm(u.ID, foe))
		}
		if u.Posture == gamecore.Prone || m.rules.Fighter(u.ID).Pace == 0 {
			t[troopHampered] += share
		}
		if u.Base.Level > 0 {
			t[troopAloft] += share
		} else if m.buildingOf(u.Base) != 0 {
			t[troopIndoors] += share
		}
		if u.worth > chief {
			chief = u.worth
			t[chiefHits] = u.Hits
			t[chiefPressed] = int(pressed[i])
		}
	}
}

func (m *Mind) tallyErrands(t *tally, pressed []Wounds) {
	const mostSpare = 6
	t[spareTurns] = mostSpare
	for i := range m.troop {
		u := &m.troop[i]
		d := &Decision{Mind: m, Model: u.Model, Errand: &u.errand, worth: u.worth}
		d.findWay(u)
		way, stake := d.wholeWay(), m.scenario.StakeOf(u.Model)
		pace := max(m.rules.Fighter(u.ID).Pace, 3*physics.Inch)
		spare := m.turnsLeft() - int(way*3/2/pace)
		t[hopeLeft] += stake.Hope
		t[bountyLeft] += stake.Bounty
		t[meanWay] += inTenths(way) / len(m.troop)
		t[hopeWay] += inTenths(way) * stake.Hope / scenario.Point
		t[spareTurns] = max(min(t[spareTurns], spare), -mostSpare)
		if spare > 0 {
			t[hopeInTime] += stake.Hope * u.Hits / max(u.MaxHits, 1)
		}
		if way <= pace {
			t[hopeNearlyOut] += stake.Hope
		}
		t.count(hunting, u.errand.Role == Hunter)
		if u.errand.Role == Doer {
			t.count(carrying, u.errand.Deed == scenario.Bring)
			t.count(fetching, u.errand.Deed != scenario.Bring)
			if inTenths(way) >= t[doerWay] {
				t[doerWay] = inTenths(way)
				t[doerHits] = u.Hits
				t[doerPressed] = int(pressed[i])
			}
		}
	}
}
