package pulp

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tabletop"
	"deadair/physics"
)

const finish gamecore.Verb = "finish"

// activation is how far a character has got with its go.
type activation struct {
	Model gamecore.ModelID `json:"model"`
	// Halted is set once it can move no more, Shot once it has fired, and Over once it has done all.
	Halted bool `json:"halted,omitempty"`
	Shot   bool `json:"shot,omitempty"`
	Over   bool `json:"over,omitempty"`
	// Pinned is set if it began in contact with an enemy, and so must fight.
	Pinned bool `json:"pinned,omitempty"`
	// Startled is set while an order that was dropped as it activated has not been given again.
	Startled bool `json:"startled,omitempty"`
	// Carded is set once a card has been played, and Boosted has the skill that it helps.
	Carded  bool    `json:"carded,omitempty"`
	Boosted [3]bool `json:"boosted,omitzero"`
	// Braved are the perilous areas whose challenge it has faced.
	Braved []physics.PieceID `json:"braved,omitempty"`
}

// activation is the model's own, or a fresh one if it is not acting.
func (u unit) activation() activation {
	if u.g.Current.Model == u.id {
		return u.g.Current
	}
	return activation{}
}

// activate begins a character's go. It reports whether that went quietly, so
// that an order given beforehand can stand.
func (u unit) activate() (quietly bool) {
	g, models, horrors := u.g, len(u.g.Board.Models), u.record().Horrors
	g.Current = activation{Model: u.id}
	u.mark(gamecore.Spent, gamecore.Ready)
	u.faceTheHorde()
	if u.suffers(screaming) {
		g.note(u, "horror", "{model} screams.")
		g.noise(u.base().At)
	}
	for _, area := range g.perils {
		if g.covers(area, u.base().At) {
			u.brave(area)
		}
	}
	g.Current.Pinned = u.engaged()
	return len(g.Board.Models) == models && u.record().Horrors == horrors && !g.Current.Halted
}

// retire ends a character's go. One that owes a fight brawls.
func (u unit) retire() {
	if foes := u.foes(); u.g.Current.Pinned && !u.g.Current.Over && len(foes) > 0 {
		u.attack(foes[0], stance{skill: brawl}, 0)
	}
	u.g.Current = activation{}
}

// spent reports whether the character that is acting has nothing left to do.
func (u unit) spent() bool {
	return u.g.Current.Over || !u.standing() || u.g.Current.Shot && u.mayMove() != ""
}

func (g *game) ordersQuestion() gamecore.Question {
	side := g.Board.Acting
	q := gamecore.Question{ID: skirmish.AskOrders, TakesOrders: true, Model: g.Current.Model}
	if q.Model == 0 {
		q.Model = g.readyOf(side)[0].id
	} else {
		q.Options = append(q.Options, tabletop.Option(finish, "", "End activation", "activation"))
	}
	q.Prompt = g.Unit(q.Model).prompt()
	switch {
	case !g.rivalsWait():
		done := tabletop.Option(gamecore.Done, "", "End turn", "activation")
		done.Help = "Everyone of yours who has yet to act stays where they are. Any who is in contact brawls."
		q.Options = append(q.Options, done)
	case g.Current.Model == 0:
		pass := tabletop.Option(gamecore.Done, "", "Pass", "activation")
		pass.Forfeits = gamecore.ForfeitOne
		pass.Help = g.Board.Model(q.Model).Name + " stays put, and brawls if in contact."
		q.Options = append(q.Options, pass)
	default:
		q.Options[0].Verb = gamecore.Done
		q.Options[0].Forfeits = gamecore.ForfeitOne
	}
	return q
}

// prompt says what the character who is up should do, and why its last order was dropped if it was.
func (u unit) prompt() string {
	const again = " Give the order again, or another."
	a := u.activation()
	switch {
	case a.Startled && a.Halted:
		return u.model().Name + " fails the peril, and moves no further." + again
	case a.Startled && u.suffers(screaming):
		return u.model().Name + " screams, and the dead hear it." + again
	case a.Startled && u.horrified():
		latest := horrorNotes[u.latestHorror()]
		return u.model().Name + " is " + latest.name + ": " + latest.detail + "." + again
	case a.Shot:
		return u.model().Name + " has fired, and can still move. Click the ground, or go on to another."
	case u.engaged():
		return u.model().Name + " is in contact. Click the enemy to brawl with it, or to dodge away."
	}
	return "Click the ground to move, a plot point to search it, or an enemy to attack."
}

// takeOrder plays one order of the league that is acting.
func (g *game) takeOrder() {
	side := g.Board.Acting
	a := g.Ask(side, g.ordersQuestion())
	// While another league waits, Done is for one activation only.
	passing := g.readyOf(side)
	if g.rivalsWait() {
		passing = passing[:min(len(passing), 1)]
		if g.Current.Model != 0 {
			passing = nil
		}
	}
	if g.Current.Model != 0 && (a.Verb == finish || a.Verb == gamecore.Done) {
		g.Unit(g.Current.Model).retire()
	}
	switch {
	case a.Verb == finish:
	case a.Verb == gamecore.Done:
		for _, u := range passing {
			if u.ready() {
				u.activate()
				u.retire()
			}
		}
	case len(a.Models) > 0:
		for _, own := range g.GroupMoves(a) {
			if g.Check(own) == "" {
				g.give(own)
			}
		}
	default:
		g.give(a)
	}
	if g.Current.Model == 0 {
		g.Stage = directStage
	}
}

// give has a character carry out an order, which ends any other's activation.
func (g *game) give(a gamecore.Answer) {
	if g.Current.Model != 0 && g.Current.Model != a.Model {
		g.Unit(g.Current.Model).retire()
	}
	u := g.Unit(a.Model)
	stands := (g.Current.Model == u.id || u.activate()) && g.Check(a) == ""
	g.Current.Startled = !stands
	if stands {
		g.Obey(a)
	}
	if u.spent() {
		u.retire()
	}
}

func (g *game) mayGroup() gamecore.Refusal {
	if g.rivalsWait() {
		return "While another league has someone ready, characters activate one at a time."
	}
	return ""
}

// rivalsWait reports whether a league other than the one that is acting has someone ready.
func (g *game) rivalsWait() bool {
	return slices.ContainsFunc(g.waiting(), func(side gamecore.Side) bool { return side != g.Board.Acting })
}

// mayOrder says why a model takes no order now.
func (g *game) mayOrder(u unit) gamecore.Refusal {
	switch {
	case u.id == g.Current.Model:
	case !u.ready():
		return "It has had its activation this turn."
	case g.Current.Model == 0:
	case g.Current.Pinned:
		return "The character who is acting must brawl or dodge first."
	case g.rivalsWait():
		return "End this activation first: another league may be next."
	}
	return ""
}
