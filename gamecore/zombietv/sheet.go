package zombietv

import (
	"fmt"
	"strconv"
	"strings"

	"deadair/gamecore"
)

// Sheet implements [gamecore.Guide].
func (g *game) Sheet(id gamecore.ModelID) gamecore.Sheet {
	if !g.Board.Has(id) {
		return gamecore.Sheet{}
	}
	u := g.Unit(id)
	s := g.book.sheet(u.character)
	s.Stats[hits].Value = fmt.Sprintf("%d/%d", u.Hits, u.MaxHits)
	s.Stats[strength].Value = strconv.Itoa(u.strength())
	for i := range u.Attacks {
		if u.UsedUp.has(slot(i)) {
			s.Attacks[i].Text += " (used)"
		} else if u.Stalled.has(slot(i)) {
			s.Attacks[i].Text += " (out of action)"
		}
	}
	for i, e := range u.Effects {
		if !u.canUse(e.ID) {
			s.Effects[i].Text += " (used)"
		}
	}
	s.Status = g.StatusOf(id, func() string { return g.status(u) })
	s.Actions = g.actionsLeft(u)
	return s
}

// sheet describes a character before play has touched it.
func (b *book) sheet(c *character) gamecore.Sheet {
	s := gamecore.Sheet{Role: c.Title + ", " + c.Rank.String()}
	for i, value := range c.Stats {
		s.Stats = append(s.Stats, gamecore.Stat{Name: statNames[i], Value: strconv.Itoa(value)})
	}
	if c.Stats[movement] == 0 {
		s.Stats[movement].Value = "1D6"
	}
	if c.Guest {
		s.Role = "Guest " + c.Rank.String() // its name says the rest
	}
	fresh := unit{record: &record{}, character: c}
	for i := range c.Attacks {
		at := &c.Attacks[i]
		term := at.term()
		if !at.is(placed) {
			term.Text += fmt.Sprintf(" %d+", at.Hit)
		}
		term.Text += fmt.Sprintf(", Str %d", max(at.strength(fresh), 1))
		if at.isRanged() {
			term.Text += ", " + at.reach(fresh).String()
		}
		if at.Dice > 1 {
			term.Text += fmt.Sprintf(", %d attacks", at.Dice)
		}
		s.Attacks = append(s.Attacks, gamecore.Note{Term: term, Detail: at.Text})
	}
	for _, e := range c.Effects {
		note := gamecore.Note{Term: gamecore.Term{Rule: ruleOf(e.ID), Text: string(e.ID)}}
		if known := lookup(b.Effects, e.ID); known != nil {
			note.Text, note.Detail = known.Name, known.Text
		}
		if e.Rank > 0 {
			note.Text += fmt.Sprintf(" (%d)", e.Rank)
		}
		s.Effects = append(s.Effects, note)
	}
	return s
}

// status says in a few words how a model stands.
func (g *game) status(u unit) string {
	switch {
	case u.Posture == gamecore.Waiting:
		return "Not yet on the table."
	case u.Posture == gamecore.Removed:
		return "Out of the episode."
	case u.Posture == gamecore.Body && u.Dying:
		return fmt.Sprintf("Dying: a Medic can treat it until the end of turn %d.", u.FellOn+1)
	case u.Posture == gamecore.Body && u.Side == survivors:
		return "Infected: rises as a zombie on a 6 in any end phase."
	case u.Posture == gamecore.Body:
		return "Living Dead: gets up on a 6 in any end phase."
	case u.stunned():
		return "Stunned: comes round on a 6 in any end phase."
	}
	text := g.readiness(u)
	for _, s := range []struct {
		holds bool
		text  string
	}{
		{u.Tokens.Has(gamecore.Confused), " Confused."},
		{u.Tokens.Has(gamecore.Uncontrolled), " Uncontrolled."},
		{u.Undercover, " Unnoticed."},
		{u.Base.Level > 0, " On a roof."},
	} {
		if s.holds {
			text += s.text
		}
	}
	if u.prone() {
		text += " Prone."
	}
	if it := g.Scenario.Carried(u.ID); it != nil {
		text += " Carrying: " + it.Name + "."
	}
	return strings.TrimSpace(text)
}

func (g *game) readiness(u unit) string {
	if !g.givingOrders() || !g.TakesOrders(u.ID) {
		if u.Tokens.Has(gamecore.Ready) {
			return "Has an activation token."
		}
		return ""
	}
	switch a, refusal := g.activationOf(u); {
	case refusal != "":
		return string(refusal)
	case a.Actions == 0:
		return "No actions left."
	case a.Shambling:
		return "No token: one move only."
	case a.Actions == 1:
		return "One action left."
	}
	return "Two actions."
}
