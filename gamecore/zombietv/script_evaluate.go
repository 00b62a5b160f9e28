package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
	"deadair/physics"
)

// sure is a certainty, or one victory point, in the units of Evaluate.
const sure = 1000

// Evaluate implements [gamecore.Strategist]. It reads the episode's Victory
// Points table, and gives each row the chance that it will come about.
func (g *game) Evaluate(side gamecore.Side) int {
	lead := 0
	if r := &g.Board.Result; r.Over {
		// Winning at all is worth more than winning by more.
		lead = sure * (r.Points(survivors) - r.Points(zombies))
		lead += 2 * min(max(lead, -sure), sure)
	} else {
		for i := range g.Episode.Scores {
			s := &g.Episode.Scores[i]
			if s.Side == sideIDs[survivors] {
				lead += g.expect(s)
			} else {
				lead -= g.expect(s)
			}
		}
		const perZombie, perLuck = 50, 60
		lead += perLuck*g.luck() - perZombie*(g.count(zombies, unit.able)-g.Scenario.Starting[zombies])
	}
	if side == zombies {
		return -lead
	}
	return lead
}

// expect is what one row of the table is likely to be worth.
func (g *game) expect(s *maps.Score) (total int) {
	whose := opponent(catalogue.SideOf(s.Side))
	if s.For == maps.Escaped || s.For == maps.Lasted {
		whose = catalogue.SideOf(s.Side)
	}
	alive := 0
	for u := range g.everyone(whose) {
		chance, points := g.chanceToLive(u), s.Points
		alive += chance
		if s.PerHit {
			points *= u.MaxHits
		}
		if s.For == maps.Escaped && u.g.Scenario.Counts(s, u.ID) {
			total += points * chance * g.progress(u) / sure
		} else if s.For == maps.Eliminated && u.g.Scenario.Counts(s, u.ID) {
			total += points * (sure - chance)
		}
	}
	switch s.For {
	case maps.Halved:
		lost := min(2*(sure-alive/max(g.Scenario.Starting[whose], 1)), sure)
		return s.Points * lost * max(lost, 0) / sure
	case maps.Lasted:
		return s.Points * (g.Episode.End.Turns / max(s.Every, 1)) * (sure + min(alive/2, sure)) / 2
	}
	return total
}

func (g *game) chanceToLive(u unit) int {
	switch {
	case u.Posture == gamecore.Escaped:
		return sure
	case u.Posture == gamecore.Body && u.Undead:
		return sure / 2
	case !u.InPlay():
		return 0
	case u.Undead:
		_, gap := g.nearest(survivors, u.Base)
		return sure/2 + sure/4*u.Hits/u.MaxHits + int(min(gap, 25*physics.Inch))/100
	}
	chance := sure - 300/u.Hits
	if !g.indoors(u) {
		chance -= min(g.threats(u.Base), 6) * 100 / u.Hits
	}
	if u.stunned() {
		chance /= 2
	}
	return max(chance, 0)
}

// progress discounts an escape by the way that is still to go.
func (g *game) progress(u unit) int {
	if !u.InPlay() || len(g.Episode.Exits) == 0 {
		return sure
	}
	stops := g.itinerary()
	exit := stops[len(stops)-1]
	way := u.Base.At.Dist(exit)
	if it := g.Scenario.Wanted(g.Episode.Exits[0].Needs); it != nil && it.Loose() {
		_, gap := g.nearest(survivors, it.Base())
		way = max(way, gap+it.At.Dist(exit))
	} else if it != nil && it.Carrier != 0 {
		way = max(way, g.Unit(it.Carrier).Base.At.Dist(exit))
	}
	const lostPerInch = 12
	return max(sure-lostPerInch*int(way/physics.Inch), 0)
}
