package zombietv

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

// victoryLevel grades a lead in victory points.
func victoryLevel(lead int) string {
	return [...]string{"Draw", "Minor Victory", "Sound Victory", "Major Victory", "Colossal Victory"}[min((lead+1)/2, 4)]
}

func (g *game) score(why ending) gamecore.Result {
	r := gamecore.Result{Over: true, Reason: string(why)}
	for _, s := range g.episode.Scores {
		r.Awards = append(r.Awards, g.awards(s, why)...)
	}
	r.Awards = append(r.Awards, g.Earned...)
	for i := range g.book.abilities {
		for u := range g.everyone(survivors) {
			if ab := &g.book.abilities[i]; ab.credits != nil && u.has(ab.id) {
				if award := ab.credits(g, u); award.Points != 0 {
					r.Awards = append(r.Awards, award)
					g.emit(gamecore.Event{Kind: gamecore.Noted, Rule: ruleOf(ab.id), Name: award.For, Value: award.Points, Text: "{name}: {value} to the score."})
				}
			}
		}
	}
	lead := r.Points(survivors) - r.Points(zombies)
	if lead < 0 {
		r.Winner = zombies
		lead = -lead
	}
	r.Draw, r.Level = lead == 0, victoryLevel(lead)
	return r
}

// awards applies one row of an episode's Victory Points table.
func (g *game) awards(s maps.Score, why ending) (awards []gamecore.Award) {
	side := sideOf(s.Side)
	forEach := func(whose gamecore.Side, earns func(unit) bool, deed string) {
		for u := range g.everyone(whose) {
			if earns(u) && u.counts(&s) {
				points := s.Points
				if s.PerHit {
					points *= u.MaxHits
				}
				awards = append(awards, gamecore.Award{Side: side, Points: points, For: u.Name + deed})
			}
		}
	}
	// A zombie that lies as Living Dead is not finished.
	eliminated := func(u unit) bool {
		return u.Posture == gamecore.Removed || u.Posture == gamecore.Body && u.Side == survivors
	}
	switch s.For {
	case maps.Escaped:
		forEach(side, func(u unit) bool { return u.Posture == gamecore.Escaped }, " got away")
	case maps.Eliminated:
		forEach(opponent(side), eliminated, " was eliminated")
	case maps.Halved:
		left := 0
		for u := range g.everyone(opponent(side)) {
			if !eliminated(u) {
				left++
			}
		}
		if 2*left <= g.Starting[opponent(side)] {
			awards = append(awards, gamecore.Award{Side: side, Points: s.Points, For: sideName(opponent(side)) + " cut to half or fewer"})
		}
	case maps.Lasted:
		turns := g.turnsLasted(why)
		if n := turns / max(s.Every, 1); n > 0 {
			awards = append(awards, gamecore.Award{Side: side, Points: n * s.Points, For: fmt.Sprintf("Lasted %d turns", turns)})
		}
	}
	return awards
}

// counts reports whether a row of the table is about models like this one.
func (u unit) counts(s *maps.Score) bool {
	return len(s.Of) == 0 || slices.Contains(s.Of, string(u.Rank)) || slices.Contains(s.Of, string(u.Archetype))
}

// turnsLasted counts the turns lived through. With the horde beaten, that is all of them.
func (g *game) turnsLasted(why ending) int {
	switch why {
	case beaten:
		return g.episode.End.Turns
	case overrun, helpless, allGone:
		return g.Table.Turn - 1
	}
	return g.Table.Turn
}
