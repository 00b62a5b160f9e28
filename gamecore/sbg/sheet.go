package sbg

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
)

func orDash(n int) string {
	if n == 0 {
		return "–"
	}
	return strconv.Itoa(n)
}

func (p *profile) stats() []gamecore.Stat {
	fight := strconv.Itoa(p.Fight)
	if p.Shoot > 0 {
		fight += fmt.Sprintf("/%d+", p.Shoot)
	}
	return []gamecore.Stat{
		{Name: "Move", Value: strconv.Itoa(p.Move) + `"`}, {Name: "F", Value: fight}, {Name: "S", Value: orDash(p.Strength)}, {Name: "D", Value: orDash(p.Defence)},
		{Name: "A", Value: orDash(p.Attacks)}, {Name: "W", Value: orDash(p.Wounds)}, {Name: "C", Value: orDash(p.Courage)},
	}
}

func (p *profile) sheet(left stores) gamecore.Sheet {
	s := gamecore.Sheet{Role: p.Name, Stats: p.stats()}
	if w := p.Missile; w != nil {
		s.Attacks = []gamecore.Note{{Term: gamecore.Term{Rule: "missiles", Text: w.Name}, Detail: fmt.Sprintf(`%d", hits on %d+, Strength %d.`, w.Range, p.Shoot, w.Strength)}}
	}
	if p.hero() {
		s.Effects = []gamecore.Note{
			{Term: gamecore.Term{Rule: "might", Text: fmt.Sprintf("Might %d", left.Might)}, Detail: "Raises his dice, or calls a heroic action."},
			{Term: gamecore.Term{Rule: "will", Text: fmt.Sprintf("Will %d", left.Will)}, Detail: "Raises his Courage tests."},
			{Term: gamecore.Term{Rule: "fate", Text: fmt.Sprintf("Fate %d", left.Fate)}, Detail: "Cancels a wound on 4+."},
		}
	}
	for _, rule := range p.Rules {
		s.Effects = append(s.Effects, rulebook.Note(theBook().Articles, rule))
	}
	return s
}

// Sheet implements [gamecore.Guide].
func (g *game) Sheet(id gamecore.ModelID) gamecore.Sheet {
	u := g.unit(id)
	s := u.profile().sheet(u.stores)
	s.Status = u.status()
	if g.commands(id) && u.canAct() {
		s.Actions = 1
	}
	return s
}

func (u unit) status() string {
	switch f := u.g.fightOf(u); {
	case u.Posture == gamecore.Removed:
		return "Fled."
	case !u.InPlay() && u.Profile == plaguePit:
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
		return fmt.Sprintf("Can move %v.", u.ThisTurn.Left)
	case u.profile().Missile != nil && u.g.Table.Turn > 0:
		return string(cmp.Or(u.mayShoot(), "Ready to shoot."))
	}
	return ""
}

// Reference implements [gamecore.Ruleset]. Its tables come from the data that the rules play by.
func (Rules) Reference() []gamecore.Article {
	const chartStrength, chartDefence = 8, 10
	tables := map[gamecore.RuleID][][]string{
		"profiles": {{"Model", "Move", "F", "S", "D", "A", "W", "C", "M/W/F", "Points"}},
		"missiles": {{"Weapon", "Range", "Strength"}},
		"wounds":   {{"S \\ D"}},
	}
	for _, p := range theBook().Profiles {
		row := []string{p.Name}
		for _, stat := range p.stats() {
			row = append(row, stat.Value)
		}
		tables["profiles"] = append(tables["profiles"], append(row, fmt.Sprintf("%d/%d/%d", p.Might, p.Will, p.Fate), strconv.Itoa(int(p.Points))))
		if w := p.Missile; w != nil {
			tables["missiles"] = append(tables["missiles"], []string{w.Name, fmt.Sprintf(`%d"`, w.Range), strconv.Itoa(w.Strength)})
		}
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
	articles := slices.Clone(theBook().Articles)
	for i, a := range articles {
		if table := tables[a.ID]; table != nil {
			articles[i].Table = table
		}
	}
	return articles
}
