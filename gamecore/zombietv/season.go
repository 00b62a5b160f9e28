package zombietv

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
)

const zombieDog maps.ProfileID = "zombie-dog"

// campaign is the ruleset, with its seasons.
type campaign struct {
	gamecore.Ruleset
	book *book
}

// For implements [gamecore.Ruleset].
func (r campaign) For(e *maps.Episode) gamecore.Ruleset {
	return campaign{r.Ruleset.For(e), library.Book(e)}
}

// CastSide implements [gamecore.Campaign].
func (r campaign) CastSide() gamecore.Side { return survivors }

// Starters implements [gamecore.Campaign].
func (r campaign) Starters(e *maps.Episode) (actors []gamecore.CastMember) {
	b := library.Book(e)
	terms := e.Side(sideIDs[survivors])
	// The cast as built has been cut down or filled up to suit its budget.
	c := b.builder().ForEpisode(e)
	hired := c.Sides[survivors]
	for i, entry := range hired {
		member := maps.Member{Profile: entry.Archetype}
		if i < len(hired)-1 || c.Filled[survivors] == 0 {
			member = terms.Models[i]
		}
		for n := range entry.Count {
			member.Name = b.Billed(entry.Archetype, entry.NameOf(n))
			member.Count = 1
			actors = append(actors, gamecore.CastMember{Member: member})
		}
	}
	return actors
}

// Recruits implements [gamecore.Campaign]: they are the Co-Stars and Extras, but for the book's named characters.
func (r campaign) Recruits(e *maps.Episode) []gamecore.CastMember {
	b := library.Book(e)
	return slices.DeleteFunc(r.Starters(e), func(a gamecore.CastMember) bool {
		p := b.Profile(a.Profile)
		return p.Rank == catalogue.Star || p.Billing != ""
	})
}

// Portray implements [gamecore.Campaign].
func (r campaign) Portray(a gamecore.CastMember) (gamecore.Portrait, error) {
	b := r.book
	c, problems := b.Build(a.Member)
	if len(problems) > 0 {
		return gamecore.Portrait{}, problems[0]
	}
	if c.Undead {
		return gamecore.Portrait{}, fmt.Errorf("%s is not one of the %s", c.Title, sideIDs[survivors])
	}
	for _, find := range a.Finds {
		w, _ := b.Found(find.Weapon)
		if w == nil {
			return gamecore.Portrait{}, fmt.Errorf("no weapon is called %q", find.Weapon)
		}
		c.Attacks = append(c.Attacks, catalogue.Attack{Weapon: *w, Hit: find.Hit, Dice: 1})
	}
	return b.Portrait(&c, survivors), nil
}

// carryOver gives the season's living, whose models start at first, what they
// have found, and adds its dead to the horde at no cost.
func (g *game) carryOver(first gamecore.ModelID) {
	for i, a := range g.Season.Living {
		id := first + gamecore.ModelID(i)
		g.Unit(id).Actor = a.ID
		for _, find := range a.Finds {
			g.rearm(id, find)
		}
	}
	for _, a := range g.Season.Dead {
		u := g.Unit(g.introduce(zombies, g.book().revenant(a), a.Name))
		u.Actor = a.ID
		g.note(u.ID, catalogue.RuleOf(zombieInfection), "{model} is back, and walks with the dead.")
	}
}

// rearm hands a find back. A weapon card is taken out of the deck, and is still
// the only one that its holder can have.
func (g *game) rearm(id gamecore.ModelID, find gamecore.Find) {
	const text = "{model} still has the {name}."
	w, kind := g.book().Found(find.Weapon)
	at := g.equip(g.Unit(id), catalogue.Attack{Weapon: *w, Hit: find.Hit, Dice: 1})
	if kind == nil {
		g.Emit(gamecore.Event{Kind: gamecore.Noted, Model: id, Name: w.Name, Rule: w.Term().Rule, Text: text})
		return
	}
	g.Unit(id).Wields = at
	g.moveCard(g.deal(survivors, catalogue.ScavengeDeck, kind), gamecore.Equipped, id, text)
}

// revenant is the zombie that an actor has become. It still looks like the actor.
func (b *book) revenant(a gamecore.CastMember) catalogue.Character {
	was, c := b.Plain(a.Profile), b.Plain(catalogue.BasicZombie)
	if was.Has(animal) {
		c = b.Plain(zombieDog)
	} else {
		c.Picture = was.Picture
		c.Colours = was.Colours
	}
	c.Title += ", once " + a.Name
	return c
}

// Fates implements [gamecore.Campaign].
func (r campaign) Fates(played *gamecore.Game) (exits []gamecore.Fate) {
	g := played.Guide().(*game)
	for u := range g.everyone(survivors) {
		if !g.Scenario.IsPost(u.ID) && !g.replaced(u) {
			exits = append(exits, g.exitOf(u))
		}
	}
	for u := range g.everyone(zombies) {
		if u.Actor != 0 {
			exits = append(exits, gamecore.Fate{CastMember: actorOf(g.Season.Dead, u.Actor), Condition: afterlife(u)})
		}
	}
	return exits
}

// replaced reports whether a clone has taken over a model's part.
func (g *game) replaced(u unit) bool {
	return u.Actor != 0 && slices.ContainsFunc(g.Records[u.ID:], func(r record) bool { return r.Actor == u.Actor })
}

func (g *game) exitOf(u unit) gamecore.Fate {
	exit := gamecore.Fate{Model: u.ID, Condition: gamecore.Walking}
	exit.Member = maps.Member{Name: g.book().Billed(u.Archetype, ""), Profile: u.Archetype, Count: 1}
	if u.Actor != 0 {
		exit.CastMember = actorOf(g.Season.Living, u.Actor)
	}
	exit.Finds = nil
	if u.Posture != gamecore.Body && u.Posture != gamecore.Removed {
		exit.Condition = gamecore.Alive
		exit.Finds = g.findsOf(u, exit.Member)
	}
	for z := range g.everyone(zombies) {
		if z.Was == u.ID {
			exit.Condition = afterlife(z)
		}
	}
	return exit
}

// findsOf lists the weapons that a model was not hired with and still has, one of each kind.
func (g *game) findsOf(u unit, hired maps.Member) (finds []gamecore.Find) {
	own, _ := g.book().Build(hired)
	for i := len(own.Attacks); i < len(u.Attacks); i++ {
		at := &u.Attacks[i]
		if !u.UsedUp.has(slot(i)) && !slices.ContainsFunc(finds, func(f gamecore.Find) bool { return f.Weapon == at.ID }) {
			finds = append(finds, gamecore.Find{Weapon: at.ID, Hit: at.Hit})
		}
	}
	return finds
}

// afterlife is the condition of a zombie that was an actor. One that only lies as Living Dead will be back.
func afterlife(z unit) gamecore.Condition {
	if z.Posture == gamecore.Removed {
		return gamecore.AtRest
	}
	return gamecore.Walking
}

func actorOf(actors []gamecore.CastMember, id gamecore.CastMemberID) gamecore.CastMember {
	return actors[slices.IndexFunc(actors, func(a gamecore.CastMember) bool { return a.ID == id })]
}
