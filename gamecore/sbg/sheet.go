package sbg

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"deadair/gamecore"
)

func orDash(n int) string {
	if n == 0 {
		return "–"
	}
	return strconv.Itoa(n)
}

func (p *stats) line() []gamecore.Stat {
	fight := strconv.Itoa(p.Fight)
	if p.Shoot > 0 {
		fight += fmt.Sprintf("/%d+", p.Shoot)
	}
	return []gamecore.Stat{
		{Name: "Move", Value: strconv.Itoa(p.Move) + `"`}, {Name: "F", Value: fight}, {Name: "S", Value: orDash(p.Strength)}, {Name: "D", Value: orDash(p.Defence)},
		{Name: "A", Value: orDash(p.Attacks)}, {Name: "W", Value: orDash(p.Wounds)}, {Name: "C", Value: orDash(p.Courage)},
	}
}

func (b *book) sheet(p *profile, left stores) gamecore.Sheet {
	s := gamecore.Sheet{Role: p.Name, Stats: p.Stats.line()}
	if w := b.missileOf(p); w != nil {
		s.Attacks = []gamecore.Note{{Term: gamecore.Term{Rule: "missiles", Text: w.Name}, Detail: fmt.Sprintf(`%d", hits on %d+, Strength %d.`, w.Stats.Range, p.Stats.Shoot, w.Stats.Strength)}}
	}
	if p.Stats.stores != (stores{}) {
		s.Effects = []gamecore.Note{
			{Term: gamecore.Term{Rule: "might", Text: fmt.Sprintf("Might %d", left.Might)}, Detail: "Raises his dice, or calls a heroic action."},
			{Term: gamecore.Term{Rule: "will", Text: fmt.Sprintf("Will %d", left.Will)}, Detail: "Raises his Courage tests."},
			{Term: gamecore.Term{Rule: "fate", Text: fmt.Sprintf("Fate %d", left.Fate)}, Detail: "Cancels a wound on 4+."},
		}
	}
	for _, effect := range p.Effects {
		if effect != commander && effect != holy {
			s.Effects = append(s.Effects, articles().Note(gamecore.RuleID(effect)))
		}
	}
	return s
}

// Sheet implements [gamecore.Guide].
func (g *game) Sheet(id gamecore.ModelID) gamecore.Sheet {
	u := g.Unit(id)
	s := g.book().sheet(u.profile(), u.stores)
	s.Status = g.StatusOf(id, u.status)
	s.Actions = g.Actions(id)
	s.Leftover = g.stage() == marchStage && u.ThisTurn.Walked && g.CanOnlyMove(id)
	return s
}

func (u unit) status() string {
	switch f := u.g.fightOf(u); {
	case u.Posture == gamecore.Removed:
		return "Fled."
	case !u.InPlay() && u.isPit():
		return "Closed."
	case !u.InPlay():
		return "Slain."
	case len(f.sides[living]) > 0:
		wins := [2]float64{f.duelOdds(), 1 - f.duelOdds()}
		return fmt.Sprintf("Fights %d against %d, and wins %.0f%% of the time.", len(f.party(u.Side)), len(f.party(1-u.Side)), 100*wins[u.Side])
	case u.awaitsFight():
		return "Engaged."
	case u.feeding():
		return fmt.Sprintf("Feeding until turn %d is over.", u.Busy)
	case u.free() == "":
		return u.moveStatus()
	case u.missile() != nil && u.g.Board.Turn > 0:
		return string(cmp.Or(u.mayShoot(), "Ready to shoot."))
	}
	return ""
}

// moveStatus says how far a model can move, and how much of that leaves it a shot.
func (u unit) moveStatus() string {
	left := u.ThisTurn.Left
	switch {
	case u.missile() == nil || u.mayShoot() != "":
		return fmt.Sprintf("Can move %v.", left)
	case u.mayStray() == u.ThisTurn.Used:
		return fmt.Sprintf("Can move %v, or stand and shoot.", left)
	}
	return fmt.Sprintf("Can move %v, or %v and shoot.", left, u.mayStray()-u.ThisTurn.Used)
}

// reference takes its tables from the data that the rules play by.
func (b *book) reference() []gamecore.Article {
	const chartStrength, chartDefence = 8, 10
	tables := map[gamecore.RuleID][][]string{
		"profiles": {{"Model", "Move", "F", "S", "D", "A", "W", "C", "M/W/F", "Points"}},
		"missiles": {{"Weapon", "Range", "Strength"}},
		"wounds":   {{"S \\ D"}},
	}
	for i := range b.Profiles {
		p := &b.Profiles[i]
		row := []string{p.Name}
		for _, stat := range p.Stats.line() {
			row = append(row, stat.Value)
		}
		tables["profiles"] = append(tables["profiles"], append(row, fmt.Sprintf("%d/%d/%d", p.Stats.Might, p.Stats.Will, p.Stats.Fate), strconv.Itoa(int(p.Cost))))
	}
	for _, w := range b.Weapons {
		tables["missiles"] = append(tables["missiles"], []string{w.Name, fmt.Sprintf(`%d"`, w.Stats.Range), strconv.Itoa(w.Stats.Strength)})
	}
	for defence := 1; defence <= chartDefence; defence++ {
		tables["wounds"][0] = append(tables["wounds"][0], strconv.Itoa(defence))
	}
	for strength := 1; strength <= chartStrength; strength++ {
		row := []string{strconv.Itoa(strength)}
		for defence := 1; defence <= chartDefence; defence++ {
			row = append(row, woundScore(strength, defence).String())
		}
		tables["wounds"] = append(tables["wounds"], row)
	}
	articles := slices.Clone(articles())
	for i, a := range articles {
		if table := tables[a.ID]; table != nil {
			articles[i].Table = table
		}
	}
	return articles
}
