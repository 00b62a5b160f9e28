package mordheim

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"deadair/gamecore"
	"deadair/gamecore/design"
	"deadair/maps"
)

func noteOn(id gamecore.RuleID) gamecore.Note { return articles().Note(id) }

// noteOnGear keeps the articles on an episode's own gear apart from the rules', whatever their ids.
func noteOnGear(g *gear) gamecore.Note {
	n := gamecore.Note{Term: gamecore.Term{Rule: gamecore.RuleID(g.ID), Text: g.Name}, Detail: g.Text}
	if standardBook().Weapon(g.ID) == nil {
		n.Rule += "-gear"
	}
	return n
}

func (s stats) line() (line []gamecore.Stat) {
	for i, value := range [...]int{s.M, s.WS, s.BS, s.S, s.T, s.I, s.A, s.Ld} {
		line = append(line, gamecore.Stat{Name: [...]string{"M", "WS", "BS", "S", "T", "I", "A", "Ld"}[i], Value: strconv.Itoa(value)})
	}
	if s.W > 1 {
		line = slices.Insert(line, 5, gamecore.Stat{Name: "W", Value: strconv.Itoa(s.W)})
	}
	return line
}

func (b *book) sheet(h *hero, id maps.ProfileID) gamecore.Sheet {
	s := gamecore.Sheet{Role: b.Profile(id).Name, Stats: h.Stats.line()}
	for _, w := range slices.Concat(b.inHand(h), b.carried(h, design.Missile)) {
		s.Attacks = append(s.Attacks, noteOnGear(w))
	}
	for _, item := range b.carried(h, design.Armour) {
		s.Effects = append(s.Effects, noteOnGear(item))
	}
	for _, skill := range h.Skills {
		s.Effects = append(s.Effects, noteOnSkill(skill))
	}
	if b.Profile(id).Undead {
		s.Role = "Undead"
		s.Effects = append(s.Effects, noteOn("fear"), noteOn("zombies"))
	}
	return s
}

// Sheet implements [gamecore.Guide].
func (g *game) Sheet(id gamecore.ModelID) gamecore.Sheet {
	u := g.Unit(id)
	s := g.book().sheet(&u.Hero, u.Profile)
	s.Stats = u.fighting().line()
	s.Status = g.StatusOf(id, u.status)
	for _, spell := range u.Spells {
		if spell != "" {
			s.Effects = append(s.Effects, noteOn(spell))
		}
	}
	s.Actions = g.Actions(id)
	s.Leftover = g.Stage == movementStage && u.ThisTurn.Moved > 0 && g.CanOnlyMove(id)
	return s
}

func (u unit) status() string {
	switch {
	case !u.InPlay():
		return "No longer on the table."
	case u.stunned():
		return "Stunned: any attack in close combat puts it out."
	case !u.Standing():
		return "Knocked down: it is hit without a roll, and a wound puts it out."
	case u.fleeing():
		return "Fleeing toward the nearest edge."
	case u.feeding():
		return "Feeding: it does nothing, and is attacked as if knocked down."
	case u.ThisTurn.Afraid:
		return "Afraid: it hits only on 6s this round."
	case u.engaged():
		return "In close combat."
	case u.Side == undead:
		return `Charges anyone within 8", or else walks toward the nearest.`
	case u.g.Stage == movementStage && u.mayMove() == "":
		return u.moveStatus() + u.seeing()
	case u.g.Stage == shootingStage && u.g.Actions(u.ID) == 0 && shootOrder.Suits(u):
		return string(cmp.Or(shootOrder.May(u), "It has no shot: point at a zombie to see why.")) + u.seeing()
	case u.g.Stage == shootingStage && u.g.Actions(u.ID) > 0 && u.is(caster):
		return "Can cast a spell." + u.seeing()
	case u.g.Stage == shootingStage && u.g.Actions(u.ID) > 0:
		return "Can shoot." + u.seeing()
	}
	return "On its feet." + u.seeing()
}

// moveStatus says how far a traveller can move, and how much of that is a walk.
func (u unit) moveStatus() string {
	switch walk := u.pace() - u.ThisTurn.Moved; {
	case walk >= u.allowance():
		return fmt.Sprintf("Can move %v.", u.allowance())
	case walk < berth:
		return fmt.Sprintf("Can run %v more, and not shoot.", u.allowance())
	default:
		return fmt.Sprintf("Can walk %v, or run %v and not shoot.", walk, u.allowance())
	}
}

func (u unit) seeing() string {
	if !u.g.Board.Night {
		return ""
	}
	return fmt.Sprintf(" Sees %v.", u.vision())
}

// reference takes what it says of gear and profiles from the data that the rules play by.
func (b *book) reference() []gamecore.Article {
	articles := slices.Clone(articles())
	articles.Find(skillsRule).Table = skillsTable()
	for _, item := range b.Weapons {
		a := gamecore.Article{ID: noteOnGear(&item).Rule, Chapter: "Gear", Title: item.Name, Paragraphs: []string{fmt.Sprintf("It costs %d crowns.", item.Cost)}}
		if item.Own {
			a.Paragraphs = append(a.Paragraphs, item.Text)
		} else {
			a.Recalled = []string{item.Text}
		}
		articles = append(articles, a)
	}
	for _, p := range b.Profiles {
		a := gamecore.Article{ID: gamecore.RuleID(p.ID + "-profile"), Chapter: "Profiles", Title: p.Name, Paragraphs: []string{p.Text}, Table: [][]string{{"Crowns"}, {fmt.Sprint(p.Cost)}}}
		for _, s := range p.Stats.line() {
			a.Table[0], a.Table[1] = append(a.Table[0], s.Name), append(a.Table[1], s.Value)
		}
		for _, id := range p.Weapons {
			a.See = append(a.See, noteOnGear(b.Weapon(id)).Rule)
		}
		if !p.Own && (p.ID == "warlock" || p.ID == "champion") {
			a.Recalled = []string{"These characteristics are from memory."}
		}
		articles = append(articles, a)
	}
	return articles
}
