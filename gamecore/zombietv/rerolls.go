package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
)

const rerollDie gamecore.Verb = "reroll"

// secondChance is one way to pay for a re-roll.
type secondChance struct {
	gamecore.Term
	label string
	// free is set if using it costs nothing that outlasts the turn.
	free bool
	card gamecore.CardID
	// proxy is who pays, if that is all that sets it apart from the one before.
	proxy gamecore.ModelID
	spend func()
}

// prospect is what rolling one die again could do for a side.
type prospect struct {
	die int
	// better counts the faces that it might prefer, and gain sums what all of them would add.
	better, gain int
}

// bestProspect finds the die that a side has most to gain by rolling again.
func (th *throw) bestProspect(side gamecore.Side) (best prospect) {
	now := th.verdictFor(side, th.dice)
	bonus := th.rerollBonus()
	for i, d := range th.dice {
		if d.rerolled || d.shifted {
			continue
		}
		p := prospect{die: i}
		for face := range gamecore.Face(th.Die) {
			v := th.verdictWith(side, i, die{face: face + 1, bonus: bonus})
			p.gain += v.worth - now.worth
			if v.preferableTo(now) {
				p.better++
			}
		}
		if p.better > 0 && (best.better == 0 || p.gain > best.gain || p.gain == best.gain && d.face < th.dice[best.die].face) {
			best = p
		}
	}
	return best
}

// rerolls lists a side's ways to have a die rolled again, with the question to put.
func (g *game) rerolls(th *throw, side gamecore.Side) (changes []change, prompt string) {
	id := g.affected(th.test, side)
	if id == 0 {
		return nil, ""
	}
	p := th.bestProspect(side)
	if p.better == 0 {
		return nil, ""
	}
	u := g.Unit(id)
	habit, prompt := luckPrompt(th.test, u)
	for _, c := range g.secondChances(th.test, u) {
		o := gamecore.Option{
			Answer: gamecore.Answer{Verb: rerollDie, Variant: string(c.Rule), Model: c.proxy, Card: c.card},
			Label:  c.label, Rule: c.Rule, Habit: habit, Proxy: c.proxy != 0,
			Debatable: p.gain <= 0, Futile: th.futile(side, p.die, die{face: th.bestFace(side), bonus: th.rerollBonus()}),
		}
		if o.Proxy {
			o.Help = "A friend can spend the Luck instead:"
		}
		if c.free {
			o.Habit = freeRerollHabit
		}
		changes = append(changes, change{Option: o, make: func() { g.reroll(th, p.die, u, c) }})
	}
	return changes, prompt
}

func (g *game) reroll(th *throw, i int, u unit, chance secondChance) {
	chance.spend()
	g.note(u.ID, chance.Rule, chance.Text+" gives {model} a re-roll.")
	th.dice[i] = g.throwAgain(th, i, u)
	g.showChanged(th, i, th.forReroll(), "Re-roll:")
}

// throwAgain returns what a model's re-roll makes of one die.
func (g *game) throwAgain(th *throw, i int, u unit) die {
	d := g.throwDie(th.test, th.rerollBonus())
	if u.Has(unlucky) {
		d = g.misfortune(th, i, u, d)
	}
	d.rerolled = true
	return d
}

// affected returns the side's own model that a test concerns, if any.
func (g *game) affected(t *test, side gamecore.Side) gamecore.ModelID {
	for _, id := range [...]gamecore.ModelID{t.against, t.by} {
		if id != 0 && g.Unit(id).Side == side {
			return id
		}
	}
	return 0
}

// secondChances lists the re-rolls open to a model, the cheapest first.
func (g *game) secondChances(t *test, u unit) (chances []secondChance) {
	for i := range g.book().abilities {
		if ab := &g.book().abilities[i]; ab.reroll != nil {
			if spend := ab.reroll(g, u, t); spend != nil {
				term := g.book().Term(ab.id)
				chances = append(chances, secondChance{Term: term, label: "Re-roll with " + term.Text, free: true, spend: spend})
			}
		}
	}
	chances = append(chances, g.luckFor(u)...)
	if chance, ok := g.cardAsLuck(u.Side); ok {
		chances = append(chances, chance)
	}
	return chances
}

// luckPrompt returns the habit that covers spending Luck on a test, and how to ask.
func luckPrompt(t *test, u unit) (habit gamecore.HabitID, prompt string) {
	switch {
	case t.favours(u.Side):
		habit = ownLuckHabit
		prompt = "Roll again for " + u.Name + "?"
	case t.kind == hitRoll:
		habit = hitLuckHabit
		prompt = u.Name + " is hit. Have it rolled again?"
	default:
		habit = harmLuckHabit
		prompt = "That goes badly for " + u.Name + ". Have it rolled again?"
	}
	switch {
	case u.Side == zombies:
		habit = hordeLuckHabit
	case habit == ownLuckHabit && (t.Rule == "searching" || t.Rule == "stunned" || t.Rule == catalogue.RuleOf(hardToKill) || t.Rule == catalogue.RuleOf(screamer)):
		habit = idleLuckHabit // these are frequent, and seldom worth a point
	}
	return habit, prompt
}
