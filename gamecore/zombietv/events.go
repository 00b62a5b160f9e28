package zombietv

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
	"deadair/physics"
)

const (
	playEvent gamecore.Verb       = "event"
	askEvent  gamecore.QuestionID = "event"

	// restlessClear is how far from the living The Restless Dead must dig out.
	restlessClear = 12 * physics.Inch
	// arrivalReach is how close to their spot or edge the dead come back.
	arrivalReach = 2 * physics.Inch
	sewerLength  = 12 * physics.Inch
)

// The Event cards that scripts ask for by name.
const (
	deadFaint        gamecore.RuleID = "dead-faint"
	lastStand        gamecore.RuleID = "desperate-last-stand"
	manTheBarricades gamecore.RuleID = "man-the-barricades"
	sewerRats        gamecore.RuleID = "sewer-rats"
	stateOfDecay     gamecore.RuleID = "state-of-decay"
	stirringSpeech   gamecore.RuleID = "stirring-speech"
)

// event is what an Event card does.
type event struct {
	// needs says why playing it now would do nothing.
	needs func(*game) gamecore.Refusal
	play  func(*game, gamecore.Answer)
	// spot is set if it is played on a spot.
	spot bool
}

// eventOf is the table of the book's Event cards. The others are composed from their data.
func eventOf(card *catalogue.Card) event {
	if card.Steps != nil {
		return composed(card)
	}
	switch card.ID {
	case deadFaint:
		return event{needs: needsConscious, play: (*game).deadFaint}
	case lastStand:
		return event{needs: needsBothSides, play: (*game).lastStand}
	case manTheBarricades:
		return event{needs: needsShelter, play: (*game).manTheBarricades}
	case sewerRats:
		return event{needs: needsGround, play: (*game).sewerRats}
	case stateOfDecay:
		return event{needs: needsRot, play: (*game).stateOfDecay}
	case stirringSpeech:
		return event{needs: needsConscious, play: func(g *game, _ gamecore.Answer) { g.CardsThisTurn.Stirred = true }}
	case "the-restless-dead":
		return event{needs: needsDeadPile, play: (*game).restlessDead, spot: true}
	case breakingIn:
		return event{needs: needsSiege, play: func(g *game, _ gamecore.Answer) { g.CardsThisTurn.BreakIns = breakIns }}
	case "the-wandering-dead":
		return event{needs: needsDeadPile, play: (*game).wanderingDead}
	}
	return event{needs: func(*game) gamecore.Refusal { return "This card is not in the deck." }}
}

// eventOptions offers the Event cards of the side that is being asked.
func (g *game) eventOptions() (options []gamecore.Option) {
	for id := range g.held(g.commander(), catalogue.EventDeck) {
		c := g.Board.Card(id)
		o := gamecore.Option{Answer: gamecore.Answer{Verb: playEvent, Card: id}, Label: c.Text, Help: c.Detail, Rule: c.Rule}
		switch card := g.kindOf(id); {
		case eventOf(card).spot:
			o.NeedsSpot, o.Refusal = true, g.mayPlayEvent(id)
		case card.HasFocus() && g.mayPlayEvent(id) == "":
			for _, o.Target = range g.foci(card) {
				options = append(options, o)
			}
			continue
		}
		options = append(options, o)
	}
	return options
}

func (g *game) mayPlayEvent(id gamecore.CardID) gamecore.Refusal {
	switch c := g.Board.Card(id); {
	case c.Deck != catalogue.EventDeck || c.Place != gamecore.InHand || c.Side != g.commander():
		return "An Event is played from your own hand."
	case !g.givingOrders() && len(g.Asides) == 0:
		return "An Event is played between actions."
	case g.kindOf(id).Side != sideIDs[c.Side]:
		return "This is the other side's card. It will be offered as one re-roll."
	case g.CardsThisTurn.EventBy[c.Side]:
		return "Only one Event card can be played each turn."
	default:
		return eventOf(g.kindOf(id)).needs(g)
	}
}

func (g *game) checkEvent(a gamecore.Answer) gamecore.Refusal {
	if a.Card == 0 || a.Model != 0 || a.Target != 0 && !g.kindOf(a.Card).HasFocus() {
		return "That card is not played that way."
	}
	switch card, refusal := g.kindOf(a.Card), g.mayPlayEvent(a.Card); {
	case refusal == "" && card.HasFocus() && !g.worksOn(card, a.Target):
		return "The card cannot be played on that model."
	case refusal != "" || !eventOf(card).spot:
		return refusal
	}
	spot := physics.Base{At: a.At, Radius: 1}
	terrain := g.terrain()
	if !terrain.Fits(spot) || g.sealedIn(a.At) {
		return "Nothing could dig its way out there."
	}
	if _, gap := g.nearest(survivors, spot); gap < restlessClear {
		return "The spot must be at least 12\" from every survivor."
	}
	return ""
}

func (g *game) previewEvent(a gamecore.Answer) gamecore.Preview {
	c := g.Board.Card(a.Card)
	if c.Side != g.commander() {
		return gamecore.Preview{}
	}
	p := gamecore.Preview{Title: c.Text, Refusal: g.checkEvent(a)}
	switch card := g.kindOf(a.Card); {
	case eventOf(card).spot:
		p.Template = &gamecore.Template{At: a.At, Radius: arrivalReach}
	case p.Refusal == "" && card.HasFocus():
		g.previewComposed(card, g.Unit(a.Target), &p)
	}
	return p
}

func (g *game) playEvent(a gamecore.Answer) {
	c := *g.Board.Card(a.Card)
	g.CardsThisTurn.EventBy[c.Side] = true
	text := "{name} is played by the " + string(sideIDs[c.Side])
	if a.Target != 0 {
		text += ", on {model}"
	}
	g.moveCard(c.ID, gamecore.Discarded, a.Target, text+".")
	eventOf(g.kindOf(c.ID)).play(g, a)
	g.allowAside(opponent(c.Side))
}

func needsConscious(g *game) gamecore.Refusal {
	if g.count(survivors, func(u unit) bool { return !u.stunned() }) == 0 {
		return "No survivor is conscious."
	}
	return ""
}

func needsBothSides(g *game) gamecore.Refusal {
	if g.count(zombies, unit.InPlay) == 0 {
		return "No zombie is on its feet."
	}
	return needsConscious(g)
}

func (g *game) deadFaint(played gamecore.Answer) {
	among := g.which(survivors, func(u unit) bool { return !u.stunned() })
	g.sortBy(among, func(u unit) int { return int(u.Ratings) + 100*g.threats(u.Base) + 1000*g.burden(u) })
	g.stun(g.Unit(g.pick(survivors, gamecore.Question{ID: askEvent, Card: played.Card, Prompt: "Dead Faint: choose the survivor who passes out."}, among, 1)[0]))
}

// burden is 1 for a model that carries something, and otherwise 0.
func (g *game) burden(u unit) int {
	if g.Scenario.Carried(u.ID) != nil {
		return 1
	}
	return 0
}

func (u unit) canTakeDrain() bool { return !u.stunned() && u.Base.Level == 0 }

func needsGround(g *game) gamecore.Refusal {
	if g.count(survivors, unit.canTakeDrain) == 0 {
		return "No survivor is conscious and on the ground."
	}
	return ""
}

func (g *game) sewerRats(played gamecore.Answer) {
	among := g.byUrgency(survivors, g.which(survivors, unit.canTakeDrain))
	n := g.rollUpTo(survivors, gamecore.D6, gamecore.Term{Rule: sewerRats, Text: "Survivors who fit down the drain"}, len(among))
	q := gamecore.Question{ID: askEvent, Card: played.Card, Prompt: fmt.Sprintf("Sewer Rats: choose %d to take the drain. Each can come up within 12\".", min(n, len(among)))}
	for _, id := range g.pick(survivors, q, among, n) {
		g.relocate(g.Unit(id), sewerLength)
	}
}

// canRot reports whether State of Decay may take a zombie. It spares the profiles
// that the episode posts, that a score names, or that are rare.
func (g *game) canRot(u unit) bool {
	posted := slices.ContainsFunc(g.Episode.Side(sideIDs[zombies]).Posts, func(p maps.Post) bool { return p.Profile == u.Archetype })
	named := slices.ContainsFunc(g.Episode.Scores, func(s maps.Score) bool { return slices.Contains(s.Of, string(u.Archetype)) })
	return u.Undead && !posted && !named && !g.book().Profile(u.Archetype).Rare
}

func needsRot(g *game) gamecore.Refusal {
	if g.count(zombies, g.canRot) == 0 {
		return "No zombie is on its feet that this card can take."
	}
	return ""
}

func (g *game) stateOfDecay(played gamecore.Answer) {
	among := g.byUrgency(zombies, g.which(zombies, g.canRot))
	n := g.rollUpTo(survivors, gamecore.D3, gamecore.Term{Rule: stateOfDecay, Text: "Zombies that fall apart"}, len(among))
	g.sortBy(among, func(u unit) int { return -int(u.Ratings) })
	q := gamecore.Question{ID: askEvent, Card: played.Card, Prompt: fmt.Sprintf("State of Decay: choose %d to remove.", n)}
	for _, id := range g.pick(survivors, q, among, n) {
		g.takeOut(g.Unit(id), gamecore.Removed, stateOfDecay, "{model} falls apart.")
	}
}

// stirUp adds the Stirring Speech's bonus to a roll to hit.
func (g *game) stirUp(u unit, t *test) {
	if !g.CardsThisTurn.Stirred || u.Side != survivors {
		return
	}
	speakers := g.count(survivors, func(v unit) bool { return v.Has(lastManOnEarth) && physics.Within(u.Base, v.Base, near) })
	t.modify(stirringSpeech, "Stirring Speech", 1+min(speakers, 1))
}
