package zombietv

import (
	"cmp"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

// A Scavenge card is played by one of three orders, according to what it costs.
const (
	useItem       gamecore.Verb = "card"        // at any time, for nothing
	useItemNow    gamecore.Verb = "card-now"    // for nothing, during the model's activation
	useItemSlowly gamecore.Verb = "card-action" // for a special action

	smellingSalts gamecore.RuleID = "smelling-salts"

	shoesBonus = 2 * physics.Inch
)

// item is what a Scavenge card does when it is played as an order.
type item struct {
	verb gamecore.Verb
	// forms lists the ways to use it on a model. If there are none, idle says why.
	forms func(*game, unit) []gamecore.Answer
	idle  gamecore.Refusal
	// spot, if set, checks the spot that it needs.
	spot func(*game, unit, physics.Point) gamecore.Refusal
	use  func(*game, unit, gamecore.Answer)
}

// when is the forms of an item that has just one, under a condition.
func when(holds func(*game, unit) bool) func(*game, unit) []gamecore.Answer {
	return func(g *game, u unit) []gamecore.Answer {
		if holds(g, u) {
			return []gamecore.Answer{{}}
		}
		return nil
	}
}

// itemOf is the table of Scavenge items. Those that answer a roll are not here
// but in scavenge_reactions.go.
func (b *book) itemOf(c *catalogue.Card) item {
	always := when(func(*game, unit) bool { return true })
	if w := b.Weapon(c.Grants); w != nil {
		return item{verb: useItem, forms: always, use: func(g *game, u unit, _ gamecore.Answer) { g.equip(u, u.Improvise(*w)) }}
	}
	switch c.ID {
	case "first-aid-kit":
		return item{
			verb: useItemSlowly, idle: "Neither it nor a standing friend in contact is wounded.",
			forms: atHand(func(u, v unit) bool { return v.Hits < v.MaxHits && (v.ID == u.ID || v.standing()) }),
			use:   func(g *game, u unit, a gamecore.Answer) { g.heal(g.patient(u, a), c.ID) },
		}
	case smellingSalts:
		return item{
			verb: useItem, idle: "Neither it nor a friend in contact is stunned.",
			forms: atHand(func(_, v unit) bool { return v.stunned() }),
			use:   func(g *game, u unit, a gamecore.Answer) { g.mark(g.patient(u, a), 0, gamecore.Stunned) },
		}
	case "box-of-shells":
		return item{verb: useItem, idle: "It has no jammed firearm.", forms: jammedGuns, use: func(g *game, u unit, a gamecore.Answer) {
			i, _ := u.slotOf(a.Variant)
			g.unstall(u, i, "{model} reloads the {name}.")
		}}
	case "hammer-and-nails":
		return item{verb: useItem, idle: "It is not next to anything that it could barricade.", forms: barricadable,
			use: func(g *game, u unit, a gamecore.Answer) { g.fortify(u, a.Piece) }}
	case "flashlight":
		return item{verb: useItem, idle: "It has no shot to take in the dark.",
			forms: when(func(g *game, u unit) bool { return g.Board.Night && !u.ThisTurn.Fired }),
			use:   func(_ *game, u unit, _ gamecore.Answer) { u.ThisTurn.Lit = true }}
	case "black-coffee":
		return item{verb: useItemNow, forms: always, use: func(g *game, _ unit, _ gamecore.Answer) { g.current().Actions++ }}
	case "running-shoes":
		return item{verb: useItem, forms: always, use: func(_ *game, u unit, _ gamecore.Answer) { u.ThisTurn.Shod = true }}
	case "lucky-coin":
		return item{verb: useItem, idle: "The Luck Pool is full.", forms: when(func(g *game, _ unit) bool { return g.luck() < g.FullLuck }),
			use: func(g *game, _ unit, _ gamecore.Answer) { g.gainLuck(2) }}
	case alarmClock:
		return item{verb: useItem, forms: always, spot: (*game).maySetClock, use: (*game).setClock}
	}
	return item{}
}

// atHand is the forms of an item for the user itself or a friend in contact,
// which cannot be an animal.
func atHand(suits func(u, v unit) bool) func(*game, unit) []gamecore.Answer {
	return func(g *game, u unit) (forms []gamecore.Answer) {
		for v := range g.inPlay(u.Side) {
			if v.ID == u.ID && suits(u, v) {
				forms = append(forms, gamecore.Answer{})
			} else if v.ID != u.ID && !v.Has(animal) && suits(u, v) && g.touching(u, v) {
				forms = append(forms, gamecore.Answer{Target: v.ID})
			}
		}
		return forms
	}
}

func (g *game) patient(u unit, a gamecore.Answer) unit {
	if a.Target != 0 {
		return g.Unit(a.Target)
	}
	return u
}

func jammedGuns(_ *game, u unit) (forms []gamecore.Answer) {
	for i := range u.Attacks {
		if at := &u.Attacks[i]; u.Stalled.has(slot(i)) && at.Is(catalogue.Firearm) {
			forms = append(forms, gamecore.Answer{Variant: at.Name})
		}
	}
	return forms
}

func barricadable(g *game, u unit) (forms []gamecore.Answer) {
	for i := range g.Board.Gates {
		if gate := &g.Board.Gates[i]; g.atGate(u, gate) && g.mayBarricade(u, gate) == "" {
			forms = append(forms, gamecore.Answer{Piece: gate.Piece})
		}
	}
	return forms
}

func itemOrder(verb gamecore.Verb, actions int, outside bool) order {
	return order{
		verb: verb, kind: gamecore.UseOrder, rule: "scavenge-cards", actions: actions, outside: outside, anyTime: outside,
		offer: offerItems, check: checkItem,
		do: func(g *game, u unit, a gamecore.Answer) {
			g.spendItem(u, a.Card)
			g.book().itemOf(g.kindOf(a.Card)).use(g, u, a)
		},
		preview: func(g *game, _ unit, a gamecore.Answer) gamecore.Preview {
			p := gamecore.Preview{Title: g.Board.Card(a.Card).Text}
			if g.Board.Card(a.Card).Rule == alarmClock {
				p.Template = &gamecore.Template{At: a.At, Radius: clockReach, Under: g.inEarshot(a.At)}
			}
			return p
		},
	}
}

func offerItems(g *game, u unit, o *offers) {
	for id := range g.held(u.Side, catalogue.ScavengeDeck) {
		c := g.Board.Card(id)
		it := g.book().itemOf(g.kindOf(id))
		if it.verb != o.order.verb {
			continue
		}
		forms := it.forms(g, u)
		if len(forms) == 0 {
			forms = []gamecore.Answer{{}} // shown with its refusal
		}
		for _, a := range forms {
			a.Card = id
			var added *gamecore.Option
			if it.spot != nil {
				added = o.addSpot(c.Text, a, g.mayUseItem(u, id))
			} else {
				added = o.add(c.Text, a)
			}
			added.Help, added.Rule = c.Detail, c.Rule
		}
	}
}

func checkItem(g *game, u unit, a gamecore.Answer) gamecore.Refusal {
	if a.Card == 0 || g.Board.Card(a.Card).Side != u.Side || g.book().itemOf(g.kindOf(a.Card)).verb != a.Verb {
		return "That card is not played that way."
	}
	if refusal := g.mayUseItem(u, a.Card); refusal != "" {
		return refusal
	}
	it := g.book().itemOf(g.kindOf(a.Card))
	for _, form := range it.forms(g, u) {
		if form.Variant != a.Variant || form.Target != a.Target || form.Piece != a.Piece {
			continue
		}
		if it.spot != nil {
			return it.spot(g, u, a.At)
		}
		return ""
	}
	return cmp.Or(it.idle, "That card is not played that way.")
}

// mayUseItem holds the limits on playing any Scavenge card on a model.
func (g *game) mayUseItem(u unit, id gamecore.CardID) gamecore.Refusal {
	switch c := g.Board.Card(id); {
	case c.Place != gamecore.InHand || c.Side != u.Side:
		return "That card is not in your hand."
	case u.Has(animal):
		return "Cards cannot be played on an animal."
	case u.ThisTurn.Carded:
		return "Only one card can be played on a model each turn."
	case g.CardsThisTurn.Kept == id:
		return "That card has been used this turn."
	}
	return ""
}

func (g *game) spendItem(u unit, id gamecore.CardID) {
	u.ThisTurn.Carded = true
	place := gamecore.Discarded
	if g.kindOf(id).Kept {
		place = gamecore.InHand
		g.CardsThisTurn.Kept = id
	}
	g.moveCard(id, place, u.ID, "{model} uses the {name}.")
}
