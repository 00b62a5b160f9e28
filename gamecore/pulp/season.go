package pulp

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/skirmish"
	"deadair/maps"
	"deadair/physics"
)

// campaign is the ruleset, with its seasons.
type campaign struct {
	skirmish.LineUp
	book *book
}

// A member's advances are the abilities that it has learned, and these.
const (
	promoted gamecore.AdvanceID = "leader"
	equipped gamecore.AdvanceID = "gadget"
)

// For implements [gamecore.Ruleset].
func (r campaign) For(e *maps.Episode) gamecore.Ruleset {
	return campaign{skirmish.LineUp{Ruleset: r.Ruleset.For(e)}, library.Book(e)}
}

// Recruits implements [gamecore.Campaign]: the Allies and Followers, but for the episode's own characters.
func (r campaign) Recruits(e *maps.Episode) []gamecore.CastMember {
	b := library.Book(e)
	return slices.DeleteFunc(r.Starters(e), func(m gamecore.CastMember) bool {
		p := b.Profile(m.Profile)
		return p.Stats.Level >= sidekickLevel || p.Rare
	})
}

// Portray implements [gamecore.Campaign].
func (r campaign) Portray(m gamecore.CastMember) (gamecore.Portrait, error) {
	if err := r.CheckHired(m); err != nil {
		return gamecore.Portrait{}, err
	}
	if len(m.Injuries) > 0 {
		return gamecore.Portrait{}, fmt.Errorf("no injury is called %q", m.Injuries[0])
	}
	for _, id := range m.Advances {
		isAbility := slices.ContainsFunc(abilities, func(a abilityEntry) bool { return a.id == maps.EffectID(id) })
		if !isAbility && id != promoted && id != equipped {
			return gamecore.Portrait{}, fmt.Errorf("no advance is called %q", id)
		}
	}
	c, model := r.book.veteran(m)
	return gamecore.Portrait{Ratings: r.book.Profile(m.Profile).Cost, Sheet: r.book.sheet(&c, &model), Model: model}, nil
}

// veteran is build for one of a season's cast.
func (b *book) veteran(m gamecore.CastMember) (character, gamecore.Model) {
	c, model := b.build(m.Member)
	for _, a := range learned(m) {
		c.learn(a)
	}
	c.Equipped = slices.Contains(m.Advances, equipped)
	c.Promoted = slices.Contains(m.Advances, promoted)
	if c.Promoted {
		c.Role += ", leading"
	}
	return c, model
}

// AddRegular implements [scenario.Host].
func (g *game) AddRegular(m gamecore.CastMember) gamecore.ModelID {
	c, model := g.book().veteran(m)
	return g.Enter(model, record{Character: c})
}

// scatterFallen places a season's walking dead as the first zombies are placed.
func (g *game) scatterFallen() {
	for _, id := range g.Scenario.AddFallen(zombies) {
		near, toward := g.lonelySpot()
		if at, ok := g.crowdedScene(berth).FreeSpot(physics.StandardBase(near), nil); ok {
			g.Emit(gamecore.Event{Kind: gamecore.Placed, Model: id, At: at, Facing: toward.Sub(near)})
		}
	}
}

// Career implements [gamecore.Campaign].
func (campaign) Career(m gamecore.CastMember) gamecore.Career {
	return gamecore.Career{Experience: fmt.Sprintf("%d experience to spend", m.Experience)}
}

// Worth implements [gamecore.Campaign]. A Level is worth three abilities.
func (r campaign) Worth(m gamecore.CastMember) int {
	return 3*r.book.Profile(m.Profile).Stats.Level + len(learned(m))
}

// Preparations implements [gamecore.Campaign].
func (r campaign) Preparations(party gamecore.Party, id gamecore.CastMemberID) []gamecore.Preparation {
	if m := party.Member(id); m != nil {
		return append(r.book.lessons(m), r.book.gadgetFor(party, m))
	}
	return r.book.orders(party)
}

// Aftermath implements [gamecore.Campaign]. It rolls no dice.
func (campaign) Aftermath(played *gamecore.Game, _ gamecore.Dice) gamecore.Aftermath {
	g := played.Guide().(*game)
	after := gamecore.Aftermath{Stores: g.storesLeft()}
	cured := g.cured(firstLeague)
	for _, fate := range g.Fates() {
		if fate.Model != 0 {
			u := g.Unit(fate.Model)
			if u.record().Backup {
				continue
			}
			u.settle(&fate, slices.Contains(cured, u.id))
			u.earn(&fate, &after)
		}
		after.Fates = append(after.Fates, fate)
	}
	g.collect(&after, len(cured))
	g.book().findLeader(after.Fates)
	return after
}

// settle takes back a gadget, and says what becomes of one who is lost. Only those whom the dead have killed walk.
func (u unit) settle(fate *gamecore.Fate, cured bool) {
	fate.Advances = slices.DeleteFunc(slices.Clone(fate.Advances), func(id gamecore.AdvanceID) bool { return id == equipped })
	risen := slices.ContainsFunc(u.g.Board.Models, func(z gamecore.Model) bool { return z.Was == u.id })
	switch {
	case cured:
		fate.Condition = gamecore.Alive
		fate.Note("Recovered, thanks to the medical supplies.")
	case fate.Condition == gamecore.Walking && !u.record().Mauled && !risen:
		fate.Condition = gamecore.AtRest
	}
}

// findLeader has the highest in Level lead a league that has lost its Leader.
func (b *book) findLeader(fates []gamecore.Fate) {
	var heir *gamecore.Fate
	level := 0
	for i := range fates {
		if fates[i].Condition != gamecore.Alive {
			continue
		}
		c, _ := b.veteran(fates[i].CastMember)
		if c.leads() {
			return
		}
		if c.Level > level {
			heir = &fates[i]
			level = c.Level
		}
	}
	if heir != nil {
		heir.Advances = append(slices.Clip(heir.Advances), promoted)
		heir.Note("Leads the league now.")
	}
}
