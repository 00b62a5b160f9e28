package zombietv

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
)

const (
	askAllocate gamecore.QuestionID = "allocate"
	give        gamecore.Verb       = "give"

	freeFinds = 2
)

// scavenge makes the opening draw, and hands out its weapons.
func (g *game) scavenge() {
	n := freeFinds
	for u := range g.everyone(survivors) {
		ranks := u.Ranks(scavenger)
		if slices.Contains(g.Episode.Specials, totallyUnprepared) {
			ranks = max(ranks-1, 0)
		}
		n += ranks
	}
	n = min(n, len(g.remaining(catalogue.ScavengeDeck)))
	g.Emit(gamecore.Event{Kind: gamecore.Noted, Value: n, Rule: catalogue.RuleOf(scavenger), Text: "The survivors draw {value} Scavenge cards."})
	for range n {
		g.draw(survivors, catalogue.ScavengeDeck)
	}
	for id := range g.held(survivors, catalogue.ScavengeDeck) {
		g.allocate(id, func(u unit) bool { return u.Has(scavenger) })
	}
}

// find adds a card that a model has turned up to the survivors' pool. A weapon
// goes to one of those who may take it.
func (g *game) find(finder unit, id gamecore.CardID, mayTake func(unit) bool) {
	if id == 0 {
		g.note(finder.ID, "scavenge-cards", "There is nothing left for {model} to find.")
		return
	}
	g.note(finder.ID, "scavenge-cards", "{model} finds something useful.")
	g.allocate(id, mayTake)
}

// findBySearching gives a weapon to its finder, or if that is an animal to a
// Scavenger. Totally Unprepared, only Scavengers take weapons, and the pool holds
// one find for each of their ranks.
func (g *game) findBySearching(finder unit, id gamecore.CardID) {
	unprepared := slices.Contains(g.Episode.Specials, totallyUnprepared)
	mayTake := finder.is
	if unprepared || finder.Has(animal) {
		mayTake = func(u unit) bool { return u.Has(scavenger) && u.InPlay() }
	}
	g.find(finder, id, mayTake)
	if unprepared && id != 0 {
		g.limitFinds(id)
	}
}

// limitFinds has the survivors drop a find if a new one takes the pool past its limit.
func (g *game) limitFinds(found gamecore.CardID) {
	g.Finds = slices.DeleteFunc(append(g.Finds, found), func(id gamecore.CardID) bool { return g.Board.Card(id).Place != gamecore.InHand })
	room := g.roomForFinds()
	if len(g.Finds) <= room {
		return
	}
	q := gamecore.Question{ID: askAllocate, Card: found, Prompt: fmt.Sprintf("The Scavengers can keep only %d finds. Which is left behind?", room)}
	for _, id := range slices.Backward(g.Finds) {
		c := g.Board.Card(id)
		q.Options = append(q.Options, gamecore.Option{Answer: gamecore.Answer{Verb: gamecore.Decline, Card: id}, Label: "Drop the " + c.Text, Help: c.Detail, Rule: c.Rule})
	}
	g.moveCard(g.Ask(survivors, q).Card, gamecore.Discarded, 0, "The {name} is left behind.")
}

// roomForFinds is the limit on the finds in the pool, where there is one.
func (g *game) roomForFinds() (room int) {
	for u := range g.everyone(survivors) {
		room += u.Ranks(scavenger)
	}
	return room
}

// poolIsFull reports whether one more find would mean dropping one.
func (g *game) poolIsFull() bool {
	held := 0
	for _, id := range g.Finds {
		if g.Board.Card(id).Place == gamecore.InHand {
			held++
		}
	}
	return slices.Contains(g.Episode.Specials, totallyUnprepared) && held >= g.roomForFinds()
}

// allocate gives a weapon card to one of the models that may take it. Other
// cards stay in the hand.
func (g *game) allocate(id gamecore.CardID, may func(unit) bool) {
	kind := g.kindOf(id)
	if kind.Weapon == nil {
		return
	}
	q := gamecore.Question{ID: askAllocate, Card: id, Public: true, Prompt: "Who takes the " + kind.Name + "?"}
	var swaps []gamecore.Option
	for u := range g.everyone(survivors) {
		o := gamecore.Option{Answer: gamecore.Answer{Verb: give, Target: u.ID}, Label: u.Name}
		switch old := g.weaponCard(u); {
		case !may(u) || u.Has(animal):
		case old == 0:
			q.Options = append(q.Options, o)
		default:
			o.Label += ", losing the " + g.Board.Card(old).Text
			swaps = append(swaps, o)
		}
	}
	q.Options = append(append(q.Options, swaps...), option(gamecore.Decline, "Leave it behind"))
	a := g.Ask(survivors, q)
	if a.Verb == gamecore.Decline {
		g.moveCard(id, gamecore.Discarded, 0, "Nobody takes the {name}.")
		return
	}
	u := g.Unit(a.Target)
	if old := g.weaponCard(u); old != 0 {
		u.UsedUp |= 1 << u.Wields
		g.unstall(u, u.Wields, "")
		g.moveCard(old, gamecore.Discarded, u.ID, "{model} throws away the {name}.")
	}
	g.moveCard(id, gamecore.Equipped, u.ID, "{model} takes the {name}.")
	u.Wields = g.equip(u, u.Improvise(kind.AsWeapon()))
}

func (g *game) weaponCard(u unit) gamecore.CardID {
	if i := slices.IndexFunc(g.Board.Cards, func(c gamecore.Card) bool { return c.Holder == u.ID }); i >= 0 {
		return g.Board.Cards[i].ID
	}
	return 0
}

// equip gives a model one more attack. Any unit for that model is stale afterwards.
func (g *game) equip(u unit, found catalogue.Attack) slot {
	c := *u.Character
	for slices.ContainsFunc(c.Attacks, func(at catalogue.Attack) bool { return at.Name == found.Name }) {
		found.Name = "Spare " + found.Name
	}
	c.Attacks = append(slices.Clip(c.Attacks), found)
	u.CharacterIndex = g.characterIndex(c)
	if !found.Is(catalogue.OneUse) {
		entry := *u.Model
		entry.Holding = found.Look()
		g.Emit(gamecore.Event{Kind: gamecore.Entered, Model: u.ID, Entry: &entry})
	}
	return slot(len(c.Attacks) - 1)
}
