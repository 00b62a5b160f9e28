package tactics

import (
	"deadair/gamecore"
	"deadair/physics"
)

// tallyEnemies returns the harm that threatens each of the troop.
func (m *Mind) tallyEnemies(t *tally) []Wounds {
	pressed := make([]Wounds, len(m.troop))
	for i := range m.game.Board.Models {
		enemy := &m.game.Board.Models[i]
		t.count(enemiesDown, enemy.Posture == gamecore.Body && m.game.OfTheHorde(enemy))
		if !m.Opposes(enemy) || len(m.troop) == 0 {
			continue
		}
		j, gap := m.nearestMember(enemy.Base)
		prey := &m.troop[j]
		if m.scenario.StakeOf(enemy).Bounty > 0 {
			t[quarryHits] += enemy.Hits
			t[quarryWay] += inTenths(gap)
		}
		f := m.rules.Fighter(enemy.ID)
		if f.Strike < 0 {
			t[enemiesDown]++
			continue
		}
		t[enemies]++
		harm := m.rules.Harm(enemy.ID, prey.ID)
		switch {
		case gap <= physics.Contact:
			t[harmTouching] += int(harm)
			pressed[j] += harm
		case gap > f.Strike+2*f.Pace:
			t[harmLater] += int(harm)
		case enemy.Base.Level != prey.Base.Level || m.buildingOf(enemy.Base) != m.buildingOf(prey.Base):
			t[harmSheltered] += int(harm)
		case gap <= f.Strike:
			t[harmNextTurn] += int(harm)
			pressed[j] += harm
		default:
			soon := harm * Wounds(f.Strike+2*f.Pace-gap) / Wounds(max(2*f.Pace, 1))
			t[harmInTwoTurns] += int(soon)
			pressed[j] += soon / 3
		}
		if goal := prey.errand.At; prey.errand.Role != Idler && enemy.Base.At.Dist(goal) < prey.Base.At.Dist(goal) {
			t[harmAhead] += int(harm)
		}
		if m.exit != nil && enemy.Base.At.Dist(m.exit.At) < 10*physics.Inch {
			t[harmAtGoal] += int(harm)
		}
	}
	return pressed
}

// nearestMember returns the index of the one of the troop that is nearest to a base, and its gap.
func (m *Mind) nearestMember(b physics.Base) (nearest int, least physics.Length) {
	least = noWay
	for i := range m.troop {
		if physics.Within(b, m.troop[i].Base, least) {
			nearest = i
			least = physics.Gap(b, m.troop[i].Base)
		}
	}
	return nearest, least
}
