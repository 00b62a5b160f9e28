package tactics

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/physics"
)

// sure is a certainty, in thousandths.
const sure = 1000

// Margin is a side's lead in a result, over the best of the rest, in thousandths of a point. Winning at all counts for more than the margin.
func Margin(r *gamecore.Result, side gamecore.Side, sides int) int {
	const win = 2 * scenario.Point
	best := 0
	for other := range gamecore.Side(sides) {
		if other != side {
			best = max(best, r.Points(other))
		}
	}
	lead := scenario.Point * (r.Points(side) - best)
	switch {
	case !r.Over || r.Draw:
		return lead
	case r.Winner == side:
		return lead + win
	}
	return lead - win
}

// Evaluate estimates a living side's final lead: the score as it stands, and each stake by its chance.
func (m *Mind) Evaluate() int {
	score := m.scenario.Score()
	lead := Margin(&score, m.Side, len(m.game.Sides))
	if score.Over {
		return lead
	}
	m.assign()
	// The side gets no further than the slowest of those whom it waits for.
	var delay physics.Length
	decisions := make([]*Decision, len(m.troop))
	for i := range m.troop {
		d := m.Decide(m.troop[i].ID)
		decisions[i] = d
		if d.Errand.Role == Doer || d.Errand.Role == Hunter {
			delay = max(delay, d.wholeWay())
		}
	}
	for _, d := range decisions {
		stake, lives := m.scenario.StakeOf(d.Model), d.chanceToLive()
		lead += stake.Hope*lives/sure*chanceOver(max(delay, d.wholeWay()))/sure - stake.Bounty*(sure-lives)/sure
		// Whatever the points, a side needs models to win with.
		lead += lives * d.Model.Hits / 4
	}
	for _, o := range m.scenario.Estimates(m.Side) {
		if !o.Won && len(m.troop) > 0 {
			lead += max(o.Points, 1) * (chanceOver(delay) + sure*o.Progress.Have/max(o.Progress.Need, 1)) / 3
		}
	}
	return lead + m.enemiesValue() + chanceOver(delay)
}

// chanceOver is that of covering a distance unharmed.
func chanceOver(d physics.Length) int {
	const lostPerInch = 12
	return max(sure-lostPerInch*int(d/physics.Inch), 0)
}

// wholeWay is the model's, to its errand and on to the exit.
func (d *Decision) wholeWay() physics.Length {
	switch {
	case d.exit == nil:
		return d.remaining(d.Model.Base)
	case d.Errand.Role == Escort:
		return d.Model.Base.At.Dist(d.exit.At)
	}
	return d.remaining(d.Model.Base) + d.Errand.At.Dist(d.exit.At)
}

func (d *Decision) chanceToLive() int {
	chance := sure - 300/max(d.Model.Hits, 1)
	if d.rules.Fighter(d.Model.ID).Pace == 0 {
		chance /= 2
	}
	return chance * max(sure-int(d.Danger()*sure/max(d.worth, 1)), sure/4) / sure
}

// enemiesValue counts each that can still fight against the side, and the wounds of those who are worth points for it.
func (m *Mind) enemiesValue() (value int) {
	const perEnemy = 50
	for i := range m.game.Board.Models {
		switch enemy := &m.game.Board.Models[i]; {
		case enemy.Side == m.Side || !enemy.InGame():
		case m.Opposes(enemy) && m.rules.Fighter(enemy.ID).Strike >= 0:
			value -= perEnemy
			fallthrough
		default:
			value += m.scenario.StakeOf(enemy).Bounty * (enemy.MaxHits - enemy.Hits) / max(2*enemy.MaxHits, 1)
		}
	}
	return value
}
