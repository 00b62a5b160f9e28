package pulp

import (
	"fmt"

	"deadair/gamecore"
	"deadair/internal/words"
)

func noteOnWeapon(w *weapon) gamecore.Note {
	detail := fmt.Sprintf("%v has %s for it.", skillOf(w), words.CountAs(w.Stats.Dice, "more die", "more dice"))
	if w.Stats.Dice == 0 {
		detail = fmt.Sprintf("It is part of %v.", skillOf(w))
	}
	return gamecore.Note{Term: gamecore.Term{Rule: "leagues", Text: w.Name}, Detail: detail}
}

// sheet describes a character with the Health that its model has left.
func (b *book) sheet(c *character, m *gamecore.Model) gamecore.Sheet {
	steps := m.Hits
	s := gamecore.Sheet{Role: c.Role}
	health := fmt.Sprintf("d%d", healthOf(steps))
	if c.Frail {
		health += "*"
	}
	s.Stats = []gamecore.Stat{{Name: "Health", Value: health}}
	var others string
	for i, p := range c.Skills {
		p.Die = min(p.Die, healthOf(steps))
		switch {
		case p.Dice == 0:
		case skill(i) <= dodge:
			s.Stats = append(s.Stats, gamecore.Stat{Name: skill(i).String(), Value: p.String()})
		default:
			others += fmt.Sprintf(", %v %v", skill(i), p)
		}
	}
	for _, id := range b.Profile(m.Profile).Weapons {
		s.Attacks = append(s.Attacks, noteOnWeapon(b.Weapon(id)))
	}
	if others != "" {
		s.Attacks = append(s.Attacks, gamecore.Note{Term: gamecore.Term{Rule: "challenges", Text: "Challenges"}, Detail: others[len(", "):]})
	}
	for _, a := range abilities {
		if c.Abilities&a.bit != 0 {
			s.Effects = append(s.Effects, noteOn(gamecore.RuleID(a.id)))
		}
	}
	if c.Equipped {
		s.Effects = append(s.Effects, gamecore.Note{Term: gamecore.Term{Rule: resourcesRule, Text: "Has a gadget"}, Detail: "One die more in challenges."})
	}
	return s
}

// Sheet implements [gamecore.Guide].
func (g *game) Sheet(id gamecore.ModelID) gamecore.Sheet {
	u := g.Unit(id)
	s := g.book().sheet(&u.record().Character, u.model())
	for _, h := range u.record().Horrors {
		if h != 0 {
			s.Effects = append(s.Effects, gamecore.Note{Term: gamecore.Term{Rule: "horror", Text: horrorNotes[h].name}, Detail: "Horror: " + horrorNotes[h].detail + "."})
		}
	}
	for _, e := range [...]extra{vehicle, gadget, supplies} {
		if u.carries(e) {
			s.Effects = append(s.Effects, gamecore.Note{Term: gamecore.Term{Rule: "major-plot-point", Text: "Has " + string(e)}})
		}
	}
	s.Status = g.StatusOf(id, u.status)
	if u.ready() && !g.Current.Pinned || g.Current.Model == id {
		s.Actions = 1
		s.Leftover = u.record().ThisTurn.Moved > 0 && g.CanOnlyMove(id)
	}
	return s
}

func (u unit) status() string {
	switch search := u.record().Search; {
	case u.down():
		return "Down. It recovers on 4+ at the end of the turn, or is out."
	case !u.standing():
		return "No longer on the table."
	case u.distracted():
		return "Distracted: it misses its next activation."
	case u.zombie():
		return `Rushes anyone it sees within 12", or else walks 6" the way it faces.`
	case u.record().Attitude == hostile:
		return "Attacks anyone near, and goes for the plot points."
	case u.record().Attitude == neutral:
		return "Makes for the table's edge."
	case u.g.Board.Turn == 0:
		return "Waiting for the start."
	case !u.ready() && u.g.Current.Model != u.id:
		return "Has acted this turn."
	case u.g.Current.Pinned && u.g.Current.Model != u.id:
		return "Waits for the one who is acting to brawl or dodge."
	case u.engaged():
		return "In contact: it must brawl or dodge."
	case search.Item != 0:
		return fmt.Sprintf("Searching: %d of %d successes, lost if it moves or fights.", search.Scored, search.Card.value())
	case u.activation().Shot:
		return fmt.Sprintf("Has fired, and can move %v.", u.allowance())
	case u.mayMove() != "" && u.mayAct() == "":
		return "Its move is over, but it can still attack or search."
	case u.mayMove() != "":
		return "Its move is over, but it can still attack."
	case u.mayAct() != "":
		return fmt.Sprintf("Can move %v, and attack.", u.allowance())
	}
	stroll := short - u.record().ThisTurn.Moved
	if stroll == u.allowance() {
		return fmt.Sprintf("Can move %v, and attack or search.", stroll)
	}
	return fmt.Sprintf("Can move %v and search, or %v and attack.", stroll, u.allowance())
}
