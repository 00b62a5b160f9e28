package zombietv

import (
	"fmt"
	"strconv"
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
)

// Sheet implements [gamecore.Guide].
func (g *game) Sheet(id gamecore.ModelID) gamecore.Sheet {
	if !g.Board.Has(id) {
		return gamecore.Sheet{}
	}
	u := g.Unit(id)
	s := g.book().Sheet(u.Character)
	s.Stats[catalogue.Hits].Value = fmt.Sprintf("%d/%d", u.Hits, u.MaxHits)
	s.Stats[catalogue.Strength].Value = strconv.Itoa(u.strength())
	s.Stats[catalogue.Defence].Value = strconv.Itoa(u.defence())
	if !u.lurches() {
		s.Stats[catalogue.Movement].Value = strconv.Itoa(u.movement())
	}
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
	return strings.TrimSpace(text + u.swayStatus())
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
