package sbg

import (
	"fmt"
	"slices"

	"deadair/gamecore/internal/tabletop"
	"deadair/internal/words"

	"deadair/gamecore"
	"deadair/physics"
)

const (
	askLead gamecore.QuestionID = "heroic-move"
	lead    gamecore.Verb       = "lead"
)

// shout pays for a heroic action.
func (u unit) shout(action string) {
	u.Might--
	u.sound(noisy)
	u.Note("heroic-actions", "{model} calls a "+action+".")
}

// followers lists a hero and his friends within earshot, unless they have had their move.
func (u unit) followers() []unit {
	return u.g.company(func(v unit) bool { return !v.ThisTurn.Steady && physics.Within(u.Base, v.Base, earshot) })
}

// callHeroicMove lets a hero act before the dead. It is not offered while none of them is near enough to matter.
func (g *game) callHeroicMove() {
	q := gamecore.Question{ID: askLead, Habit: leadHabit, Prompt: `The dead have priority. For 1 Might, a hero and all within 6" of him move first.`}
	for _, u := range g.company(func(u unit) bool { return u.Might > 0 && !u.ThisTurn.Steady && len(u.enemies(earshot+sightRange)) > 0 }) {
		o := tabletop.Option(lead, "", "Heroic Move: "+u.Name, "heroic-actions")
		o.Target = u.ID
		o.Help = fmt.Sprintf("He has %d Might, and leads %s.", u.Might, words.Count(len(u.followers())-1, "friend"))
		q.Options = append(q.Options, o)
	}
	q.Options = append(q.Options, tabletop.Option(gamecore.Decline, "", "Let them come", "heroic-actions"))
	a := g.Ask(living, q)
	if a.Verb == gamecore.Decline {
		g.next()
		return
	}
	hero := g.Unit(a.Target)
	hero.shout("Heroic Move")
	g.next(marchStage, leadStage)
	g.rally(hero.followers())
}

// pressOn gives another move to the winners of a Heroic Combat in which every enemy fell.
func (f fight) pressOn() {
	g := f.sides[living][0].g
	for _, u := range f.sides[living] {
		if u.InPlay() {
			t := &u.ThisTurn
			t.Left = u.pace()
			t.Walked = false
			t.Engaged = false
			t.Fought = false
			t.Stance = ""
		}
	}
	g.Agenda = slices.Insert(g.Agenda, 0, marchStage)
}
