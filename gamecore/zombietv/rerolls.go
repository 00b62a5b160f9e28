package zombietv

import (
	"fmt"

	"deadair/gamecore"
)

const (
	askReroll gamecore.QuestionID = "reroll"
	rerollDie gamecore.Verb       = "reroll"
)

// secondChance is one way to pay for a re-roll.
type secondChance struct {
	gamecore.Term
	label string
	// free is set if using it costs nothing that outlasts the turn.
	free  bool
	card  gamecore.CardID
	spend func()
}

// offerReroll lets whichever side dislikes a die roll it again, if it has the
// means and a new face could be better.
func (g *game) offerReroll(t *test, dice []die, i int, shown **gamecore.Roll) {
	side := t.side
	if !t.wants(side, dice, i) {
		side = opponent(side)
	}
	if !t.wants(side, dice, i) {
		return
	}
	affected := g.affected(t, side)
	if affected == 0 {
		return
	}
	chances := g.secondChances(t, g.unit(affected))
	if len(chances) == 0 {
		return
	}
	again := t.forReroll()
	if !t.couldImprove(side, dice[i], again.Bonus()) {
		return
	}
	chance, ok := g.chooseChance(t, g.unit(affected), chances, *shown)
	if !ok {
		return
	}
	chance.spend()
	g.note(affected, chance.Rule, chance.Text+" gives {model} a re-roll.")
	dice[i] = g.throw(t, again.Bonus())
	if g.unit(affected).has(unlucky) {
		dice[i] = g.misfortune(t, g.unit(affected), dice[i])
	}
	*shown = g.show(t, again, "Re-roll:", dice[i])
}

// affected returns the side's own model that a test concerns, if any.
func (g *game) affected(t *test, side gamecore.Side) gamecore.ModelID {
	for _, id := range [...]gamecore.ModelID{t.against, t.by} {
		if id != 0 && g.unit(id).Side == side {
			return id
		}
	}
	return 0
}

func (t *test) couldImprove(side gamecore.Side, was die, bonus int) bool {
	if !t.favours(side) {
		return !t.passes(die{1, bonus})
	}
	return t.passes(die{gamecore.Face(t.Die), bonus}) || t.mishap && was.face == 1
}

// secondChances lists the re-rolls open to a model, the cheapest first.
func (g *game) secondChances(t *test, u unit) (chances []secondChance) {
	for i := range g.book.abilities {
		if ab := &g.book.abilities[i]; ab.reroll != nil {
			if spend := ab.reroll(g, u, t); spend != nil {
				term := g.book.term(ab.id)
				chances = append(chances, secondChance{Term: term, label: "Re-roll with " + term.Text, free: true, spend: spend})
			}
		}
	}
	if chance, ok := g.luckFor(u); ok {
		chances = append(chances, chance)
	}
	if chance, ok := g.cardAsLuck(u.Side); ok {
		chances = append(chances, chance)
	}
	return chances
}

func (g *game) chooseChance(t *test, u unit, chances []secondChance, shown *gamecore.Roll) (secondChance, bool) {
	q := gamecore.Question{ID: askReroll, Model: u.ID, Roll: shown, Habit: ownLuckHabit, Prompt: "Roll again for " + u.Name + "?"}
	if !t.favours(u.Side) {
		q.Habit, q.Prompt = harmLuckHabit, "That goes badly for "+u.Name+". Have it rolled again?"
		if t.kind == hitRoll {
			q.Habit, q.Prompt = hitLuckHabit, u.Name+" is hit. Have it rolled again?"
		}
	}
	switch {
	case chances[0].free:
		q.Habit = freeRerollHabit
	case u.Side == zombies:
		q.Habit = hordeLuckHabit
	case q.Habit == ownLuckHabit && (t.Rule == "searching" || t.Rule == "stunned" || t.Rule == ruleOf(hardToKill)):
		q.Habit = idleLuckHabit // these are frequent, seldom pass and are seldom worth a point
	}
	// A new die is as likely to show any face.
	better, bonus := 0, new(t.forReroll()).Bonus()
	for face := range gamecore.Face(t.Die) {
		if t.passes(die{face + 1, bonus}) == t.favours(u.Side) {
			better++
		}
	}
	q.Prompt += fmt.Sprintf(" %d in %d would go your way.", better, t.Die)
	for _, c := range chances {
		q.Options = append(q.Options, gamecore.Option{
			Answer: gamecore.Answer{Verb: rerollDie, Variant: string(c.Rule), Card: c.card}, Label: c.label, Rule: c.Rule,
		})
	}
	q.Options = append(q.Options, option(decline, "Keep it"))
	a := g.ask(u.Side, q)
	for _, c := range chances {
		if a.Variant == string(c.Rule) {
			return c, true
		}
	}
	return secondChance{}, false
}
