package zombietv

import (
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

const take gamecore.Verb = "take"

// layOutItems puts the episode's items on the board, in the episode's order.
func (g *game) layOutItems() {
	for i, item := range g.episode.Items {
		g.emit(gamecore.Event{Kind: gamecore.ItemChanged, Item: &gamecore.Item{
			ID: gamecore.ItemID(i + 1), Name: item.Name, Style: item.Style, At: item.At,
		}})
	}
}

// props returns the episode's own items, as they stand.
func (g *game) props() []gamecore.Item {
	return g.Table.Items[:min(len(g.episode.Items), len(g.Table.Items))]
}

// prop returns one of them by its id in the episode, or nil.
func (g *game) prop(id maps.ID) *gamecore.Item {
	if i := slices.IndexFunc(g.episode.Items, func(it maps.Item) bool { return it.ID == id }); i >= 0 && i < len(g.Table.Items) {
		return &g.Table.Items[i]
	}
	return nil
}

func (g *game) carried(u unit) *gamecore.Item {
	for i := range g.Table.Items {
		if it := &g.Table.Items[i]; it.Carrier == u.ID && !it.Gone {
			return it
		}
	}
	return nil
}

func loose(it *gamecore.Item) bool { return !it.Gone && it.Carrier == 0 }

func (g *game) mayCarry(u unit, it *gamecore.Item) gamecore.Refusal {
	switch {
	case !loose(it) || int(it.ID) > len(g.episode.Items):
		return "That is not there for the taking."
	case u.Side == zombies:
		return "Zombies ignore it."
	case g.carried(u) != nil:
		return "It is carrying something already."
	}
	return ""
}

func (g *game) atItem(u unit, it *gamecore.Item) bool {
	return g.touch(u.Base, it.Base()) != physics.Apart
}

// noun fits the name of an item or an exit into a sentence, after "the".
func noun(name string) string { return strings.TrimPrefix(strings.ToLower(name), "the ") }

func (g *game) changeItem(by unit, it gamecore.Item, text string) {
	g.emit(gamecore.Event{Kind: gamecore.ItemChanged, Model: by.ID, Item: &it, Name: noun(it.Name), Rule: "items", Text: text})
}

func (g *game) pickUp(u unit, it gamecore.Item) {
	it.Carrier = u.ID
	g.changeItem(u, it, "{model} picks up the {name}.")
	g.deliver(u)
}

// dropItem leaves what a model carries where it is.
func (g *game) dropItem(u unit) {
	if carried := g.carried(u); carried != nil {
		it := *carried
		it.Carrier, it.At, it.Level = 0, u.Base.At, u.Base.Level
		g.changeItem(u, it, "{model} drops the {name}.")
	}
}

func takeOrder() order {
	return order{
		verb: take, rule: "items", help: "Free: pick it up.",
		offer: func(g *game, u unit, o *offers) {
			for _, it := range g.props() {
				if u.Side == survivors && loose(&it) && g.atItem(u, &it) {
					o.add("Pick up", gamecore.Answer{Item: it.ID})
				}
			}
		},
		check: func(g *game, u unit, a gamecore.Answer) gamecore.Refusal {
			if a.Item == 0 || !g.atItem(u, g.Table.Item(a.Item)) {
				return "It must be in contact to pick that up."
			}
			return g.mayCarry(u, g.Table.Item(a.Item))
		},
		do: func(g *game, u unit, a gamecore.Answer) { g.pickUp(u, *g.Table.Item(a.Item)) },
	}
}

// offerErrands lets a click on an item or an exit send a survivor to it.
func (g *game) offerErrands(u unit, o *offers) {
	if u.Side == zombies {
		return
	}
	for _, it := range g.props() {
		if loose(&it) && !g.atItem(u, &it) {
			o.add("Go to", gamecore.Answer{Item: it.ID})
		}
	}
	for i := range g.episode.Exits {
		if exit := &g.episode.Exits[i]; !g.atExit(u, exit) {
			for _, piece := range g.exitPieces(exit) {
				o.add("Go to", gamecore.Answer{Piece: piece})
			}
		}
	}
}

// runErrands does what a survivor has moved for: picking up, delivering, leaving.
func (g *game) runErrands(u unit, a gamecore.Answer) {
	if u.Side == zombies {
		return
	}
	if a.Item != 0 && g.atItem(u, g.Table.Item(a.Item)) && g.mayCarry(u, g.Table.Item(a.Item)) == "" {
		g.pickUp(u, *g.Table.Item(a.Item))
	}
	g.deliver(u)
	g.offerToLeave(u)
}
