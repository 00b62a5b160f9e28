package pulp

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/skirmish"
	"deadair/physics"
)

// doctrine is a plan, as the script reads it.
type doctrine struct {
	gamecore.Plan
	// enough is the score at which a league stops searching and hides. Zero is never.
	enough int
	// leaderOnly keeps the others away from plot points, and minorsFirst leaves the major for last.
	leaderOnly, minorsFirst bool
	// loud shoots what is near, noise or not.
	loud bool
}

var doctrines = []doctrine{
	{Plan: gamecore.Plan{Summary: "send the Leader for the major plot point, and the rest for the nearest"}},
	{Plan: gamecore.Plan{ID: "lie-low", Summary: "keep what has been found, and stay out of sight"}, enough: 1},
	{Plan: gamecore.Plan{ID: "leader-only", Summary: "leave the searching to the Leader"}, leaderOnly: true},
	{Plan: gamecore.Plan{ID: "minors-first", Summary: "take the nearer plot points first"}, minorsFirst: true},
	{Plan: gamecore.Plan{ID: "open-fire", Summary: "shoot whatever comes near"}, loud: true},
}

// Plans implements [gamecore.Strategist].
func (g *game) Plans(q *gamecore.Question) (plans []gamecore.Plan) {
	for i := 0; q.ID == skirmish.AskOrders && i < len(doctrines); i++ {
		plans = append(plans, doctrines[i].Plan)
	}
	return plans
}

// Evaluate implements [gamecore.Strategist]. A game is shorter than a planner's
// rollout, so the score as it stands will do.
func (g *game) Evaluate(side gamecore.Side) int {
	const point, win = 1000, 3000
	prospects := point * g.score(side)
	if r := &g.Board.Result; r.Over && !r.Draw && r.Winner == side {
		prospects += win
	}
	return prospects
}

// Script implements [gamecore.Strategist].
func (g *game) Script(brief gamecore.Brief, q *gamecore.Question) gamecore.Advice {
	switch q.ID {
	case skirmish.AskOrders:
		d, u := doctrines[max(slices.IndexFunc(doctrines, func(d doctrine) bool { return d.ID == brief.Plan }), 0)], g.Unit(q.Model)
		if g.TakesOrders(brief.Model) && g.mayOrder(g.Unit(brief.Model)) == "" {
			u = g.Unit(brief.Model)
		}
		return d.orderFor(u)
	case askDefence:
		// A card is spent on the skill that would be used anyway, by one who has something to lose.
		u := g.Unit(q.Model)
		best := g.pending.fight.defences()[0]
		for _, o := range q.Options {
			if o.Card != 0 && o.Rule == boosts[best.skill] && (u.laden() || u.model().Hits == 1) {
				return gamecore.Advice{Answer: o.Answer, Why: "This fight is worth a card."}
			}
		}
		return gamecore.Advice{Answer: q.Options[0].Answer, Why: "This skill has the most dice to show for it."}
	case askSlip:
		return gamecore.Advice{Answer: q.Options[slices.IndexFunc(q.Options, func(o gamecore.Option) bool { return !o.NeedsSpot })].Answer, Why: "Out of contact, it is free to move."}
	case askBlocks:
		return gamecore.Advice{Answer: q.Options[0].Answer, Why: "Staying unhurt matters more than one zombie."}
	}
	return g.Game.Script(brief, q)
}

func (u unit) laden() bool { return len(u.plots()) > 0 }

// orderFor tries the rules of thumb in turn.
func (d doctrine) orderFor(u unit) gamecore.Advice {
	for _, tactic := range []struct {
		wishes func(unit) []gamecore.Answer
		why    string
	}{
		{wantedCards, "This card will not have a better moment."},
		{wantedFight, "In contact, fight with whichever skill is stronger."},
		{wantedRide, "What it holds is safest off the table."},
		{d.wantedShot, "This shot is worth the noise."},
		{d.wantedPlot, "Plot points are all that counts."},
		{wantedHiding, "Fewest zombies can see it there."},
	} {
		if a, ok := u.firstLegal(tactic.wishes(u)...); ok {
			return gamecore.Advice{Answer: a, Why: tactic.why}
		}
	}
	a, ok := u.firstLegal(gamecore.Answer{Verb: hold, Model: u.id})
	if !ok {
		a = gamecore.Answer{Verb: gamecore.Done}
	}
	return gamecore.Advice{Answer: a, Why: "It is best off where it is."}
}

func (u unit) playing(effect gamecore.RuleID, on gamecore.ModelID) (wishes []gamecore.Answer) {
	for _, id := range u.g.holding(u.side(), effect) {
		wishes = append(wishes, gamecore.Answer{Verb: playCard, Variant: string(effect), Model: u.id, Card: id, Target: on})
	}
	return wishes
}

func wantedCards(u unit) (wishes []gamecore.Answer) {
	for v := range u.g.all() {
		if u.friend(v) && v.hurt() {
			wishes = append(wishes, u.playing(secondWind, v.id)...)
		}
	}
	if watchers := u.nearestFirst(u.g.watchers(u.base())); len(watchers) > 0 && (u.laden() || u.record().Search.Item != 0) {
		wishes = append(wishes, u.playing(distraction, watchers[0].id)...)
	}
	return wishes
}

func wantedFight(u unit) []gamecore.Answer {
	foes := u.nearestFirst(u.foes())
	if len(foes) == 0 {
		return nil
	}
	// The skill that it would defend with is the one to attack with.
	var wishes []gamecore.Answer
	for _, s := range foes[0].fightWith(u, stance{skill: brawl}, 0).defences() {
		wishes = append(wishes, u.meleeAt(foes[0], s))
	}
	return wishes
}

func wantedRide(u unit) []gamecore.Answer {
	if len(u.g.watchers(u.base())) > 2 || len(u.g.loosePlots()) == 0 {
		return []gamecore.Answer{{Verb: driveOff, Model: u.id}}
	}
	return nil
}

// wantedShot fires at a rival who holds a plot point, or at anything near if the plan is loud.
func (d doctrine) wantedShot(u unit) []gamecore.Answer {
	v, ok := u.nearestEnemy(far, unit.unengaged)
	if !ok || u.record().Search.Item != 0 || u.throwOf(shoot, "").Dice < 3 || !d.loud && !v.laden() && v.record().Attitude != hostile {
		return nil
	}
	return []gamecore.Answer{{Verb: fire, Model: u.id, Target: v.id}}
}

// wantedPlot searches the model's own plot point, or heads for it if there is time.
func (d doctrine) wantedPlot(u unit) []gamecore.Answer {
	it, ok := d.errands(u.g, u.side())[u.id]
	if !ok {
		return nil
	}
	wishes := []gamecore.Answer{{Verb: searchPlot, Model: u.id, Item: it.ID}}
	if u.record().ThisTurn.Moved == 0 && !physics.Within(u.base(), it.Base(), physics.Contact) {
		wishes = append(wishes, u.moveTo(it.At))
	}
	return wishes
}

// errands shares out the loose plot points, the ablest character choosing first.
func (d doctrine) errands(g *game, side gamecore.Side) map[gamecore.ModelID]gamecore.Item {
	errands := map[gamecore.ModelID]gamecore.Item{}
	plots := g.loosePlots()
	if d.enough > 0 && g.score(side) >= d.enough {
		return errands
	}
	members := g.which(func(u unit) bool { return u.side() == side })
	slices.SortStableFunc(members, func(a, b unit) int { return b.record().Character.Level - a.record().Character.Level })
	for i, u := range members {
		price := func(it gamecore.Item) physics.Length {
			if g.Plots[it.ID-1].Major && i == 0 && !d.minorsFirst || u.record().Search.Item == it.ID {
				return 0
			}
			return it.At.Dist(u.base().At)
		}
		if len(plots) == 0 || i > 0 && (d.leaderOnly || u.laden()) {
			continue
		}
		it := slices.MinFunc(plots, func(a, b gamecore.Item) int { return int(price(a) - price(b)) })
		if turnsLeft := physics.Length(g.Episode.End.Turns - g.Board.Turn); physics.Within(u.base(), it.Base(), short+turnsLeft*far) {
			errands[u.id], plots = it, slices.DeleteFunc(plots, func(other gamecore.Item) bool { return other.ID == it.ID })
		}
	}
	return errands
}

// wantedHiding moves to where fewest zombies would see it, if that is anywhere but here.
func wantedHiding(u unit) []gamecore.Answer {
	const fan = 30
	least := len(u.g.watchers(u.base()))
	if least == 0 || u.record().ThisTurn.Moved > 0 || u.mayMove() != "" {
		return nil
	}
	var wishes []gamecore.Answer
	scene := u.waryScene()
	from := u.base().At
	for degrees := 0; degrees < 360; degrees += fan {
		for _, d := range [...]physics.Length{u.allowance() / 2, u.allowance() - hurdle} {
			at := u.g.Inside(from.Toward(from.Add(physics.Bearing(degrees)), d))
			if _, perilous := u.perilOn(physics.Beeline(from, at)); perilous || !scene.Fits(physics.StandardBase(at)) || !scene.Straight(u.base(), at, physics.Gait{}) {
				continue
			}
			if n := len(u.g.watchers(physics.StandardBase(at))); n < least {
				wishes = []gamecore.Answer{u.moveTo(at)}
				least = n
			}
		}
	}
	return wishes
}
