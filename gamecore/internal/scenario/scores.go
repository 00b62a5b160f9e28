package scenario

import (
	"cmp"
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/internal/words"
	"deadair/maps"
	"deadair/physics"
)

// Retired counts the lost models of one kind whose ids have been given to others.
type Retired struct {
	// Model is as the last of them was.
	Model gamecore.Model `json:"model"`
	Count int            `json:"count"`
}

// Retire keeps count of a lost model whose id is about to be used again.
func (s *Scenario) Retire(id gamecore.ModelID) {
	m := s.game.Board.Model(id)
	i := slices.IndexFunc(s.Retired, func(r Retired) bool { return r.Model.Side == m.Side && r.Model.Profile == m.Profile })
	if i < 0 {
		i = len(s.Retired)
		s.Retired = append(s.Retired, Retired{Model: *m})
	}
	s.Retired[i].Count++
	s.Plot.Hurt = slices.DeleteFunc(slices.Clone(s.Plot.Hurt), func(hurt gamecore.ModelID) bool { return hurt == id })
}

// lost reports whether a model is a casualty. One that found no room on the table is not.
func (s *Scenario) lost(m *gamecore.Model) bool {
	return m.Base.At != physics.Point{} && s.host.Lost(m.ID)
}

// enemyOf reports whether a side scores for a model's loss.
func (s *Scenario) enemyOf(side gamecore.Side, m *gamecore.Model) bool {
	if s.game.Sides[side].Undead {
		return !s.game.OfTheHorde(m)
	}
	return m.Side != side || m.Risen
}

// Counts reports whether a score is about models like this one.
func (s *Scenario) Counts(score *maps.Score, id gamecore.ModelID) bool {
	return len(score.Of) == 0 || slices.ContainsFunc(score.Of, func(kind string) bool { return s.host.IsA(id, kind) })
}

// award appends what one of the episode's scores comes to.
func (s *Scenario) award(awards []gamecore.Award, score *maps.Score, e Ending, own *gamecore.Result) []gamecore.Award {
	side := s.game.SideOf(score.Side)
	pay := func(times int, text string) {
		if times > 0 {
			awards = append(awards, gamecore.Award{Side: side, Points: times * score.Points, For: text})
		}
	}
	worth := func(m *gamecore.Model) int {
		if score.PerHit {
			return m.MaxHits
		}
		return 1
	}
	payEach := func(earns func(*gamecore.Model) bool, deed string) {
		for i := range s.game.Board.Models {
			m := &s.game.Board.Models[i]
			if earns(m) && s.Counts(score, m.ID) {
				pay(worth(m), m.Name+deed)
			}
		}
	}
	switch score.For {
	case maps.Escaped:
		payEach(func(m *gamecore.Model) bool { return m.Side == side && m.Posture == gamecore.Escaped }, " got away")
	case maps.Eliminated:
		payEach(func(m *gamecore.Model) bool { return s.enemyOf(side, m) && s.lost(m) }, " was eliminated")
		for _, r := range s.Retired {
			if s.enemyOf(side, &r.Model) && (len(score.Of) == 0 || slices.Contains(score.Of, string(r.Model.Profile))) {
				pay(r.Count*worth(&r.Model), fmt.Sprintf("%d more were eliminated", r.Count))
			}
		}
	case maps.Halved:
		if name, starting, left := s.enemyStrength(side); starting > 0 && 2*left <= starting {
			pay(1, name+" cut to half or fewer")
		}
	case maps.Lasted:
		turns := s.turnsLasted(e)
		pay(turns/max(score.Every, 1), "Lasted "+words.Count(turns, "turn"))
	case maps.Won:
		if own.WonBy(side) {
			pay(1, own.Level)
		}
	}
	return awards
}

// enemyStrength names a side's enemies, and counts those who started and those who are left.
func (s *Scenario) enemyStrength(side gamecore.Side) (name string, starting, left int) {
	for other, n := range s.Starting {
		if s.enemyOf(side, &gamecore.Model{Side: gamecore.Side(other)}) {
			starting += n
			name = cmp.Or(name, s.game.Sides[other].Name)
		}
	}
	for i := range s.game.Board.Models {
		if m := &s.game.Board.Models[i]; s.enemyOf(side, m) && m.Posture != gamecore.Bystander && !s.host.Lost(m.ID) {
			left++
		}
	}
	return name, starting, left
}

// turnsLasted counts the turns lived through. With the horde beaten, that is all of them.
func (s *Scenario) turnsLasted(e Ending) int {
	switch e.Cause {
	case HordeBeaten:
		return s.game.Episode.End.Turns
	case NobodyLeft:
		return s.game.Board.Turn - 1
	}
	return s.game.Board.Turn
}
