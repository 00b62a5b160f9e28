package tutorial

import (
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/physics"
)

// playCard suggests a card that needs no target, once tokens have been learnt.
func playCard(g *gamecore.Game, done progress) advice {
	if done[cards] || !done[tokens] {
		return advice{}
	}
	for _, o := range g.CardOptions() {
		if o.Refusal == "" && !o.NeedsSpot && o.Target == 0 && o.Piece == 0 && g.Board().Card(o.Card).Rule == simplestCard {
			return advice{
				lesson: cards, order: "Play “" + g.Board().Card(o.Card).Text + "”.", answer: &o.Answer,
				reason: "You hold Event cards, and may play one a turn, even while the dead move. Point at one to read it.",
			}
		}
	}
	return advice{}
}

// buyToken suggests another activation, if no roll has needed the audience's help.
func buyToken(g *gamecore.Game, done progress) advice {
	for id := mack; id <= earl && !done[appreciation] && done[tokens]; id++ {
		orders := g.Guide().Orders(id)
		if i := slices.IndexFunc(orders, func(o gamecore.Option) bool { return o.Verb == encore && o.Refusal == "" }); i >= 0 {
			return advice{
				lesson: appreciation, order: "Buy " + g.Board().Model(id).Name + " a token.", answer: &orders[i].Answer,
				reason: "The roll for who goes first also earns Audience Appreciation. Two points activate one more survivor.",
			}
		}
	}
	return advice{}
}

// fallBack sends those who have yet to act to the shop together, once they have learnt to fight.
func fallBack(g *gamecore.Game, actors []survivor, done progress) advice {
	move := gamecore.Answer{Verb: gamecore.Move, At: emptiestSpot(g.Board(), g.Layout().Zone("shop").Centre())}
	var names []string
	for _, s := range actors {
		move.Models = append(move.Models, s.ID)
		names = append(names, s.Name)
	}
	if done[groups] || !done[melee] || !done[facing] || len(actors) < 2 || g.Check(move) != "" {
		return advice{}
	}
	return advice{
		lesson: groups, order: "Fall back! Send " + strings.Join(names, " and ") + " to the shop.", answer: &move,
		reason: "Drag a box round several survivors, and one click moves them all as far as they can go.",
	}
}

// emptiestSpot returns the spot, of a few about a centre, that is furthest from any model. A click there selects nobody.
func emptiestSpot(b *gamecore.Board, centre physics.Point) (best physics.Point) {
	most := physics.Length(-1)
	for _, step := range []physics.Point{{}, {X: physics.Inch}, {X: -physics.Inch}, {Y: physics.Inch}, {Y: -physics.Inch}} {
		room := 2 * physics.Inch
		for _, m := range b.Models {
			if m.InPlay() {
				room = min(room, m.Base.At.Dist(centre.Add(step)))
			}
		}
		if room > most {
			best, most = centre.Add(step), room
		}
	}
	return best
}
