package pulp

import (
	"fmt"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

const searchPlot gamecore.Verb = "search"

// plot is what the board does not show of a plot point.
type plot struct {
	Major bool `json:"major,omitempty"`
	// Found is set once anyone has held it, and its rewards are settled.
	Found  bool   `json:"found,omitempty"`
	Reward string `json:"reward,omitempty"`
	Extra  extra  `json:"extra,omitempty"`
}

func (p *plot) points() int {
	if p.Major {
		return 3
	}
	return 1
}

// search is a plot point's second challenge, part done.
type search struct {
	Item   gamecore.ItemID `json:"item"`
	Card   card            `json:"card"`
	Scored int             `json:"scored"`
}

func (g *game) loosePlots() []gamecore.Item { return g.Scenario.Loose(maps.PlotPoint) }

// plotsOf lists the plot points that are held by the models that match.
func (g *game) plotsOf(match func(unit) bool) (items []gamecore.Item) {
	for _, it := range g.Scenario.Items() {
		if it.Carrier != 0 && g.Scenario.Is(&it, maps.PlotPoint) && match(g.Unit(it.Carrier)) {
			items = append(items, it)
		}
	}
	return items
}

// plots lists those that the model holds.
func (u unit) plots() []gamecore.Item { return u.g.plotsOf(func(v unit) bool { return v == u }) }

// approach is the walk to a plot point that leaves time to search it.
func (u unit) approach(id gamecore.ItemID) (physics.Route, gamecore.Refusal) {
	if refusal := u.mayAct(); refusal != "" {
		return physics.Route{}, refusal
	}
	marker := u.g.Board.Item(id).Base()
	scene := u.waryScene()
	if physics.Within(u.base(), marker, physics.Contact) && !scene.Sheltered(marker.At, u.base()) {
		return physics.Route{}, ""
	}
	left := short - u.record().ThisTurn.Moved
	if u.mayMove() == "" && physics.Within(u.base(), marker, left) {
		if r, ok := u.mover(scene, left).ToContact(marker); ok {
			return r, ""
		}
	}
	return physics.Route{}, `To search it, get there with a move of no more than 6".`
}

func searchOrder() order {
	return order{
		Verb: searchPlot, Kind: gamecore.UseOrder, Label: "Search", Rule: "plot-points", Help: `Walk up to 6" to a plot point, face its peril, and then its challenge.`,
		Forms: func(u unit) (forms []gamecore.Answer) {
			for _, it := range u.g.loosePlots() {
				forms = append(forms, gamecore.Answer{Item: it.ID})
			}
			return forms
		},
		Check: func(u unit, a gamecore.Answer) gamecore.Refusal {
			_, refusal := u.approach(a.Item)
			return refusal
		},
		Do: func(u unit, a gamecore.Answer) {
			if r, _ := u.approach(a.Item); u.travel(r) {
				u.search(a.Item)
				u.g.Current.Over = true
			}
		},
		Preview: func(u unit, a gamecore.Answer, p *gamecore.Preview) {
			r, _ := u.approach(a.Item)
			u.showRoute(r, p)
			peril := u.challengeOdds()
			second := peril
			if s := u.record().Search; s.Item == a.Item && r.Length == 0 {
				need := s.Card.value() - s.Scored
				second = float64(u.throwsFor(s.Card, need)[0].atLeast(need)) / certain
			}
			p.Title = "Search: " + u.g.Board.Item(a.Item).Name
			p.Odds = append(p.Odds, gamecore.Chance{Label: "passes its peril", P: peril}, gamecore.Chance{Label: "takes it this turn", P: peril * second})
			p.Warnings = append(p.Warnings, "The odds are for a full deck. A failed peril deals hits, and every die that fails, in either test, brings a zombie.")
		},
	}
}

// search attempts a plot point: a peril, and then its challenge.
func (u unit) search(id gamecore.ItemID) {
	g := u.g
	peril := u.challenge("plot-points", "the peril")
	u.rummage(peril.failedDice)
	if !peril.passed {
		(&fighter{unit: u, carded: g.Current.Carded}).takeHits(peril.card.value(), false, false)
		return
	}
	s := u.record().Search
	if s.Item != id {
		s = search{Item: id, Card: u.drawFor("plot-points", "the search")}
	}
	scored, failed := u.attempt(s.Card, s.Card.value()-s.Scored, "the search")
	u.rummage(failed)
	s.Scored += scored
	if s.Scored < s.Card.value() {
		u.record().Search = s
		g.note(u, "plot-points", fmt.Sprintf("{model} has %d of %d successes, and can go on next turn.", s.Scored, s.Card.value()))
		return
	}
	u.record().Search = search{}
	it := *g.Board.Item(id)
	it.Carrier = u.id
	g.Emit(gamecore.Event{Kind: gamecore.ItemChanged, Model: u.id, Item: &it, Name: it.Name, Rule: "plot-points", Text: "{model} has it: {name}."})
	g.showPoints()
	u.seizeInitiative()
	u.claimRewards(&g.Plots[id-1])
}

// rummage brings a zombie 6" off for each die that a searcher has failed.
func (u unit) rummage(failedDice int) {
	g := u.g
	g.summon(failedDice, "plot-points", "hear the rummaging", func() (at, toward physics.Point) {
		from, way := u.base().At, g.anyWay()
		// A way that leads off the table is turned by quarters.
		for range 4 {
			at = from.Toward(from.Add(way), short+2*physics.StandardRadius)
			if at == g.Inside(at) {
				break
			}
			way = physics.Point{X: -way.Y, Y: way.X}
		}
		return at, from
	}, berth)
}

func (u unit) dropPlots() {
	for _, it := range u.plots() {
		it.Carrier = 0
		it.At = u.base().At
		u.g.Emit(gamecore.Event{Kind: gamecore.ItemChanged, Model: u.id, Item: &it, Name: it.Name, Rule: "plot-points", Text: "{model} drops it: {name}."})
		u.g.showPoints()
	}
}
