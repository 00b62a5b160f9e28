package sbg

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/skirmish"
	"deadair/physics"
)

// doctrine is a plan, as the scripts read it.
type doctrine struct {
	gamecore.Plan
	// A company that is thorough fights all that it can reach, one that is
	// loud fires its guns while a pit is still hidden, and one that is patient stands its ground.
	thorough, loud, patient bool
	// lure ranks the living for the zombies, the lowest first. Nil leaves each to its instinct.
	lure func(unit) int
}

var doctrines = [...][]doctrine{
	living: {
		{Plan: skirmish.Plan("", "rush the nearest pit quietly, and fight only what bars the way")},
		{Plan: skirmish.Plan("thorough", "keep together, and cut down every zombie on the way to a pit"), thorough: true},
		{Plan: skirmish.Plan("loud", "fire at will, whatever it wakes"), loud: true},
		{Plan: skirmish.Plan("patient", "stand, shoot, and cut down whatever comes"), thorough: true, patient: true},
	},
	dead: {
		{Plan: skirmish.Plan("", "drag down whoever is nearest")},
		{Plan: skirmish.Plan("weakest", "mob the least armoured"), lure: func(u unit) int { return u.stats().Defence }},
		{Plan: skirmish.Plan("heroes", "mob the heroes"), lure: func(u unit) int { return -int(u.profile().Cost) }},
	},
}

// Plans implements [gamecore.Strategist].
func (g *game) Plans(q *gamecore.Question) (plans []gamecore.Plan) {
	if q.ID == skirmish.AskOrders && (g.stage() == marchStage || g.stage() == huntStage) {
		for _, d := range doctrines[g.commander()] {
			plans = append(plans, d.Plan)
		}
	}
	return plans
}

// Evaluate implements [gamecore.Strategist].
func (g *game) Evaluate(side gamecore.Side) int {
	const perPit, perWound, wholeCompany, perZombie, perInch = 3000, 600, 9000, 40, 30
	lead := 2000 * (g.Board.Result.Points(living) - g.Board.Result.Points(dead))
	if !g.Board.Result.Over {
		lead = perPit*(g.pitsClosed()-1) - wholeCompany*g.losses()/g.mustered() - perZombie*len(g.zombies())
		for _, p := range g.openPits() {
			lead += perWound * (p.MaxHits - p.Hits)
		}
		lead -= perInch * int(middleOf(g.company(nil)).Dist(g.objective())/physics.Inch)
	}
	if side == dead {
		return -lead
	}
	return lead
}

// Script implements [gamecore.Strategist].
func (g *game) Script(brief gamecore.Brief, q *gamecore.Question) gamecore.Advice {
	first, last := q.Options[0].Answer, q.Options[len(q.Options)-1].Answer
	switch q.ID {
	case skirmish.AskOrders:
		list := doctrines[g.commander()]
		troops := g.Which(g.commander(), nil)
		if g.TakesOrders(brief.Model) && g.CanAct(g.Unit(brief.Model)) {
			troops = []unit{g.Unit(brief.Model)}
		}
		return list[max(slices.IndexFunc(list, func(d doctrine) bool { return d.ID == brief.Plan }), 0)].command(g, troops)
	case askPit, askGroup:
		return skirmish.Advise(last, "What the dice choose, nobody can guess.")
	case askLead:
		return skirmish.Advise(last, "Might is worth more against a pit.")
	case askMight:
		if u := g.Unit(q.Model); u.Hits > 1 && !slices.ContainsFunc(g.openPits(), func(p unit) bool { return u.gapTo(p) <= 2*giveGround }) {
			return skirmish.Advise(last, "Might is worth more against a pit.")
		}
		fallthrough
	case askWill, askFate:
		return skirmish.Advise(first, "It will not be needed more than now.")
	}
	return g.Game.Script(brief, q)
}

func (d doctrine) command(g *game, troops []unit) gamecore.Advice {
	wishes := func(unit) []gamecore.Advice { return nil }
	switch at := g.stage(); {
	case at == marchStage:
		return d.march(g, troops)
	case at == shootStage && !d.hushed(g):
		return skirmish.Advise(gamecore.Answer{Verb: fireAtWill}, "Every one that falls is one fewer to fight.")
	case at == shootStage:
		wishes = unit.quietShots
	case at == stanceStage:
		wishes = unit.stancesWanted
	case at == huntStage && d.lure != nil:
		wishes = d.chargesWanted
	}
	for _, u := range troops {
		if advice, ok := g.FirstAllowed(wishes(u)...); ok {
			return advice
		}
	}
	return skirmish.Advise(gamecore.Answer{Verb: gamecore.Done}, "There is nothing more worth doing.")
}

// hushed reports whether the guns are to keep quiet. The living can count the pits that have shown themselves.
func (d doctrine) hushed(g *game) bool {
	return !d.loud && len(g.openPits())+g.pitsClosed() < pitCount
}

func (u unit) quietShots() []gamecore.Advice {
	if v, ok := u.mark(); ok && u.shootsWith(light) {
		return []gamecore.Advice{skirmish.Advise(gamecore.Answer{Verb: shoot, Model: u.ID, Target: v.ID}, "An arrow wakes no pit.")}
	}
	return nil
}

func (u unit) stancesWanted() []gamecore.Advice {
	wish := func(s stance, why string) []gamecore.Advice {
		return []gamecore.Advice{skirmish.Advise(gamecore.Answer{Verb: adopt, Variant: string(s), Model: u.ID}, why)}
	}
	switch f := u.g.fightOf(u); {
	case slices.ContainsFunc(f.sides[dead], func(v unit) bool { return v.isPit() }):
		return wish(twoHanded, "A pit is hard to harm, and never strikes back.")
	case len(f.sides[dead]) > 2 && len(f.pikes) == 0:
		return wish(shielding, "There are too many of them.")
	}
	return nil
}

func (d doctrine) chargesWanted(z unit) (wishes []gamecore.Advice) {
	if z.mayCharge() != "" {
		return nil
	}
	for _, v := range move.Ranked(z.quarries(), func(v unit) physics.Length { return physics.Length(d.lure(v)) }) {
		wishes = append(wishes, skirmish.Advise(gamecore.Answer{Verb: charge, Model: z.ID, Target: v.ID}, "He is the one who matters."))
	}
	return wishes
}
