package zombietv

import (
	"fmt"
	"slices"

	"deadair/gamecore"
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

// searchAt returns the place that a base could search, or nil.
func (g *game) searchAt(b physics.Base) *maps.Search {
	for i := range g.episode.Searches {
		if s := &g.episode.Searches[i]; b.Level == 0 && g.searchArea(s).Contains(b.At) {
			return s
		}
	}
	return nil
}

func (g *game) searchArea(s *maps.Search) physics.Polygon {
	return g.layout.Piece(g.layout.Find(s.In)).Points
}

func (g *game) maySearch(u unit, s *maps.Search) gamecore.Refusal {
	switch {
	case s == nil || u.Side != survivors:
		return "There is nothing to search here."
	case u.has(animal):
		return "An animal cannot search."
	case slices.Contains(g.Searched, s.ID):
		return "This place has been searched."
	case u.ThisTurn.Searched && !s.Once:
		return "A model can search only once a turn."
	case slices.Contains(s.Finds, findCard) && u.Found >= max(u.ranks(scavenger), 1):
		return "It has found all that it can. Scavengers can find a card for each rank; others, one."
	}
	return ""
}

// searchTest counts as passed from the first face that is good news.
func searchTest(u unit, s *maps.Search) test {
	good := slices.IndexFunc(s.Finds, func(f maps.Find) bool { return f != findNothing && f != findZombie })
	t := newTest(otherRoll, u, gamecore.Term{Rule: "searching", Text: "Search"}, gamecore.Face(max(good, 0)+1))
	t.graded, t.pass, t.fail = true, "a find", "no luck"
	return t
}

func searchOrder() order {
	return order{
		verb: search, rule: "searching", actions: 1,
		help: "One action: look for something useful.",
		offer: func(g *game, u unit, o *offers) {
			if u.Side == survivors && g.searchAt(u.Base) != nil {
				o.add("Search", gamecore.Answer{})
			}
		},
		check: func(g *game, u unit, _ gamecore.Answer) gamecore.Refusal { return g.maySearch(u, g.searchAt(u.Base)) },
		do:    func(g *game, u unit, _ gamecore.Answer) { g.search(u, g.searchAt(u.Base)) },
		preview: func(g *game, u unit, _ gamecore.Answer) gamecore.Preview {
			s := g.searchAt(u.Base)
			p := g.previewTest("Search", "Finds something useful", searchTest(u, s))
			if slices.Contains(s.Finds, findZombie) {
				p.Warnings = []string{"A zombie may be shut in here."}
			}
			return p
		},
	}
}

func (g *game) search(u unit, s *maps.Search) {
	u.ThisTurn.Searched = true
	if s.Once {
		g.Searched = append(g.Searched, s.ID)
	}
	t := searchTest(u, s)
	switch s.Finds[min(max(g.roll(&t).total, 1), len(s.Finds))-1] {
	case findCard:
		u.Found++
		g.find(u, g.draw(survivors, scavengeDeck), true)
	case findExtraCard:
		g.find(u, g.chooseCard(u), false)
	case findZombie:
		g.note(u.ID, "searching", "{model} lets out a trapped zombie.")
		lurker := arrival{Anchor: u.Base, Beyond: lurkerClear}
		lurker.Model = g.introduce(zombies, g.book.plain(basicZombie), "")
		g.arrive([]arrival{lurker})
	case findSurvivors:
		g.rescue(u.ID, u.Base)
	case findCache:
		g.raidCache(u)
	}
}

func (g *game) chooseCard(u unit) gamecore.CardID {
	left := slices.Compact(g.remaining(scavengeDeck))
	if len(left) == 0 {
		return 0
	}
	q := gamecore.Question{ID: askSearch, Model: u.ID, Prompt: u.Name + " can take any one Scavenge card."}
	for _, c := range left {
		q.Options = append(q.Options, gamecore.Option{Answer: gamecore.Answer{Verb: assign, Variant: string(c.ID)}, Label: c.Name, Help: c.Text, Rule: c.ID})
	}
	return g.deal(survivors, scavengeDeck, lookup(g.book.Scavenge, gamecore.RuleID(g.choose(survivors, q).Variant)))
}

// rescue adds 1D3 plain Extras, no more than one of them an animal.
func (g *game) rescue(finder gamecore.ModelID, beside physics.Base) {
	var arrivals []arrival
	animals := 0
	for range g.rollNumber(finder, gamecore.D3, "searching", "Survivors found hiding") {
		q := gamecore.Question{ID: askSearch, Model: finder, Prompt: "Who comes out of hiding?"}
		for _, p := range slices.Backward(g.book.Profiles) {
			if sideOf(p.Side) == survivors && p.Rank == extra && p.Billing == "" && (animals == 0 || lookup(p.Effects, animal) == nil) {
				q.Options = append(q.Options, profileOption(&p, p.Name))
			}
		}
		c := g.book.plain(maps.ProfileID(g.choose(survivors, q).Variant))
		if c.has(animal) {
			animals++
		}
		arrivals = append(arrivals, arrival{Model: g.introduce(survivors, c, ""), Anchor: beside, Within: hidingReach})
	}
	g.arrive(arrivals)
}

func profileOption(p *profile, label string) gamecore.Option {
	return gamecore.Option{Answer: gamecore.Answer{Verb: assign, Variant: string(p.ID)}, Label: label, Help: p.Text, Rule: p.rule()}
}

// raidCache gives the searcher any weapon worth up to twice 1D3 ratings, at
// the best hit number that it has.
func (g *game) raidCache(u unit) {
	worth := maps.Ratings(2 * g.rollNumber(u.ID, gamecore.D3, "searching", "A weapons cache, worth twice"))
	q := gamecore.Question{ID: askSearch, Model: u.ID, Prompt: fmt.Sprintf("%s can take any weapon of up to %d ratings.", u.Name, worth)}
	stock := slices.DeleteFunc(slices.Clone(g.book.Weapons), func(w weapon) bool { return w.Ratings > worth || w.is(natural) || w.is(unarmed) })
	slices.SortStableFunc(stock, func(a, b weapon) int { return int(b.Ratings - a.Ratings) })
	for _, w := range stock {
		q.Options = append(q.Options, gamecore.Option{Answer: gamecore.Answer{Verb: assign, Variant: string(w.ID)}, Label: w.Name, Help: w.Text, Rule: w.term().Rule})
	}
	w := lookup(stock, maps.WeaponID(g.choose(survivors, q).Variant))
	g.emit(gamecore.Event{Kind: gamecore.Noted, Model: u.ID, Name: w.Name, Rule: w.term().Rule, Text: "{model} takes the {name}."})
	best := slices.MinFunc(u.Attacks, func(a, b attack) int { return int(a.Hit) - int(b.Hit) })
	g.equip(u, attack{weapon: *w, Hit: best.Hit, Dice: 1})
}

// repairOrder is Repair.
func repairOrder() order {
	return order{
		verb: mend, rule: ruleOf(repair), actions: 2,
		help: "Both actions, once a game: an Intelligence test to turn junk into a Scavenge card.",
		offer: func(_ *game, u unit, o *offers) {
			if u.canUse(repair) {
				o.add("Repair", gamecore.Answer{})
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
			g.note(u.ID, ruleOf(repair), "{model} tinkers with some junk.")
			if g.passes(u, intelligence) {
				g.find(u, g.draw(survivors, scavengeDeck), false)
			}
		},
		preview: func(g *game, u unit, _ gamecore.Answer) gamecore.Preview {
			return g.previewStat("Repair", "Draws a card", u, intelligence)
		},
	}
}
