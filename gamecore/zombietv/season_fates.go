package zombietv

import (
	"fmt"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/recap"
	"deadair/internal/words"
	"deadair/maps"
)

// Aftermath implements [gamecore.Campaign].
func (campaign) Aftermath(played *gamecore.Game, dice gamecore.Dice) (after gamecore.Aftermath) {
	g := played.Guide().(*game)
	story := recap.Read(g.Sides, played.Events())
	cast := slices.DeleteFunc(slices.Collect(g.everyone(survivors)), func(u unit) bool { return !g.carriesOver(u) })
	mostKills := 0
	for _, u := range cast {
		mostKills = max(mostKills, story.Part(u.ID).Kills)
	}
	for _, u := range cast {
		fate := g.fateOf(u, dice)
		if fate.Condition == gamecore.Alive {
			g.award(&fate, story.Part(u.ID).Kills, mostKills)
		}
		after.Fates = append(after.Fates, fate)
	}
	for u := range g.everyone(zombies) {
		if u.Actor != 0 {
			after.Fates = append(after.Fates, gamecore.Fate{CastMember: actorOf(g.Season.Dead, u.Actor), Condition: afterlife(u)})
		}
	}
	for _, m := range g.Season.Resting {
		after.Fates = append(after.Fates, rest(m))
	}
	return after
}

// carriesOver reports whether a survivor is one of the season's cast, or joins it.
func (g *game) carriesOver(u unit) bool {
	if g.Scenario.IsPost(u.ID) {
		return g.Scenario.Guest(u.ID) != nil && !u.Undead
	}
	return !g.replaced(u) && !u.Undead
}

// replaced reports whether a clone has taken over a model's part.
func (g *game) replaced(u unit) bool {
	return u.Actor != 0 && slices.ContainsFunc(g.Records[u.ID:], func(r record) bool { return r.Actor == u.Actor })
}

// memberOf returns whom a survivor plays, as the episode began.
func (g *game) memberOf(u unit) gamecore.CastMember {
	if u.Actor != 0 {
		return actorOf(g.Season.Living, u.Actor)
	}
	if guest := g.Scenario.Guest(u.ID); guest != nil {
		return *guest
	}
	return gamecore.CastMember{Member: maps.Member{Name: u.Name, Profile: u.Archetype, Count: 1}}
}

func (g *game) fateOf(u unit, dice gamecore.Dice) gamecore.Fate {
	fate := gamecore.Fate{CastMember: g.memberOf(u), Model: u.ID, Condition: gamecore.Walking}
	fate.Finds = nil
	for z := range g.everyone(zombies) {
		if z.Was == u.ID {
			fate.Condition = afterlife(z)
			return fate
		}
	}
	if g.Lost(u.ID) {
		g.searchFor(u, &fate, dice)
		return fate
	}
	fate.Condition = gamecore.Alive
	fate.Finds = g.findsOf(u, fate.CastMember)
	if u.FellOn != 0 || u.Hits == 1 && u.MaxHits > 1 {
		closeCall(&fate, dice)
	}
	return fate
}

// findsOf lists the weapons that a model was not hired with and still has, one of each kind.
func (g *game) findsOf(u unit, hired gamecore.CastMember) (finds []gamecore.Find) {
	own, _ := g.book().Regular(hired) // it has just played
	for i := len(own.Attacks); i < len(u.Attacks); i++ {
		at := &u.Attacks[i]
		if !u.UsedUp.has(slot(i)) && !slices.ContainsFunc(finds, func(f gamecore.Find) bool { return f.Weapon == at.ID }) {
			finds = append(finds, gamecore.Find{Weapon: at.ID, Hit: at.Hit})
		}
	}
	return finds
}

// award gives experience to one who has lived through the episode.
func (g *game) award(fate *gamecore.Fate, kills, mostKills int) {
	var total int
	var reasons []string
	earn := func(earned bool, why string) {
		if earned {
			total++
			reasons = append(reasons, why)
		}
	}
	result := &g.Board.Result
	earn(true, "coming through")
	earn(result.WonBy(survivors), "the win")
	earn(kills > 0, "putting down "+words.Count(kills, "zombie"))
	earn(kills > 1 && kills == mostKills, "the best tally")
	fate.Experience += total
	fate.Note(fmt.Sprintf("+%d experience: %s.", total, strings.Join(reasons, ", ")))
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
