package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
)

// The Scavenge cards that answer a roll, and the Shovel's special action.

const (
	askItem gamecore.QuestionID = "card"
	bury    gamecore.Verb       = "bury"

	dollsHead       gamecore.RuleID = "dolls-head"
	crashHelmet     gamecore.RuleID = "crash-helmet"
	anatomyTextbook gamecore.RuleID = "anatomy-textbook"

	textbookBonus = 2
)

// playable returns a card of some kind that is in the hand and can be played on a model, or zero.
func (g *game) playable(u unit, kind gamecore.RuleID) gamecore.CardID {
	for id := range g.held(u.Side, catalogue.ScavengeDeck) {
		if g.Board.Card(id).Rule == kind && g.mayUseItem(u, id) == "" {
			return id
		}
	}
	return 0
}

// offerItem asks whether to play a card against the roll just made, if it can be, and reports whether it was.
func (g *game) offerItem(u unit, kind gamecore.RuleID, q gamecore.Question) bool {
	id := g.playable(u, kind)
	if id == 0 {
		return false
	}
	c := g.Board.Card(id)
	q.ID, q.Model, q.Card = askItem, u.ID, id
	q.Roll = g.contested.shown
	q.Options = []gamecore.Option{
		{Answer: gamecore.Answer{Verb: gamecore.Accept, Card: id}, Label: "Play the " + c.Text, Help: c.Detail, Rule: c.Rule},
		option(gamecore.Decline, "Keep the card"),
	}
	played := g.Ask(u.Side, q).Verb == gamecore.Accept
	if played {
		g.spendItem(u, id)
	}
	return played
}

// helmetHolds reports whether a Crash Helmet cancels the loss of a Hit.
func (g *game) helmetHolds(u unit) bool {
	if !g.offerItem(u, crashHelmet, gamecore.Question{Habit: helmetHabit, Prompt: u.Name + " is about to lose a Hit."}) {
		return false
	}
	t := helmetTest(u)
	return g.roll(&t).passed()
}

func helmetTest(u unit) test {
	t := newTest(otherRoll, u, gamecore.Term{Rule: crashHelmet, Text: "Crash Helmet"}, 3)
	t.pass, t.fail = "it holds", "it cracks"
	return t
}

// textbookHelps reports whether the Anatomy Textbook rescues a head shot that fell short.
func (g *game) textbookHelps(h *harm, short int) bool {
	return h.by != 0 && short <= textbookBonus &&
		g.offerItem(g.Unit(h.by), anatomyTextbook, gamecore.Question{Habit: textbookHabit, Other: h.victim, Prompt: "Two more would make that a clean kill."})
}

func buryTest(u unit) test {
	t := newTest(otherRoll, u, gamecore.Term{Rule: "shovel", Text: "Shovel"}, 3)
	t.pass, t.fail = "it will not rise", "not enough"
	return t
}

func (u unit) canBury() bool {
	for _, at := range u.working() {
		if at.Is(catalogue.Buries) {
			return true
		}
	}
	return false
}

func buryOrder() order {
	return order{
		verb: bury, kind: gamecore.UseOrder, rule: "shovel", actions: 1,
		help: "One action: on 3+, remove a Living Dead body in contact.",
		offer: func(g *game, u unit, o *offers) {
			for _, m := range g.Board.Models {
				if u.canBury() && g.Unit(m.ID).livingDead() {
					o.add("Finish off", gamecore.Answer{Target: m.ID})
				}
			}
		},
		check: func(g *game, u unit, a gamecore.Answer) gamecore.Refusal {
			if !u.canBury() || a.Target == 0 || !g.Unit(a.Target).livingDead() || !g.touching(u, g.Unit(a.Target)) {
				return "That needs a Shovel, and a Living Dead body in contact."
			}
			return ""
		},
		do: func(g *game, u unit, a gamecore.Answer) {
			if t := buryTest(u); g.roll(&t).passed() {
				g.takeOut(g.Unit(a.Target), gamecore.Removed, "shovel", "{model} is laid to rest.")
			}
		},
		preview: func(g *game, u unit, _ gamecore.Answer) gamecore.Preview {
			return g.previewTest("Finish off", "It stays down", buryTest(u))
		},
	}
}
