package innswich

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tabletop"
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

var tokenPrompts = [...]string{
	living: "Hide a token, of gear or trouble, on your way out.",
	dead:   "Hide a token, most likely of gear, where no soldier will go.",
}

func (g *game) open() {
	g.Announce(firstSoldiers, "Tokens")
	g.OpenDoors()
	g.Scenario.Open()
	g.Stage = tokenStage
	if len(g.tokens()) > 0 {
		g.enter(deployStage)
	}
}

// tokens lists those that are still on the table.
func (g *game) tokens() []gamecore.Item { return g.Scenario.Loose(maps.Token) }

// SpotFor implements [skirmish.Rules].
func (g *game) SpotFor(a gamecore.Answer) *skirmish.Spot {
	if g.Stage != tokenStage || a.Verb != hideToken {
		return nil
	}
	return &skirmish.Spot{Check: func(at physics.Point) gamecore.Refusal { return g.checkCache(at, g.tokens()) }}
}

// checkCache says why a token cannot be placed on a spot, given those that are down.
func (g *game) checkCache(at physics.Point, tokens []gamecore.Item) gamecore.Refusal {
	token := physics.Base{At: at, Radius: gamecore.ItemRadius}
	neighbours := 0
	if !g.table.Area().Grown(-verge - token.Radius).Holds(at) {
		return `A token must lie at least 4" from the table's edge.`
	}
	centre := g.Centre()
	for i := range tokens {
		other := &tokens[i]
		if other.At.Dist(at) < physics.Inch {
			return "There is a token there already."
		}
		if (other.At.X < centre.X) == (at.X < centre.X) && (other.At.Y < centre.Y) == (at.Y < centre.Y) {
			neighbours++
		}
	}
	if neighbours >= perQuarter {
		return "That quarter of the table has its two tokens."
	}
	for i := range g.Layout.Pieces {
		if g.Layout.Pieces[i].Kind == physics.Road && g.Layout.Table.GapTo(token, physics.PieceID(i+1)) < verge {
			return `A token must lie at least 4" from every road.`
		}
	}
	if !g.Terrain().Fits(physics.StandardBase(at)) {
		return "A token must lie where a soldier could stand."
	}
	return ""
}

// usualCache is where a team would put a token: the soldiers by their way out, and the zombies far from it.
func (g *game) usualCache(c team) (best physics.Point, found bool) {
	tokens := g.tokens()
	var least physics.Length
	for _, at := range move.Lattice(g.table) {
		rank := at.Dist(g.Centre())
		if c == dead {
			rank = -rank
		}
		for i := range tokens {
			rank += max(2*verge-tokens[i].At.Dist(at), 0)
		}
		if (!found || rank < least) && g.checkCache(at, tokens) == "" {
			best, least, found = at, rank, true
		}
	}
	return best, found
}

// placeToken has the teams take turns, and the players of each take turns within it.
func (g *game) placeToken() {
	placed := len(g.tokens())
	c := team(placed % 2)
	at, room := g.usualCache(c)
	if placed == tokenCount || !room {
		g.enter(deployStage)
		return
	}
	players := g.players(c)
	side := players[placed/2%len(players)]
	g.Announce(side, "Tokens")
	place := tabletop.Option(hideToken, "", "Place a token", "set-up")
	place.NeedsSpot = true
	q := gamecore.Question{ID: askToken, Prompt: tokenPrompts[c], Options: []gamecore.Option{place, tabletop.Option(anyplace, "", "Place it for me", "set-up")}}
	if a := g.Ask(side, q); a.Verb == hideToken {
		at = a.At
	}
	g.Scenario.AddItem(gamecore.Item{Name: "Token", Style: "chest", At: at})
}
