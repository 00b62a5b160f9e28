package tactics

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/physics"
)

// feature is one measure of a living side's position. Distances are in tenths of an inch, and
// shares in thousandths. Changing the list means fitting every value again.
type feature int

const (
	// The score, in thousandths of a point, and the clock.
	pointsFor feature = iota
	pointsAgainst
	hopeLeft
	bountyLeft
	objectivesWon
	objectivesBegun
	objectivesOpen
	turn
	turnsLeft
	lastTurns

	// The troop. Its health is weighted by each model's worth.
	troopSize
	troopHits
	troopHealth
	troopHarm
	troopHampered
	troopFallen
	troopShare
	troopSpread
	troopIndoors
	troopAloft
	chiefHits
	chiefPressed
	cardsFor
	cardsAgainst
	pools
	barricades
	breaches

	// The errands.
	hasExit
	hunting
	fetching
	carrying
	doerWay
	doerHits
	doerPressed
	meanWay
	hopeWay
	hopeInTime
	hopeNearlyOut
	spareTurns
	quarryHits
	quarryWay

	// The enemies: the harm that they could do, by how soon.
	enemies
	enemiesDown
	harmTouching
	harmNextTurn
	harmInTwoTurns
	harmLater
	harmSheltered
	harmAhead
	harmAtGoal
	pressure
	reinforced
	rivals

	featureCount
)

// tally is features that are being counted up.
type tally [featureCount]int

func (t *tally) count(f feature, holds bool) {
	if holds {
		t[f]++
	}
}

func inTenths(d physics.Length) int { return int(min(d, 150*physics.Inch) / tenths(1)) }

// Features describes a living side's position.
func (m *Mind) Features() gamecore.Features {
	var t tally
	m.assign()
	m.tallyScore(&t)
	m.tallyTable(&t)
	pressed := m.tallyEnemies(&t)
	m.tallyTroop(&t, pressed)
	m.tallyErrands(&t, pressed)
	return t[:]
}

func (m *Mind) tallyScore(t *tally) {
	const long, short = 20, 4
	score := m.scenario.Score()
	t[pointsFor] = scenario.Point * score.Points(m.Side)
	t[pointsAgainst] = t[pointsFor] - Margin(&score, m.Side, len(m.game.Sides))
	for _, o := range m.scenario.Estimates(m.Side) {
		t.count(objectivesWon, o.Won)
		if !o.Won && !o.Forlorn {
			t[objectivesOpen]++
			t[objectivesBegun] += sure * o.Progress.Have / max(o.Progress.Need, 1)
		}
	}
	t[turn] = min(m.game.Board.Turn, long)
	t[turnsLeft] = min(m.turnsLeft(), long)
	t[lastTurns] = min(m.turnsLeft(), short)
}

func (m *Mind) tallyTable(t *tally) {
	board := &m.game.Board
	for i := range board.Cards {
		card := &board.Cards[i]
		held := card.Place == gamecore.InHand || card.Place == gamecore.Equipped
		t.count(cardsFor, held && card.Side == m.Side)
		t.count(cardsAgainst, held && card.Side != m.Side)
	}
	for i := range board.Counters {
		if c := &board.Counters[i]; c.Side == m.Side {
			t[pools] += c.Value
		}
	}
	for _, gate := range board.Gates {
		t[barricades] += gate.Barricades
		t.count(breaches, gate.Broken)
	}
	for side, info := range m.game.Sides {
		t.count(rivals, gamecore.Side(side) != m.Side && !info.Undead)
	}
	t.count(reinforced, len(m.game.Episode.Spawns) > 0)
	t.count(hasExit, m.exit != nil)
}
