package zombietv

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/internal/words"
	"deadair/maps"
	"deadair/physics"
)

const (
	search    gamecore.Verb       = "search"
	mend      gamecore.Verb       = "repair"
	askSearch gamecore.QuestionID = "find"

	// lurkerClear is how far from the searcher a trapped zombie must be placed.
	lurkerClear = 4 * physics.Inch
	hidingReach = 3 * physics.Inch
)

// What a search can turn up.
const (
	findNothing   maps.Find = "nothing"
	findCard      maps.Find = "card"
	findExtraCard maps.Find = "extra-card"
	findZombie    maps.Find = "trapped-zombie"
	findSurvivors maps.Find = "hidden-survivors"
	findCache     maps.Find = "weapons-cache"
)

var finds = []maps.Find{findNothing, findCard, findExtraCard, findZombie, findSurvivors, findCache}

func (g *game) maySearch(u unit) gamecore.Refusal {
	refusal := g.Scenario.MaySearch(u.Model)
	if s := g.Scenario.SearchAt(u.Model); refusal == "" && u.ThisTurn.Searched && !s.Once && len(s.Finds) > 0 {
		return "A model can search only once a turn."
	}
	return refusal
}

func findOn(s *maps.Search, total int) maps.Find { return s.Finds[min(max(total, 1), len(s.Finds))-1] }

// findWorth tells good finds from bad. Which good one is best is for the player to say.
func findWorth(f maps.Find) int {
	switch f {
	case findZombie:
		return -1
	case findNothing:
		return 0
	}
	return 1
}

// searchTest counts as passed from the first face that is good news.
func searchTest(u unit, s *maps.Search) test {
	good := slices.IndexFunc(s.Finds, func(f maps.Find) bool { return findWorth(f) > 0 })
	t := newTest(otherRoll, u, gamecore.Term{Rule: "searching", Text: "Search"}, gamecore.Face(max(good, 0)+1))
	t.pass, t.fail = "a find", "no luck"
	t.worth = func(total int) int { return findWorth(findOn(s, total)) }
	t.means = func(total int) string { return words.Spaced(findOn(s, total)) }
	return t
}

func searchOrder() order {
	return order{
		verb: search, kind: gamecore.UseOrder, rule: "searching", actions: 1,
		help: "One action: look for something useful.",
		offer: func(g *game, u unit, o *offers) {
			if g.Scenario.SearchAt(u.Model) != nil {
				o.add("Search", gamecore.Answer{})
			}
		},
		check: func(g *game, u unit, _ gamecore.Answer) gamecore.Refusal { return g.maySearch(u) },
		do:    func(g *game, u unit, _ gamecore.Answer) { g.search(u, g.Scenario.SearchAt(u.Model)) },
		preview: func(g *game, u unit, _ gamecore.Answer) gamecore.Preview {
			s := g.Scenario.SearchAt(u.Model)
			p := gamecore.Preview{Title: "Search"}
			if len(s.Finds) > 0 {
				p = g.previewTest("Search", "Finds something useful", searchTest(u, s))
			}
			p.Odds = append(g.Scenario.SearchOdds(s), p.Odds...)
			if slices.Contains(s.Finds, findZombie) {
				p.Warnings = []string{"A zombie may be shut in here."}
			}
			return p
		},
	}
}

func (g *game) search(u unit, s *maps.Search) {
	u.ThisTurn.Searched = true
	g.Scenario.Search(u.Model, s)
	if len(s.Finds) == 0 {
		return
	}
	t := searchTest(u, s)
	switch findOn(s, g.roll(&t).total) {
	case findCard:
		g.findBySearching(u, g.draw(survivors, catalogue.ScavengeDeck))
	case findExtraCard:
		g.findBySearching(u, g.chooseCard(u))
	case findZombie:
		g.note(u.ID, "searching", "{model} lets out a trapped zombie.")
		lurker := scenario.Arrival{Anchor: u.Base, Beyond: lurkerClear}
		lurker.Model = g.introduce(zombies, g.book().Plain(catalogue.BasicZombie), "")
		g.Scenario.Arrive([]scenario.Arrival{lurker})
	case findSurvivors:
		g.rescue(u.ID, u.Base)
	case findCache:
		g.raidCache(u)
	}
}

func (g *game) chooseCard(u unit) gamecore.CardID {
	left := slices.Compact(g.remaining(catalogue.ScavengeDeck))
	if len(left) == 0 {
		return 0
	}
	q := gamecore.Question{ID: askSearch, Model: u.ID, Prompt: u.Name + " can take any one Scavenge card."}
	for _, c := range left {
		q.Options = append(q.Options, gamecore.Option{Answer: gamecore.Answer{Verb: assign, Variant: string(c.ID)}, Label: c.Name, Help: c.Text, Rule: c.ID})
	}
	return g.deal(survivors, catalogue.ScavengeDeck, catalogue.Lookup(g.book().Scavenge, gamecore.RuleID(g.Ask(survivors, q).Variant)))
}

// rescue adds 1D3 plain Extras, no more than one of them an animal.
func (g *game) rescue(finder gamecore.ModelID, beside physics.Base) {
	var arrivals []scenario.Arrival
	animals := 0
	hiding := numberTestFor(g.Unit(finder), gamecore.D3, gamecore.Term{Rule: "searching", Text: "Survivors found hiding"})
	for range g.roll(&hiding).total {
		q := gamecore.Question{ID: askSearch, Model: finder, Prompt: "Who comes out of hiding?"}
		for _, p := range slices.Backward(g.book().Profiles) {
			if catalogue.SideOf(p.Side) == survivors && p.IsCommonExtra() && (animals == 0 || catalogue.Lookup(p.Effects, animal) == nil) {
				q.Options = append(q.Options, profileOption(&p, p.Name))
			}
		}
		c := g.book().Plain(maps.ProfileID(g.Ask(survivors, q).Variant))
		if c.Has(animal) {
			animals++
		}
		arrivals = append(arrivals, scenario.Arrival{Model: g.introduce(survivors, c, ""), Anchor: beside, Within: hidingReach})
	}
	g.Scenario.Arrive(arrivals)
}

func profileOption(p *catalogue.Profile, label string) gamecore.Option {
	return gamecore.Option{Answer: gamecore.Answer{Verb: assign, Variant: string(p.ID)}, Label: label, Help: p.Text, Rule: p.Rule()}
}

// raidCache gives the searcher any weapon worth up to twice 1D3 ratings, at
// the best hit number that it has.
func (g *game) raidCache(u unit) {
	size := numberTestFor(u, gamecore.D3, gamecore.Term{Rule: "searching", Text: "A weapons cache, worth twice"})
	worth := maps.Ratings(2 * g.roll(&size).total)
	q := gamecore.Question{ID: askSearch, Model: u.ID, Prompt: fmt.Sprintf("%s can take any weapon of up to %d ratings.", u.Name, worth)}
	stock := slices.DeleteFunc(slices.Clone(g.book().Weapons), func(w catalogue.Weapon) bool {
		return w.Ratings > worth || !w.IsForSale() || w.Is(catalogue.Unarmed)
	})
	slices.SortStableFunc(stock, func(a, b catalogue.Weapon) int { return int(b.Ratings - a.Ratings) })
	for _, w := range stock {
		q.Options = append(q.Options, gamecore.Option{Answer: gamecore.Answer{Verb: assign, Variant: string(w.ID)}, Label: w.Name, Help: w.Text, Rule: w.Term().Rule})
	}
	w := catalogue.Lookup(stock, maps.WeaponID(g.Ask(survivors, q).Variant))
	u = g.bearerFor(u)
	if u.Model == nil {
		g.note(0, "searching", "Nobody is near enough to take it.")
		return
	}
	g.Emit(gamecore.Event{Kind: gamecore.Noted, Model: u.ID, Name: w.Name, Rule: w.Term().Rule, Text: "{model} takes the {name}."})
	best := slices.MinFunc(u.Attacks, func(a, b catalogue.Attack) int { return int(a.Hit) - int(b.Hit) })
	g.equip(u, catalogue.Attack{Weapon: *w, Hit: best.Hit, Dice: 1})
}

// repairOrder is Repair.
func repairOrder() order {
	return order{
		verb: mend, kind: gamecore.UseOrder, rule: catalogue.RuleOf(repair), actions: 2,
		help: "Both actions, once a game: an Intelligence test to turn junk into a Scavenge card.",
		offer: func(_ *game, u unit, o *offers) {
			if u.canUse(repair) {
				o.add("Repair junk", gamecore.Answer{})
			}
		},
		check: func(_ *game, u unit, _ gamecore.Answer) gamecore.Refusal {
			if !u.canUse(repair) || u.Side != survivors {
				return "It has nothing to repair."
			}
			return ""
		},
		do: func(g *game, u unit, _ gamecore.Answer) {
			u.useForGame(repair)
			g.note(u.ID, catalogue.RuleOf(repair), "{model} tinkers with some junk.")
			if g.passes(u, catalogue.Intelligence) {
				g.find(u, g.draw(survivors, catalogue.ScavengeDeck), u.is)
			}
		},
		preview: func(g *game, u unit, _ gamecore.Answer) gamecore.Preview {
			return g.previewStat("Repair junk", "Draws a card", u, catalogue.Intelligence)
		},
	}
}

// bearerFor returns who takes a weapon from a cache: the finder, or if that is an
// animal its nearest friend within 6". It is empty if there is none.
func (g *game) bearerFor(finder unit) unit {
	for _, id := range g.byDistance(finder.Side, finder.Base) {
		if u := g.Unit(id); !u.Has(animal) && (u.is(finder) || u.beside(finder)) {
			return u
		}
	}
	return unit{}
}
