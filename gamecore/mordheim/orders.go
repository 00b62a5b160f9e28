package mordheim

import (
	"slices"
	"sync"

	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
)

const askOrders gamecore.QuestionID = "orders"

// order is something that a traveller can be told to do, in one phase.
type order struct {
	verb        gamecore.Verb
	variant     string
	phase       stage
	label, help string
	rule        gamecore.RuleID
	needsSpot   bool
	// suits, if set, tells the models that have the order at all.
	suits func(unit) bool
	// forms lists what it could be done to. Nil is one form, with nothing.
	forms func(unit) []gamecore.Answer
	// may judges the model, and check, if set, the form.
	may     func(unit) gamecore.Refusal
	check   func(unit, gamecore.Answer) gamecore.Refusal
	do      func(unit, gamecore.Answer)
	preview func(unit, gamecore.Answer, *gamecore.Preview)
}

var orders = sync.OnceValue(func() []order {
	return slices.Concat(
		[]order{moveOrder, chargeOrder, shootOrder(crossbow), shootOrder(pistol), shootOrder("bow")},
		spellOrders(), []order{blockOrder, breachOrder},
	)
})

// atEnemiesInRange leaves out those too far off for any order.
func atEnemiesInRange(u unit) (forms []gamecore.Answer) {
	for _, v := range u.enemies(min(u.vision(), inches(30)) + earshot) {
		forms = append(forms, gamecore.Answer{Target: v.ID})
	}
	return forms
}

func (o *order) answers(u unit) []gamecore.Answer {
	if o.suits != nil && !o.suits(u) {
		return nil
	}
	forms := []gamecore.Answer{{}}
	if o.forms != nil {
		forms = o.forms(u)
	}
	for i := range forms {
		forms[i].Verb, forms[i].Variant, forms[i].Model = o.verb, o.variant, u.ID
	}
	return forms
}

func (o *order) refuses(u unit, a gamecore.Answer) gamecore.Refusal {
	if refusal := o.may(u); refusal != "" || o.check == nil {
		return refusal
	}
	return o.check(u, a)
}

// orderFor finds the order of this phase that an answer gives.
func (u unit) orderFor(a gamecore.Answer) *order {
	all := orders()
	for i := range all {
		if o := &all[i]; o.phase == u.g.Stage && o.verb == a.Verb && o.variant == a.Variant && slices.ContainsFunc(o.answers(u), a.Same) {
			return o
		}
	}
	return nil
}

// options lists a model's orders in this phase, or only the first that is allowed.
func (u unit) options(first bool) (options []gamecore.Option) {
	all := orders()
	for i := range all {
		o := &all[i]
		if o.phase != u.g.Stage || first && o.may(u) != "" {
			continue
		}
		for _, a := range o.answers(u) {
			option := gamecore.Option{Answer: a, Label: o.label, Help: o.help, Rule: o.rule, NeedsSpot: o.needsSpot, Refusal: o.may(u)}
			if !o.needsSpot {
				option.Refusal = o.refuses(u, a)
			}
			if first && option.Refusal == "" {
				return []gamecore.Option{option}
			} else if !first {
				options = append(options, option)
			}
		}
	}
	return options
}

func (u unit) canAct() bool { return len(u.options(true)) > 0 }

var phases = map[stage]struct{ name, prompt string }{
	movementStage: {"Movement", "Charge first, by clicking a zombie. Then click the ground to move."},
	shootingStage: {"Shooting", "Click a zombie to shoot at it, or choose a spell."},
	labourStage:   {"Close combat", "Before the blows fall, click a door or window to block it or break it."},
}

// enter begins one of the living's phases, and gives a token to everyone who can do something in it.
func (g *game) enter(at stage) {
	g.Stage = at
	g.beginPhase(phases[at].name)
	for _, u := range g.which(living, unit.present) {
		if u.canAct() {
			u.mark(gamecore.Ready, 0)
		}
	}
}

// takeOrder plays one order, or ends the phase if nobody can do anything.
func (g *game) takeOrder() {
	a, able := gamecore.Answer{Verb: gamecore.Done}, g.which(living, unit.canAct)
	if len(able) > 0 {
		up := able[max(slices.IndexFunc(able, func(u unit) bool { return u.Tokens.Has(gamecore.Ready) }), 0)]
		a = g.step.Ask(&gamecore.Question{
			ID: askOrders, Seat: g.seats[living], Model: up.ID, TakesOrders: true, Prompt: phases[g.Stage].prompt,
			Options: []gamecore.Option{rulebook.Option(gamecore.Done, "", "End phase", "turn")},
		})
	}
	if a.Verb != gamecore.Done {
		u := g.unit(a.Model)
		u.mark(0, gamecore.Ready)
		u.orderFor(a).do(u, a)
		return
	}
	for _, u := range g.which(living, unit.present) {
		u.mark(0, gamecore.Ready)
	}
	switch g.Stage {
	case movementStage:
		g.endCharges()
		g.enter(shootingStage)
	case shootingStage:
		g.enter(labourStage)
	default:
		g.lineUp()
	}
}
