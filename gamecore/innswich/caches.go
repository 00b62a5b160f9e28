package innswich

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
	"deadair/maps"
	"deadair/physics"
)

const (
	askToken  gamecore.QuestionID = "token"
	hideToken gamecore.Verb       = "hide"
	anyplace  gamecore.Verb       = "anywhere"

	tokenCount, perQuarter = 8, 2
	// verge is how far a token lies from every road and edge.
	verge = 4 * physics.Inch
)

func (g *game) open() {
	g.announce(firstSoldiers, "Tokens")
	rulebook.OpenDoors(g.step, g.layout)
	for _, item := range g.episode.Items {
		g.dropToken(item.Name, item.Style, item.At)
	}
	g.Stage = tokenStage
	if len(g.episode.Items) > 0 {
		g.deploySoldiers()
	}
}

func (g *game) dropToken(name string, style maps.Style, at physics.Point) {
	g.step.Emit(gamecore.Event{Kind: gamecore.ItemChanged, Item: &gamecore.Item{ID: gamecore.ItemID(len(g.Table.Items) + 1), Name: name, Style: style, At: at}})
}

// tokens lists those that are still on the table.
func (g *game) tokens() []gamecore.Item {
	return slices.DeleteFunc(slices.Clone(g.Table.Items), func(it gamecore.Item) bool { return it.Gone })
}

// checkCache says why a token cannot be placed on a spot.
func (g *game) checkCache(at physics.Point) gamecore.Refusal {
	token := physics.Base{At: at, Radius: gamecore.ItemRadius}
	neighbours := 0
	for side := range edges {
		if _, depth := g.measure(side, at); depth < verge+token.Radius {
			return `A token must lie at least 4" from the table's edge.`
		}
	}
	for _, other := range g.Table.Items {
		if other.At.Dist(at) < physics.Inch {
			return "There is a token there already."
		}
		if (other.At.X < g.centre.X) == (at.X < g.centre.X) && (other.At.Y < g.centre.Y) == (at.Y < g.centre.Y) {
			neighbours++
		}
	}
	if neighbours >= perQuarter {
		return "That quarter of the table has its two tokens."
	}
	for i := range g.layout.Pieces {
		if g.layout.Pieces[i].Kind == physics.Road && g.layout.Table.GapTo(token, physics.PieceID(i+1)) < verge {
			return `A token must lie at least 4" from every road.`
		}
	}
	if !g.terrain.Fits(rulebook.BaseAt(at)) {
		return "A token must lie where a soldier could stand."
	}
	return ""
}

// usualCache is where a camp would put a token: the soldiers by their way out, and the zombies far from it.
func (g *game) usualCache(c camp) (physics.Point, bool) {
	spots := rulebook.Lattice(g.layout.Table, func(at physics.Point) physics.Length {
		rank := at.Dist(g.centre)
		if c == dead {
			rank = -rank
		}
		for _, other := range g.Table.Items {
			rank += max(2*verge-other.At.Dist(at), 0)
		}
		return rank
	})
	i := slices.IndexFunc(spots, func(at physics.Point) bool { return g.checkCache(at) == "" })
	return spots[max(i, 0)], i >= 0
}

// placeToken has the camps take turns, and the players of each take turns within it.
func (g *game) placeToken() {
	placed := len(g.Table.Items)
	c := camp(placed % 2)
	at, room := g.usualCache(c)
	if placed == tokenCount || !room {
		g.deploySoldiers()
		return
	}
	players := g.players(c)
	side := players[placed/2%len(players)]
	g.announce(side, "Tokens")
	place := rulebook.Option(hideToken, "", "Place a token", "set-up")
	place.NeedsSpot = true
	if a := g.step.Ask(&gamecore.Question{
		ID: askToken, Seat: g.seats[side], Prompt: "Place a token.",
		Options: []gamecore.Option{place, rulebook.Option(anyplace, "", "Place it for me", "set-up")},
	}); a.Verb == hideToken {
		at = a.At
	}
	g.dropToken("Token", "chest", at)
}
